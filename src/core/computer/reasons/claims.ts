// Finds the stars that tell two moves apart, and proves who can take them.
import { starsOf } from '../../engine/game.js';
import type { Position } from '../../engine/rules.js';
import type { Square } from '../../engine/square.js';
import type { Margins } from '../solver/margins.js';
import type { Comparison } from './comparison.js';
import { canForce, canForceAndKeep, type Goal } from './forcing.js';
import { type ByMove, type Claim, type Lines, LONGEST_CLAIM, otherMove } from './reason.js';

/** More stars than this are hard to follow, unless one slide takes them. */
const MOST_SCATTERED = 3;
const WITHIN = Array.from({ length: LONGEST_CLAIM }, (_, more) => more + 1);

/** Claims that the lines suggest: the opponent's after the worse move, and the mover's after the better. */
export function suggestedClaims(comparison: Comparison): Claim[] {
  return (['worse', 'better'] as const).flatMap((after) => {
    const side = after === 'better' ? comparison.mover : comparison.opponent;
    const moves = comparison.laterMoves(after, side);
    const firstMoves = comparison[after].at(1)?.side === side ? [moves[0].to, undefined] : [undefined];
    return setsOf(moves.map(starsOf))
      .filter((squares) => comparison.changingHands({ after, side, squares }).length > 0)
      .flatMap((squares) =>
        WITHIN.flatMap((within) => {
          const price = 0 - comparison.pointsOn(comparison.minesFor({ after, side, squares, within }));
          return firstMoves.map((by) => ({ after, side, squares, within, price, by }));
        }),
      );
  });
}

/** Every unbroken part of a slide, what the first slides take together, and any two of those stars. */
function setsOf(slides: readonly Square[][]): Square[][] {
  const runs = slides.flatMap((stars) =>
    stars.flatMap((_, first) => stars.slice(first).map((_, more) => stars.slice(first, first + more + 1))),
  );
  const soon = slides.slice(0, LONGEST_CLAIM).flat();
  const together = [slides.slice(0, 2).flat(), soon].filter(({ length }) => length <= MOST_SCATTERED);
  const pairs = soon.flatMap((star, place) => soon.slice(place + 1).map((other) => [star, other]));
  return [...new Map([...runs, ...together, ...pairs].map((stars) => [stars.join(), stars])).values()];
}

/** Tests all that a `Claim` says. `leads` are the mover's margins after the two moves. */
export function isProved(
  claim: Claim,
  comparison: Comparison,
  leads: ByMove<number>,
  margins: Margins,
): boolean {
  const { after, side, squares } = claim;
  const resultAfter = (which: keyof Lines): number =>
    Math.sign(leads[which]) * (side === comparison.mover ? 1 : -1);
  const keeps = (position: Position, goal: Goal, which: keyof Lines): boolean | null =>
    resultAfter(which) < 0 ||
    goal.stars.length === 0 ||
    canForceAndKeep(position, goal, resultAfter(which), margins);

  const { position, goal } = goalOf(claim, comparison);
  if (!canForce(position, goal)) return false;
  const [other] = comparison[otherMove(after)];
  const left = squares.filter((star) => !other.path.includes(star));
  const isSpoilt = other.side !== side && left.length < squares.length;
  const anyway = { side, stars: left, within: LONGEST_CLAIM };
  // The solver is asked last, since it costs far more than the rest.
  const isStopped =
    isSpoilt ||
    canForce(other.position, anyway) === false ||
    keeps(other.position, anyway, otherMove(after)) === false;
  return isStopped && keeps(position, goal, after) === true;
}

function goalOf(claim: Claim, comparison: Comparison): { position: Position; goal: Goal } {
  const { after, side, squares, within, price, by } = claim;
  const [first, reply] = comparison[after];
  const score = first.position.scores[side] + comparison.pointsOn(squares) - price;
  if (!by) return { position: first.position, goal: { side, stars: squares, within, score } };
  const stars = squares.filter((star) => !reply.path.includes(star));
  return { position: reply.position, goal: { side, stars, within: within - 1, score } };
}
