import { type Board, checkSize } from '../engine/board.js';
import { blueAdvantage } from './judge.js';
import { randomFrom } from './random.js';
import { scatter } from './scatter.js';
import { parseSeed } from './seed.js';

/** How deep the judge looks on a board of this size. Frozen, like all that decides a seed's board. */
export function judgeDepth(size: number): number {
  if (size <= 12) return 5;
  return size <= 18 ? 4 : 3;
}

const CANDIDATES = 16;

/** The most even of a seed's candidates. The same size and seed give the same board in every release. */
export function generateBoard(size: number, seed: string): Board {
  checkSize(size);
  const random = randomFrom(`${size} ${parseSeed(seed)}`);
  const candidates = Array.from({ length: CANDIDATES }, () => scatter(size, random));
  const biases = candidates.map((board) => Math.abs(blueAdvantage(board, judgeDepth(size))));
  return candidates[biases.indexOf(Math.min(...biases))];
}
