import type { Ledger, Tally } from './ledger.js';
import { mondayAt } from './monday.js';
import { addPlayer, applyMondayBonus, MONDAY_BONUS, type ScoreBoard, updateScore } from './score-board.js';

export interface Standing {
  /** Equal scores share a rank. */
  readonly rank: number;
  readonly name: string;
  readonly score: number;
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
}

export interface MondayBoard {
  readonly date: string;
  readonly standings: readonly (Standing & { readonly bonus: number })[];
}

const NOBODY: ScoreBoard = new Map();

export function allTimeStandings(ledger: Ledger, now: number): Standing[] {
  const boards = ledger.players.map(({ name, points, mondays }) => {
    const opened = addPlayer(NOBODY, name, ledger.opening.get(name) ?? 0);
    const bonuses = [...mondays.values()].filter((monday) => monday.bonusAt <= now).length;
    return updateScore(opened, name, points + bonuses * MONDAY_BONUS);
  });
  const tallies = new Map(ledger.players.map((player) => [player.name, player]));
  return ranked(boards, tallies);
}

/** Today's board on a Monday, and otherwise the latest that was played on, if any was. */
export function mondayBoard(ledger: Ledger, now: number): MondayBoard | null {
  const date = mondayAt(now)?.date ?? ledger.lastMonday;
  if (!date) return null;
  const tallies = new Map<string, Tally>();
  const paid = new Set<string>();
  const boards = ledger.players.map(({ name, mondays }) => {
    const tally = mondays.get(date);
    if (!tally) return NOBODY;
    tallies.set(name, tally);
    if (tally.bonusAt <= now) paid.add(name);
    const board = addPlayer(NOBODY, name, tally.points);
    return paid.has(name) ? applyMondayBonus(board) : board;
  });
  const standings = ranked(boards, tallies);
  return {
    date,
    standings: standings.map((each) => ({ ...each, bonus: paid.has(each.name) ? MONDAY_BONUS : 0 })),
  };
}

/** Takes a board for each player, since each change to one shared board would copy everyone on it. */
function ranked(boards: readonly ScoreBoard[], tallies: ReadonlyMap<string, Tally>): Standing[] {
  const standings: Standing[] = [];
  for (const [name, score] of boards.flatMap((board) => [...board]).sort((a, b) => b[1] - a[1])) {
    const above = standings.at(-1);
    const { won = 0, drawn = 0, lost = 0 } = tallies.get(name) ?? {};
    standings.push({
      rank: above?.score === score ? above.rank : standings.length + 1,
      name,
      score,
      won,
      drawn,
      lost,
    });
  }
  return standings;
}
