// Each idea is a test on the two columns.
import { gainOf, pointsMet } from '../../engine/game.js';
import type { Square } from '../../engine/square.js';
import {
  type Columns,
  differenceOf,
  movesIn,
  ownMoves,
  repliesIn,
  starsIn,
  totalOf,
  twoSlides,
} from './columns.js';
import type { Idea } from './idea.js';
import type { Reason } from './reason.js';

/** Stars that change hands count twice, so a quarter of the cost in stars explains half of it. */
const LEAST_SHARE = 1 / 4;

/** Gives the stars that the idea is about, if it accounts for the `least` points. */
type Test = (columns: Columns, least: number) => readonly Square[] | false;

/** Several may fit, so the rarer come first. */
const TESTS: Record<Idea, Test> = {
  /** The better move pays more for mines, and with the next it still gains more. */
  sacrifice: (columns, least) => {
    const [[better], [worse]] = [ownMoves(columns.better), ownMoves(columns.worse)];
    const paysMore = pointsMet(better).mines < pointsMet(worse).mines;
    return paysMore && gainInTwo(columns) >= least && starsWon(columns, 2);
  },
  /** The better move stands where the other side, in the worse column, lines up its next slide. */
  block: (columns, least) => {
    const [[better], [, reply, , next]] = [ownMoves(columns.better), columns.worse];
    const stars = starsIn([next]).filter((star) => starsLost(columns).includes(star));
    return reply?.to === better.to && gainOf(reply) <= 0 && worthOf(stars, columns) >= least && stars;
  },
  /** Both moves go the same way, and the better one lines up more. */
  stop: (columns, least) =>
    columns.better[0]?.path[0] === columns.worse[0]?.path[0] && starsLinedUp(columns, least),
  /** The better move goes another way and lines up more, with several stars in one slide. */
  sweep: (columns, least) => starsIn([columns.better[2]]).length > 1 && starsLinedUp(columns, least),
  /** The better move or the next takes stars that the other side takes in the worse column. */
  spoil: (columns, least) => {
    const stars = starsWon(columns, 2).filter((star) => starsLost(columns).includes(star));
    return worthOf(stars, columns) >= least && stars;
  },
};

/** For columns that show this cost. A burn has no price, so no stars account for it. */
export function findIdea(columns: Columns, cost: number): Pick<Reason, 'idea' | 'squares'> {
  if (cost === Infinity) return { squares: [] };
  for (const [idea, test] of Object.entries(TESTS) as [Idea, Test][]) {
    const squares = test(columns, cost * LEAST_SHARE);
    if (squares && squares.length > 0) return { idea, squares };
  }
  const { gained, saved } = differenceOf(columns);
  return { squares: saved > gained ? starsLost(columns) : starsWon(columns) };
}

/** What the mover's first so many moves take in the better column, and no move of theirs in the worse. */
function starsWon({ better, worse }: Columns, moves: number = Infinity): Square[] {
  const anyway = starsIn(ownMoves(worse));
  return starsIn(ownMoves(better).slice(0, moves)).filter((star) => !anyway.includes(star));
}

/** What the other side takes in the worse column, and not in the better. */
export function starsLost({ better, worse }: Columns): Square[] {
  const anyway = starsIn(repliesIn(better));
  return starsIn(repliesIn(worse)).filter((star) => !anyway.includes(star));
}

function worthOf(stars: readonly Square[], { better, worse }: Columns): number {
  const events = movesIn([...better, ...worse]).flatMap((move) => move.events);
  return stars.reduce((sum, star) => sum + (events.find(({ square }) => square === star)?.points ?? 0), 0);
}

function gainInTwo({ better, worse }: Columns): number {
  return twoSlides(better) - twoSlides(worse);
}

/** The stars of the mover's next slide in the better column, if that slide gains more, and so do both together. */
function starsLinedUp(columns: Columns, least: number): Square[] | false {
  const [better, worse] = [columns.better[2], columns.worse[2]];
  return totalOf([better]) > totalOf([worse]) && gainInTwo(columns) >= least && starsIn([better]);
}
