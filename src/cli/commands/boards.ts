import { boardNames } from '../../app/game/messages.js';
import { BUILT_IN_BOARDS } from '../../core/boards/built-in.js';
import { readRecord } from '../../core/notation/read.js';
import { WORDING } from '../../plain/voices.js';
import { dataFolder } from '../../storage/data-folder.js';
import { ownBoards } from '../../storage/own-boards.js';
import { type DisplayOptions, voiceOf } from '../display.js';
import { forReading, print, printVerbatim } from '../output.js';

export function boards(options: DisplayOptions): void {
  const wording = WORDING[voiceOf(options)];
  const rows = BUILT_IN_BOARDS.map(({ name, about, text }) => [name, boardNames(readRecord(text))[0], about]);
  const own = ownBoards(dataFolder()).map(({ name, record, problem }) =>
    record
      ? [name, boardNames(record)[0], forReading(`Your own${record.title ? `: ${record.title}` : '.'}`)]
      : [name, '', `Your own, not playable: ${problem}`],
  );
  printVerbatim(wording.rows([...rows, ...own], ['left', 'left', 'left']));
  if (process.stdout.isTTY) print(`Play one: ${wording.command(['--board', BUILT_IN_BOARDS[0].name])}`);
}
