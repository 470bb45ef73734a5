// What follows a counted game: the names to ask for, and where its players stand.

import { otherSide, SIDES, type Side } from '../../core/engine/board.js';
import { levelOf, type Players, personOn, sideOf } from '../../core/engine/players.js';
import type { Ledger, Player } from '../../core/scores/ledger.js';
import { playerKey } from '../../core/scores/names.js';
import type { HeadToHead } from '../../core/scores/rivalries.js';
import { createScoreBoard } from '../../core/scores/score-board.js';
import { allTimeStandings, type Standing } from '../../core/scores/standings.js';
import type { ScoreStore } from '../scores/score-store.js';
import type { Series } from './series.js';
import type { SeriesGame } from './series-game.js';

const MOST_NAMES_OFFERED = 7;

/** The sides whose points need a name to go on the high-score board, the winner first. */
export function unnamedSides({ counts, match: { record, ending } }: SeriesGame): Side[] {
  const sides = ending?.winner ? [ending.winner, otherSide(ending.winner)] : SIDES;
  return counts && ending ? sides.filter((side) => !levelOf(record, side) && !record[side]) : [];
}

export interface OfferedName {
  readonly name: string;
  /** One of the two people who last played each other. */
  readonly playedLast: boolean;
}

/** For a side with no name: the last pair, then those who have played most, of the names that start as typed. */
export function namesToOffer(
  ledger: Ledger | undefined,
  players: Players,
  side: Side,
  typed = '',
): OfferedName[] {
  if (!ledger) return [];
  const taken = [...createScoreBoard().keys(), personOn(players, otherSide(side)) ?? ''].map(playerKey);
  const pair = ledger.lastPair;
  const lastNames = pair ? [pair[side], pair[otherSide(side)]] : [];
  const gamesOf = ({ won, drawn, lost }: Player): number => won + drawn + lost;
  const others = ledger.players.sort((a, b) => gamesOf(b) - gamesOf(a)).map(({ name }) => name);
  return [...new Set([...lastNames, ...others])]
    .filter((name) => !taken.includes(playerKey(name)) && playerKey(name).startsWith(playerKey(typed.trim())))
    .slice(0, MOST_NAMES_OFFERED)
    .map((name) => ({ name, playedLast: lastNames.includes(name) }));
}

export interface Rankings {
  /** The game's named players on the high-score board, best first. */
  readonly ranks: readonly (Standing & { readonly side: Side })[];
  /** All their games against each other, as Blue sees it. Undefined if the tally says as much. */
  readonly allTime?: HeadToHead;
}

export function rankingsAfter({ game, tally }: Series, scores: ScoreStore, now: number): Rankings {
  const { record } = game.match;
  const [blue, red] = SIDES.map((side) => personOn(record, side));
  const ledger = game.counts && (blue || red) ? scores.read() : undefined;
  if (!ledger) return { ranks: [] };
  const ranks = allTimeStandings(ledger, now).flatMap((standing) => {
    const side = sideOf(record, standing.name);
    return side ? [{ ...standing, side }] : [];
  });
  const games = blue && red ? ledger.headToHead(blue, red) : undefined;
  const saysMore = games && games.won + games.drawn + games.lost > tally.blue + tally.red;
  return { ranks, allTime: saysMore ? games : undefined };
}
