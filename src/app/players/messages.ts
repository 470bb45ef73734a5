import type { BySide, Side } from '../../core/engine/board.js';
import { labelOf, levelOf, type Players, personOn } from '../../core/engine/players.js';
import { endingOf, type GameRecord } from '../../core/engine/record.js';
import type { HeadStart } from '../../core/engine/start.js';
import type { HeadToHead } from '../../core/scores/ledger.js';
import { ordinal, plural } from '../../core/text/numbers.js';
import type { NamesRequest } from './names-form.js';
import type { Ranking } from './rankings.js';

/** What to call a player in an offer of a rematch, where the name of a side would mean the other player. */
export function nameForRematch(record: GameRecord, side: Side): string {
  if (personOn(record, side) || levelOf(record, side)) return labelOf(record, side);
  return endingOf(record)?.winner === side ? 'the winner' : 'the loser';
}

export function describeRivalry(players: Players, { won, drawn, lost }: HeadToHead): string {
  const { blue, red } = tallyNames(players);
  return `All time: ${blue} ${won}, ${red} ${lost}${drawn > 0 ? `, ${drawn} drawn` : ''}`;
}

export function withHalves(wins: number, ascii: boolean): string {
  return ascii ? String(wins) : String(wins).replace(/(^0)?\.5/, '½');
}

/** Such as `2½–1½`. */
export function describeWins({ blue, red }: BySide<number>, ascii: boolean): string {
  return `${withHalves(blue, ascii)}${ascii ? '-' : '–'}${withHalves(red, ascii)}`;
}

/** In a tally the computer goes by its level, since each level has a tally of its own. */
export function tallyNames(players: Players): BySide<string> {
  const nameOf = (side: Side): string =>
    players.computer?.side === side ? `Level ${players.computer.level}` : labelOf(players, side);
  return { blue: nameOf('blue'), red: nameOf('red') };
}

/** The head start that an even rematch gives, and the one that it takes the place of. */
export function describeEvenUp(record: GameRecord, { side, points }: HeadStart): string {
  const before = record.headStart;
  const whose = before?.side === side ? '' : `${before && nameForRematch(record, before.side)}'s `;
  const instead = before ? `, in place of ${whose}${before.points}` : '';
  return `${nameForRematch(record, side)} starts with ${plural(points, 'point')}${instead}`;
}

/** Empty unless the game has put someone in a new place. */
export function describeRankChanges(rankings: readonly Ranking[]): string {
  const [first, second] = rankings.filter(({ hasMoved }) => hasMoved);
  if (!first) return '';
  const place = `now ${ordinal(first.rank)} in the high scores`;
  if (first.rank === second?.rank) return `${first.name} and ${second.name} are ${place}.`;
  return `${first.name} is ${place}${second ? `, and ${second.name} ${ordinal(second.rank)}` : ''}.`;
}

/** What a form's names are for. Empty where its title says enough. */
export const NAMES_PURPOSES: Record<NamesRequest['purpose'], string> = {
  result: 'for the high scores',
  change: '',
  send: 'to send with the game',
  join: 'for your friend to see',
};
