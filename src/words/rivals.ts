import { type BySide, SIDES, type Side } from '../engine/board.js';
import { safeScore, uncatchable } from '../engine/lead.js';
import type { Position } from '../engine/rules.js';
import type { HeadStart } from '../engine/start.js';
import { labelOf, type Seats } from '../match/seats.js';
import { plural } from '../text/numbers.js';

export function describeHeadStart(seats: Seats, { side, points }: HeadStart): string {
  return `${labelOf(seats, side)} starts with ${plural(points, 'point')}`;
}

export function describeSureWinner(seats: Seats, side: Side): string {
  return `${labelOf(seats, side)} cannot be caught.`;
}

/** What a side needs to be out of reach. */
export function describeRace(seats: Seats, position: Position): string {
  const leader = uncatchable(position);
  return leader ? describeSureWinner(seats, leader) : `First to ${safeScore(position)} cannot be caught.`;
}

/** Such as `Ada 2½ – 1½ Grace`; undefined before the first result. */
export function describeTally(seats: Seats, tally: BySide<number>, ascii: boolean): string | undefined {
  if (tally.blue + tally.red === 0) return undefined;
  const [blue, red] = SIDES.map((side) =>
    ascii ? tally[side] : String(tally[side]).replace(/(^0)?\.5/, '½'),
  );
  return `${labelOf(seats, 'blue')} ${blue} ${ascii ? '-' : '–'} ${red} ${labelOf(seats, 'red')}`;
}
