import { type Board, checkSize } from '../engine/board.js';
import { blueAdvantage } from './fairness.js';
import { randomFrom } from './random.js';
import { scatter } from './scatter.js';
import { parseSeed } from './seed.js';

/** How deep the fairness search looks on a board of this size. Frozen, like all that decides a seed's board. */
export function fairnessDepth(size: number): number {
  return size <= 12 ? 5 : 4;
}

const CANDIDATES = 12;

/** The most even of a seed's candidates. The same size and seed give the same board in every release. */
export function generateBoard(size: number, seed: string): Board {
  checkSize(size);
  const random = randomFrom(`${size} ${parseSeed(seed)}`);
  const depth = fairnessDepth(size);
  let fairest = scatter(size, random);
  let leastBias = Math.abs(blueAdvantage(fairest, depth));
  for (let count = 1; count < CANDIDATES && leastBias > 0; count++) {
    const board = scatter(size, random);
    const bias = Math.abs(blueAdvantage(board, depth, leastBias));
    if (bias >= leastBias) continue;
    fairest = board;
    leastBias = bias;
  }
  return fairest;
}
