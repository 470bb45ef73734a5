import { type BySide, SIDES, type Side } from '../../core/engine/board.js';
import { safeScore, uncatchable } from '../../core/engine/lead.js';
import { labelOf, type Players, personOn } from '../../core/engine/players.js';
import type { Position } from '../../core/engine/rules.js';
import type { HeadStart } from '../../core/engine/start.js';
import type { Ledger } from '../../core/scores/ledger.js';
import { plural } from '../../core/text/numbers.js';

export function describeHeadStart(players: Players, { side, points }: HeadStart): string {
  return `${labelOf(players, side)} starts with ${plural(points, 'point')}`;
}

export function describeSureWinner(players: Players, side: Side): string {
  return `${labelOf(players, side)} cannot be caught.`;
}

/** What a side needs to be out of reach. */
export function describeRace(players: Players, position: Position): string {
  const leader = uncatchable(position);
  return leader ? describeSureWinner(players, leader) : `First to ${safeScore(position)} cannot be caught.`;
}

/** The two people's games against each other; undefined unless both have names and have played. */
export function describeRivalry(players: Players, ledger: Ledger | undefined): string | undefined {
  const [blue, red] = SIDES.map((side) => personOn(players, side));
  const { won = 0, drawn = 0, lost = 0 } = (blue && red && ledger?.headToHead(blue, red)) || {};
  if (won + drawn + lost === 0) return undefined;
  return `All time: ${blue} ${won}, ${red} ${lost}${drawn > 0 ? `, ${drawn} drawn` : ''}`;
}

/** Such as `Ada 2½ – 1½ Grace`; undefined before the first result. */
export function describeTally(players: Players, tally: BySide<number>, ascii: boolean): string | undefined {
  if (tally.blue + tally.red === 0) return undefined;
  const [blue, red] = SIDES.map((side) =>
    ascii ? tally[side] : String(tally[side]).replace(/(^0)?\.5/, '½'),
  );
  return `${labelOf(players, 'blue')} ${blue} ${ascii ? '-' : '–'} ${red} ${labelOf(players, 'red')}`;
}
