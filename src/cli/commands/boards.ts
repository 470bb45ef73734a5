import { commandLine } from '../../app/base/command-line.js';
import { boardNames } from '../../app/game/messages.js';
import { BUILT_IN_BOARDS } from '../../core/boards/built-in.js';
import { readRecord } from '../../core/notation/read.js';
import { table } from '../../core/text/columns.js';
import { dataFolder } from '../../storage/data-folder.js';
import { ownBoards } from '../../storage/own-boards.js';
import { forReading, print, printVerbatim } from '../output.js';

export function boards(): void {
  const rows = BUILT_IN_BOARDS.map(({ name, about, text }) => [name, boardNames(readRecord(text))[0], about]);
  const own = ownBoards(dataFolder()).map(({ name, record, problem }) =>
    record
      ? [name, boardNames(record)[0], forReading(`Your own${record.title ? `: ${record.title}` : '.'}`)]
      : [name, '', `Your own, not playable: ${problem}`],
  );
  printVerbatim(table([...rows, ...own], ['left', 'left', 'left']));
  if (process.stdout.isTTY) print(`Play one: ${commandLine(['--board', BUILT_IN_BOARDS[0].name])}`);
}
