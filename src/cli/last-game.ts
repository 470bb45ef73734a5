import { App } from '../app/screens/app.js';
import { namedSetup } from '../app/setup/setup.js';
import { InputError } from '../core/engine/error.js';
import type { GameRecord } from '../core/engine/record.js';
import { warn } from './output.js';

export function givenOrLastGame(file: string | undefined): GameRecord {
  return file === undefined ? lastGame() : namedSetup(file).record;
}

export function lastGame(): GameRecord {
  const { games, warnings } = new App();
  const [last] = games.saves.all();
  const record = last && games.setupOf(last).record;
  warnings.all.forEach(warn);
  if (record) return record;
  const cause = games.saves.files().length > 0 ? 'no saved game can be opened' : 'no game has been saved yet';
  throw new InputError(`${cause}; play one, or name a file`);
}
