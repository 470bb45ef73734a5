import { setupFrom } from '../../src/app/series/game-choices.js';
import { appIn } from './models.js';

export const squaresOf = (game) => game.record.moves.map(({ to }) => to).join(' ');

/** The players who have a counted game in that data folder. */
export const totalsIn = (box) =>
  appIn(box)
    .scores.read()
    .players.filter(({ won, drawn, lost }) => won + drawn + lost > 0);

/** Opens the code in a new run on that data folder, with any names or computer chosen beside it. */
export function receive(box, text, { computer = undefined, ...names } = {}) {
  const app = appIn(box);
  const { series, games } = app;
  const choices = { board: { kind: 'code', text }, names: { blue: '', red: '', ...names }, computer };
  series.start(setupFrom(choices, games));
  return Object.assign(series, { app });
}

export const open = (box, text, players = {}) => receive(box, text, players).game;

/** Opens the game with this id in a new run, or else the last unfinished one. */
export function resume(box, id = undefined) {
  const { series, games } = appIn(box);
  return series.start(id ? games.load(id) : games.otherGames().toResume);
}
