import { previews } from '../../src/core/engine/game.js';
import { MAX_MOVES } from '../../src/core/engine/rules.js';
import { gameOf } from './games.js';

/** Blue's only safe move takes a lead that cannot be caught. Red then steps in behind it, and Blue must burn. */
export const CORNERED = gameOf('# B 5 -20/# R # 1/# # # #/# # # #', '', 'stall-limit: 4');

/** The result for Blue with perfect play, by trying every move until one wins: 1, 0 or -1. */
export function perfectResult(position, known = new Map()) {
  if (position.result) return { blue: 1, red: -1, null: 0 }[position.result.winner];
  const { grid, pieces, scores, turn, quietTurns, moveCount } = position;
  let key = `${pieces.blue}${pieces.red}${scores.blue}${turn}${scores.red} ${quietTurns}`;
  if (moveCount > MAX_MOVES / 2) key += ` ${moveCount}`;
  for (const row of grid) for (const { kind } of row) key += kind[0];
  if (!known.has(key)) {
    const sign = turn === 'blue' ? 1 : -1;
    let best = -1;
    for (const move of previews(position)) {
      if (best < 1) best = Math.max(best, sign * perfectResult(move.position, known));
    }
    known.set(key, sign * best || 0);
  }
  return known.get(key);
}
