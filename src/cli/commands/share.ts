import { App } from '../../app/screens/app.js';
import { namedSetup } from '../../app/setup/setup.js';
import { codeToSend, writeCode } from '../../core/notation/code.js';
import { dataFolder } from '../../storage/data-folder.js';
import { lastGame } from '../last-game.js';
import { print, warn } from '../output.js';

export function share(file: string | undefined, { anonymous }: { anonymous?: boolean }): void {
  const setup = file === undefined ? undefined : namedSetup(file);
  const record = setup?.record ?? lastGame();
  const { games, warnings } = new App(dataFolder(), false, Date.now);
  // A code is passed on as it is.
  const sent = setup?.origin.kind === 'code' ? record : games.share(record);
  print(anonymous ? writeCode(sent) : codeToSend(sent));
  warnings.all.forEach(warn);
}
