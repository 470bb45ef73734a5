import { SIDES } from '../../core/engine/board.js';
import { type Players, peopleIn, personOn, sideOf } from '../../core/engine/players.js';
import type { HeadToHead, Ledger } from '../../core/scores/ledger.js';
import { gamesOf } from '../../core/scores/ledger.js';
import { isSamePlayer } from '../../core/scores/names.js';
import { allTimeStandings, rankedBy, type Standing } from '../../core/scores/standings.js';
import type { Progress } from '../../core/training/progress.js';
import type { LadderGame } from '../../core/training/progress-events.js';
import type { AutosavedGame } from '../saving/autosaved-game.js';
import { pointsWon } from '../saving/what-counts.js';

/** Where one of a game's players stands on the high-score board. */
export interface Ranking extends Standing {
  readonly rank: number;
  /** Whether that game put them on the board, or in another place. */
  readonly hasMoved: boolean;
}

/** The named players of a game that has been counted, best first. */
export function rankingsAfter(
  { record, setup: { isResultFinal } }: AutosavedGame,
  ledger: Ledger,
  now: number,
): Ranking[] {
  const standings = allTimeStandings(ledger, now);
  const wonNow = ({ name }: Standing): number => {
    const side = sideOf(record, name);
    return side && !isResultFinal ? pointsWon(record, side) : 0;
  };
  const before = rankedBy(
    'score',
    standings.map((each) => ({ ...each, score: each.score - wonNow(each) })),
  );
  return standings.flatMap((standing) => {
    const { name, rank } = standing;
    if (rank === null || !sideOf(record, name)) return [];
    const isNew = !isResultFinal && gamesOf(standing) === 1;
    return { ...standing, rank, hasMoved: isNew || before.find((each) => each.name === name)?.rank !== rank };
  });
}

/** All the games between two named people, as Blue sees them. Undefined if there are none. */
export function rivalryOf(players: Players, ledger: Ledger): HeadToHead | undefined {
  const [blue, red] = SIDES.map((side) => personOn(players, side));
  const games = blue && red ? ledger.headToHead(blue, red) : undefined;
  return games && gamesOf(games) > 0 ? games : undefined;
}

/** The games against the level of whoever plays now, as Blue sees them. The score log says whose each game was. */
export function rivalryWithLevel(
  players: Players,
  { ladder }: Progress,
  ledger: Ledger | undefined,
): HeadToHead | undefined {
  const { computer } = players;
  const [person] = peopleIn(players);
  const isTheirs = ({ id }: LadderGame): boolean => {
    const result = ledger?.resultOf(id);
    return isSamePlayer((result?.blue ?? result?.red)?.name ?? '', players[person] ?? '');
  };
  const games = computer && ladder.levelRecord(computer.level, isTheirs);
  if (!games || gamesOf(games) === 0) return undefined;
  const { won, drawn, lost } = games;
  return person === 'blue' ? { won, drawn, lost } : { won: lost, drawn, lost: won };
}
