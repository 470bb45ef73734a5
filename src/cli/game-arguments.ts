import { namedSetup } from '../app/setup/setup.js';
import { InputError } from '../core/engine/error.js';
import type { GameRecord } from '../core/engine/record.js';
import { dataFolder } from '../storage/data-folder.js';
import { FileError } from '../storage/files.js';
import { readableGames, savedGames } from '../storage/saved-games.js';
import { fail, printJson, warn } from './output.js';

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
  if (file !== undefined) return namedSetup(file).record;
  const files = savedGames(dataFolder());
  const [last] = readableGames(files, warn);
  if (last) return last.record;
  const cause = files.length > 0 ? 'no saved game can be opened' : 'no game has been saved yet';
  throw new InputError(`${cause}; play one, or name a file`);
}
