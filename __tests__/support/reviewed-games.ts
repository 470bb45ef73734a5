// Games against the computer on an 8 by 8 board that is nearly all walls, so that a review takes no time.
import { fileSetup } from '../../src/app/setup/setup.js';
import { gameOf } from './games.js';
import { appIn, playAll } from './models.js';

export const CORNER = ['B . 2 .', '. 5 . 3', '4 . -5 .', '. 3 1 R'];
export const WALLED_IN = [...CORNER.map((row) => `${row} # # # #`), ...Array(4).fill('# '.repeat(8))].join(
  '/',
);

/** By what Blue gives away. */
export const GIVING = {
  0: 'b1 c4 b3 c3',
  2: 'a4 d1 b4 a1 b1 a4 d1 d4',
  /** With one clear mistake, a wrong stop, at move 5. */
  10: 'd1 d3 d2 d4 b2 c4 c2 a4 b2 a2',
  /** With two clear mistakes. */
  20: 'b1 d2 c1 c2 a1 b2 a4 d2 a1 d4 a3 b4',
  /** With five clear mistakes. */
  44: 'd1 c4 a1 d4 a3 a4 b3 d4 a3 a4 a1 a2 a4 d2',
};
/** Blue gives away 2, and then burns. */
export const BURNING = 'a3 b4 d3';

export const dateOf = (day) => `2027-01-0${day}`;
export const noonOf = (day) => new Date(`${dateOf(day)}T12:00`).getTime();
export const onDay = (box, day, options) => appIn(box, { clock: { now: noonOf(day) }, ...options });

/** Plays both sides' moves, with no screen, so that nothing reviews them. */
export function played(app, moves, keys = 'computer: 2', board = WALLED_IN) {
  const game = app.series.start(fileSetup({ file: 'game.txt', record: gameOf(board, '', keys) }));
  playAll(game, moves);
  return game;
}

/** The progress, once every review is done. */
export function caughtUp(app) {
  app.backlog.catchUp(() => {});
  return app.progress.read();
}
