// How the lower levels choose. Like people, they have a plan for each move, and often miss a better one.
import { type Random, randomFrom } from '../boards/random.js';
import { AVOIDED, type Cell, distancesFrom, type Side, squaresHolding } from '../engine/board.js';
import { UNREACHABLE } from '../engine/distance.js';
import { burns, gainOf, previews } from '../engine/game.js';
import type { Move, Position } from '../engine/rules.js';
import type { Square } from '../engine/square.js';
import { think } from './search/think.js';

/**
 * `oneStar` goes after one star, sees no other, and forgets how far it may slide. `grab` takes the most that it
 * can, or else heads for the nearest star. A number looks that many turns ahead.
 */
export type Habit = 'oneStar' | 'grab' | number;

/** The squares that `oneStar` moves at once. */
const ONE_STAR_STEP = 2;

/** Whatever the habit, a win in one is taken, and a burn is played only when there is nothing else. */
export function moveByHabit(position: Position, habit: Habit, random: Random): Square {
  const all = previews(position);
  const safe = all.filter((move) => !burns(move));
  const win = safe.find((move) => move.position.result?.winner === move.side);
  if (win || safe.length === 0) return (win ?? all[0]).to;
  if (typeof habit === 'number') return think(position, { depth: habit, everyLine: true }).move;

  const anyBest = (moves: readonly Move[], merit: (move: Move) => number): Move => {
    const most = Math.max(...moves.map(merit));
    const best = moves.filter((move) => merit(move) === most);
    return best[random(best.length)];
  };
  const richest = anyBest(safe, gainOf);
  if (habit === 'grab' && gainOf(richest) > 0) return richest.to;
  // Ranked by a hash of its square, the same star is chosen on every turn until it is taken.
  const byHash = (star: Square): number => randomFrom(richest.side + star)(1000);
  const movesTo = towardsStar(position, richest.side, AVOIDED, habit === 'oneStar' ? byHash : undefined);
  if (!movesTo) return richest.to;
  const unhurt = safe.filter((move) => gainOf(move) >= Math.min(0, gainOf(richest)));
  const { to, path } = anyBest(unhurt, (move) => -movesTo(move.to));
  const partWay = habit === 'oneStar' ? path.at(ONE_STAR_STEP - 1) : undefined;
  return unhurt.find((move) => move.to === partWay)?.to ?? to;
}

/**
 * For each square, the moves from it to the side's first star by `rank`, which by default is the nearest. Undefined
 * if no star can be reached.
 */
export function towardsStar(
  { grid, pieces }: Position,
  side: Side,
  obstacles: readonly Cell['kind'][],
  rank?: (star: Square) => number,
): ((square: Square) => number) | undefined {
  const movesTo = distancesFrom(grid, pieces[side], obstacles);
  const order = rank ?? movesTo;
  const stars = squaresHolding(grid, 'star').filter((star) => movesTo(star) !== UNREACHABLE);
  const star = stars.sort((a, b) => order(a) - order(b)).at(0);
  return star === undefined ? undefined : distancesFrom(grid, star, obstacles);
}
