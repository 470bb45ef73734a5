import { positionAfter } from '../engine/game.js';
import { dataFolder } from '../storage/data-folder.js';
import { FileError } from '../storage/files.js';
import { readGameFile } from '../storage/game-files.js';
import { savedGames } from '../storage/saved-games.js';
import { table } from '../text/columns.js';
import { localDateTime } from '../text/dates.js';
import { plural } from '../text/numbers.js';
import { boardNames, describeScores, describeWinner } from '../words/sentences.js';
import { forReading, print, printVerbatim, warn } from './output.js';

export function games(): void {
  const idsSeen = new Set<string | undefined>();
  const rows = savedGames(dataFolder()).map(({ file, savedAt }) => [
    localDateTime(new Date(savedAt)),
    ...summary(file, idsSeen).map(forReading),
    file,
  ]);
  if (rows.length === 0) print('No game has been saved yet.');
  printVerbatim(table(rows, ['left', 'left', 'left', 'right', 'left', 'left']));
}

function summary(file: string, idsSeen: Set<string | undefined>): string[] {
  try {
    const record = readGameFile(file);
    const position = positionAfter(record);
    const state = position.result ? describeWinner(record, position.result) : 'unfinished';
    const isOlder = record.id !== undefined && idsSeen.has(record.id);
    idsSeen.add(record.id);
    return [
      boardNames(record)[0],
      describeScores(record, position),
      plural(record.moves.length, 'move'),
      isOlder ? `${state} (older copy)` : state,
    ];
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    warn(error.message);
    return ['', '', '', 'unreadable'];
  }
}
