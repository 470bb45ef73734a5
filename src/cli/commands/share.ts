import { asSent, sharingOnSending } from '../../app/by-message/sharing.js';
import { namedSetup } from '../../app/setup/setup.js';
import { codeToSend, writeCode } from '../../core/notation/code.js';
import { dataFolder } from '../../storage/data-folder.js';
import { fileExists } from '../../storage/game-files.js';
import { saveFileOf } from '../../storage/saved-games.js';
import { readSharing, writeSharing } from '../../storage/shared-games.js';
import { givenOrLastGame } from '../game-arguments.js';
import { print } from '../output.js';

export function share(file: string | undefined, { anonymous }: { anonymous?: boolean }): void {
  const setup = file === undefined ? undefined : namedSetup(file);
  let record = setup?.record ?? givenOrLastGame(undefined);
  const home = dataFolder();
  // A game that is saved here is played by message from now on. A code is passed on as it is.
  if (setup?.origin.kind !== 'code' && record.id && fileExists(saveFileOf(home, record.id))) {
    const sharing = readSharing(home, record.id) ?? sharingOnSending(record);
    writeSharing(home, record.id, sharing);
    record = asSent(record, sharing);
  }
  print(anonymous ? writeCode(record) : codeToSend(record));
}
