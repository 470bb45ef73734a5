import { previews } from '../../src/core/engine/game.js';
import { positionAfter } from '../../src/core/engine/record.js';
import { MAX_MOVES } from '../../src/core/engine/rules.js';
import { gameOf, wildGame } from './games.js';

/** Blue's only safe move takes a lead that cannot be caught. Red then steps in behind it, and Blue must burn. */
export const CORNERED = gameOf('# B 5 -20/# R # 1/# # # #/# # # #', '', 'stall-limit: 4');

/** The result for Blue with perfect play, by trying every move until one wins: 1, 0 or -1. */
export function perfectResult(position, known = new Map()) {
  if (position.result) return { blue: 1, red: -1, null: 0 }[position.result.winner];
  const { turn } = position;
  const key = keyOf(position);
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

/** Blue's final lead with perfect play, by trying every move. A burn is beyond any lead. */
export function perfectMargin(position, known = new Map()) {
  const { result, scores, turn } = position;
  if (result?.reason === 'burnt') return result.winner === 'blue' ? Infinity : -Infinity;
  if (result) return scores.blue - scores.red;
  const key = keyOf(position);
  if (!known.has(key)) {
    const margins = previews(position).map((move) => perfectMargin(move.position, known));
    known.set(key, turn === 'blue' ? Math.max(...margins) : Math.min(...margins));
  }
  return known.get(key);
}

function keyOf({ grid, pieces, scores, turn, quietTurns, moveCount }) {
  let key = `${pieces.blue}${pieces.red}${scores.blue}${turn}${scores.red} ${quietTurns}`;
  if (moveCount > MAX_MOVES / 2) key += ` ${moveCount}`;
  for (const row of grid) for (const { kind } of row) key += kind[0];
  return key;
}

const MINED = [...'.....#####', '1', '3', '5', '-5', '-5', '-10'];

/** Small and wild, with unequal scores. */
export function wildPosition(seed, stallLimit) {
  const scores = { blue: [0, 0, 6, 3][seed % 4], red: [0, 7, 2][seed % 3] };
  return { ...positionAfter(wildGame(seed, 4, stallLimit, MINED)), scores };
}
