import { InputError } from '../engine/error.js';
import { namedSetup } from '../match/setup.js';
import type { GameRecord } from '../notation/record.js';
import { dataFolder } from '../storage/data-folder.js';
import { FileError } from '../storage/files.js';
import { savedGames } from '../storage/saved-games.js';
import { fail, printJson } from './output.js';

/** Reports on each file in turn. A bad one fails the command, and the rest are still read. */
export function forEachGame(
  files: readonly string[],
  json: boolean,
  report: (file: string, record: GameRecord) => void,
): void {
  for (const file of files) {
    try {
      report(file, namedSetup(file).record);
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      if (json) printJson({ file, error: error.message });
      fail(error.message);
    }
  }
}

export function givenOrLastGame(file: string | undefined): GameRecord {
  const chosen = file ?? savedGames(dataFolder()).at(0)?.file;
  if (chosen === undefined) throw new InputError('no game has been saved yet; play one, or name a file');
  return namedSetup(chosen).record;
}
