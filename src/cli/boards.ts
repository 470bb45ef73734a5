import { BUILT_IN_BOARDS } from '../boards/built-in.js';
import { commandLine } from '../match/board-command.js';
import { readRecord } from '../notation/read.js';
import { table } from '../text/table.js';
import { print, printAll } from './output.js';

export function boards(): void {
  const rows = BUILT_IN_BOARDS.map(({ name, about, text }) => {
    const size = readRecord(text).board.grid.length;
    return [name, `${size}x${size}`, about];
  });
  printAll(table(rows, ['left', 'left', 'left']));
  if (process.stdout.isTTY) print(`Play one: ${commandLine(['--board', BUILT_IN_BOARDS[0].name])}`);
}
