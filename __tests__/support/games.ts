import { randomFrom } from '../../src/core/boards/random.js';
import { InputError } from '../../src/core/engine/error.js';
import { previews } from '../../src/core/engine/game.js';
import { positionAfter } from '../../src/core/engine/record.js';
import { readRecord } from '../../src/core/notation/read.js';

export const FIRST_STEPS = 'B 3 -5 4\n. # . .\n5 . 1 .\n. . . R\n';
/** Ends the game on `FIRST_STEPS` with Blue on 8 and Red on 5. */
export const BLUE_WINS = 'b1 d1 a1 d3 a3 c3';

/** `d1 d2` ends it, 7 to 2. */
export const SHORT = 'B 3 . 4/. # . 2/. . . ./. . . R';

/** A game from rows that may be parted by slashes. */
export const gameOf = (grid, moves = '', keys = '') =>
  readRecord(`${keys}\n${grid.replaceAll('/', '\n')}\nmoves: ${moves}`);

export const positionOf = (grid, moves = '', keys = '') => positionAfter(gameOf(grid, moves, keys));

const CELLS = ['.', '.', '.', '.', '#', '#', '1', '2', '3', '5', '5', '-5', '-5', '-10'];

/** A crowded board, rich in passes, burns and stalls. */
export function wildGame(seed, size, stallLimit = 20, cells = CELLS) {
  const random = randomFrom(String(seed));
  for (;;) {
    const squares = Array.from({ length: size * size }, () => cells[random(cells.length)]);
    for (const piece of 'BR') squares[random(squares.length)] = piece;
    const rows = Array.from({ length: size }, (_, row) =>
      squares.slice(row * size, (row + 1) * size).join(' '),
    );
    try {
      return gameOf(rows.join('/'), '', `stall-limit: ${stallLimit}`);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
}

export function playedAtRandom(game, seed, limit = Infinity) {
  const random = randomFrom(`moves ${seed}`);
  const moves = [];
  for (let position = positionAfter(game); position.turn && moves.length < limit; ) {
    const choices = previews(position);
    moves.push(choices[random(choices.length)]);
    position = moves.at(-1).position;
  }
  return { ...game, moves };
}

/** Blue's second move goes the right way, to c8, and should have stopped on c7. Blue wins all the same. */
export const WRONG_STOP = gameOf(
  `B . . . # # 2 ./. . . 1 # . . ./. -5 3 . 4 -5 5 4/. 5 1 # 3 4 . ./. . 4 5 . # . ./-20 . . . . # . ./. . 3 . . . 4 5/. 4 . 5 -5 4 5 R`,
  'c1 a8 c8 h8 g8 h6 g1 h4 g4 h3 e4 h8 e3 b8 e5 b6 d5 b4 b5 a4 a5 a2 c5 d2',
  'computer: 2\ncomputer-side: red',
);

/** Blue's only mistake, on move 3, loses the game and is hard to see. */
export const LOST_ON_MOVE_3 = gameOf(
  `B . . . . . -20 ./. 3 4 4 . # . ./. . -5 5 . 1 . 1/. . 4 -5 4 . # ./. . 4 5 2 5 . 3/. . 3 2 . . . ./# 1 1 . . # -10 4/. # . # . 2 . R`,
  'a5 h3 f5 d3 c5 d2 c2 b2 c6 e2 e6 e8 e7 h8 b7',
  'computer: 7\ncomputer-side: red',
);
