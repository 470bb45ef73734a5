import { BUILT_IN_BOARDS } from '../boards/built-in.js';
import { readRecord } from '../notation/read.js';
import { table } from '../text/columns.js';
import { boardNames } from '../words/sentences.js';
import { commandLine } from '../words/shell.js';
import { print, printAll } from './output.js';

export function boards(): void {
  const rows = BUILT_IN_BOARDS.map(({ name, about, text }) => [name, boardNames(readRecord(text))[0], about]);
  printAll(table(rows, ['left', 'left', 'left']));
  if (process.stdout.isTTY) print(`Play one: ${commandLine(['--board', BUILT_IN_BOARDS[0].name])}`);
}
