import { codeToSend, writeCode } from '../../core/notation/code.js';
import { dataFolder } from '../../storage/data-folder.js';
import { fileExists } from '../../storage/game-files.js';
import { saveFileOf } from '../../storage/saved-games.js';
import { markShared } from '../../storage/shared-games.js';
import { givenOrLastGame } from '../game-arguments.js';
import { print } from '../output.js';

export function share(file: string | undefined, { anonymous }: { anonymous?: boolean }): void {
  const record = givenOrLastGame(file);
  print(anonymous ? writeCode(record) : codeToSend(record));
  const home = dataFolder();
  // A game that is saved here is played by message from now on.
  if (record.id && fileExists(saveFileOf(home, record.id))) markShared(home, record.id);
}
