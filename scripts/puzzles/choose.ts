// Picks the numbered puzzles and the dailies from what was found, at most one from each game.
import { randomFrom } from '../../src/core/boards/random.js';
import type { Find } from './find.js';
import { WARM_UPS } from './proof.js';

/** How many puzzles to take, and the depths that they may have, the most wanted first. */
type Shelf = readonly [count: number, depths: readonly number[]];

const WEEKS = 105;
const DEEP = [10, 9, 8, 7];
/** From Monday. Depth 6 is scarce, so Saturday may be topped up. */
const WEEK = [[1], [2], [3], [4], [5], [6, 5], DEEP];
const NUMBERED: readonly Shelf[] = [
  [30, [1]],
  [55, [2]],
  [75, [3]],
  [52, [4]],
  [40, [5, 6]],
  [28, DEEP],
];
/** The share of each size that is aimed at. */
const SIZE_SHARES: Record<number, number> = { 5: 1, 6: 2, 7: 2, 8: 4 };

export function choose(games: readonly (readonly Find[])[]): { numbered: Find[]; dailies: Find[] } {
  // A game offers its deepest find, since those are the scarce ones.
  const deepest = games.flatMap((finds) =>
    finds
      .filter(isWorthFinding)
      .sort((a, b) => b.depth - a.depth)
      .slice(0, 1),
  );
  const pool = new Set(deepest);
  const fill = ([count, depths]: Shelf): Find[] => {
    const taken = takeMixed(pool, count, ({ depth }) => depths.includes(depth), depths[0]);
    if (taken.length < count)
      throw new Error(`only ${taken.length} of ${count} at depth ${depths}: mine more games`);
    return taken;
  };
  const weekdays = WEEK.toReversed()
    .map((depths) => shuffled(fill([WEEKS, depths])))
    .reverse();
  const captures = new Set(
    games.filter((finds) => !finds.some(isWorthFinding)).flatMap((finds) => finds.slice(0, 1)),
  );
  const warmUps = takeMixed(
    captures,
    WARM_UPS,
    ({ isRichest, depth, moves }) => isRichest && depth === 1 && moves <= 3,
    1,
  );
  const rising = (finds: Find[]): Find[] =>
    shuffled(finds).sort((a, b) => a.depth - b.depth || a.moves - b.moves);
  return {
    numbered: [...rising(warmUps), ...rising(NUMBERED.flatMap(fill))],
    dailies: Array.from({ length: WEEKS }, (_, week) => weekdays.map((finds) => finds[week])).flat(),
  };
}

/** A shallow search can hit on a move whose point is far off. That is no easy puzzle for a person. */
function isWorthFinding({ isRichest, depth, moves }: Find): boolean {
  return !isRichest && moves <= depth + 2;
}

/** Takes from the pool one at a time, each the least like those before it and the most tempting to get wrong. */
function takeMixed(pool: Set<Find>, count: number, fits: (find: Find) => boolean, wanted: number): Find[] {
  const taken: Find[] = [];
  const options = [...pool].filter(fits);
  const dullness = (find: Find): number => {
    const sameIdea = taken.filter(({ idea }) => idea === find.idea).length;
    const sameSize = taken.filter(({ size }) => size === find.size).length;
    const sameness = (sameIdea + (2 * sameSize) / SIZE_SHARES[find.size]) / Math.max(1, taken.length);
    // More stars make an easy puzzle confusing, and a hard one richer.
    const clutter = (find.depth === 1 ? 0.03 : -0.03) * find.stars;
    return sameness + (find.depth === wanted ? 0 : 2) + (find.tempts ? 0 : 0.3) + clutter;
  };
  while (taken.length < count && options.length > 0) {
    const scores = options.map(dullness);
    const [find] = options.splice(scores.indexOf(Math.min(...scores)), 1);
    pool.delete(find);
    taken.push(find);
  }
  return taken;
}

function shuffled(finds: readonly Find[]): Find[] {
  const random = randomFrom('puzzles');
  const left = [...finds];
  return finds.flatMap(() => left.splice(random(left.length), 1));
}
