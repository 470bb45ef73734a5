import { App } from '../../app/screens/app.js';
import { namedSetup } from '../../app/setup/setup.js';
import { codeToSend, writeCode } from '../../core/notation/code.js';
import { lastGame } from '../last-game.js';
import { print, warn } from '../output.js';

export function share(file: string | undefined, { anonymous }: { anonymous?: boolean }): void {
  const setup = file === undefined ? undefined : namedSetup(file);
  const record = setup?.record ?? lastGame();
  const { games, warnings } = new App();
  // An anonymous code can get no reply, and a friend's is passed on as it is.
  if (anonymous) print(writeCode(record));
  else print(codeToSend(setup?.origin.kind === 'code' ? record : games.share(record)));
  warnings.all.forEach(warn);
}
