import type { Ledger, Tally } from './ledger.js';
import { mondayAt } from './monday.js';
import {
  addPlayer,
  applyMondayBonus,
  createScoreBoard,
  MONDAY_BONUS,
  removePlayer,
  type ScoreBoard,
  updateScore,
} from './score-board.js';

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

export function allTimeStandings(ledger: Ledger, now: number): Standing[] {
  let board = createScoreBoard();
  for (const name of board.keys()) {
    if (ledger.find(name)?.name !== name) board = removePlayer(board, name);
  }
  for (const { name, points, mondays } of ledger.players) {
    const bonuses = [...mondays.values()].filter((monday) => monday.bonusAt <= now).length;
    board = addPlayer(board, name, points);
    if (bonuses > 0) board = updateScore(board, name, bonuses * MONDAY_BONUS);
  }
  return ranked(board, new Map(ledger.players.map((player) => [player.name, player])));
}

/** Today's board on a Monday, and otherwise the latest that was played on, if any was. */
export function mondayBoard(ledger: Ledger, now: number): MondayBoard | null {
  const date = mondayAt(now)?.date ?? ledger.lastMonday;
  if (!date) return null;
  const tallies = new Map<string, Tally>();
  let paid: ScoreBoard = new Map();
  let waiting: ScoreBoard = new Map();
  for (const { name, mondays } of ledger.players) {
    const tally = mondays.get(date);
    if (!tally) continue;
    tallies.set(name, tally);
    if (tally.bonusAt <= now) paid = addPlayer(paid, name, tally.points);
    else waiting = addPlayer(waiting, name, tally.points);
  }
  const standings = ranked(new Map([...applyMondayBonus(paid), ...waiting]), tallies);
  return {
    date,
    standings: standings.map((each) => ({ ...each, bonus: paid.has(each.name) ? MONDAY_BONUS : 0 })),
  };
}

function ranked(board: ScoreBoard, tallies: ReadonlyMap<string, Tally>): Standing[] {
  const standings: Standing[] = [];
  for (const [name, score] of [...board].sort((a, b) => b[1] - a[1])) {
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
