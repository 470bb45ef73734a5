import { type BySide, SIDES, type Side } from '../../core/engine/board.js';
import { safeScore, uncatchable } from '../../core/engine/lead.js';
import { labelOf, levelOf, type Players, personOn } from '../../core/engine/players.js';
import { endingOf, type GameRecord } from '../../core/engine/record.js';
import type { Position } from '../../core/engine/rules.js';
import type { HeadStart } from '../../core/engine/start.js';
import type { HeadToHead } from '../../core/scores/rivalries.js';
import { plural } from '../../core/text/numbers.js';

export function describeHeadStart(
  players: Players,
  { side, points }: HeadStart,
  who: string = labelOf(players, side),
): string {
  return `${who} starts with ${plural(points, 'point')}`;
}

/** What to call a player in an offer of a rematch, where the name of a side would mean the other player. */
export function nameForRematch(record: GameRecord, side: Side): string {
  if (personOn(record, side) || levelOf(record, side)) return labelOf(record, side);
  return endingOf(record)?.winner === side ? 'the winner' : 'the loser';
}

export function describeSureWinner(players: Players, side: Side): string {
  return `${labelOf(players, side)} has enough points to win.`;
}

/** The score at which a side has more than the other can ever get. */
export function describeRace(players: Players, position: Position): string {
  const leader = uncatchable(position);
  return leader ? describeSureWinner(players, leader) : `Get ${plural(safeScore(position), 'point')} to win.`;
}

export function describeRivalry(players: Players, { won, drawn, lost }: HeadToHead): string {
  const [blue, red] = SIDES.map((side) => labelOf(players, side));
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
