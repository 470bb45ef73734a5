import { namedSetup } from '../app/setup/setup.js';
import type { GameRecord } from '../core/engine/record.js';
import { FileError } from '../storage/files.js';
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
