import type { Ledger, Totals } from './ledger.js';
import { mondayAt } from './monday.js';
import { applyMondayBonus, MONDAY_BONUS, type ScoreBoard, updateScore } from './score-board.js';

export interface Standing {
  /** Equal scores share a rank. The legend, who was on the board before any game, has none. */
  readonly rank: number | null;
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
  const { players } = ledger;
  let board: ScoreBoard = new Map(
    players.map(({ name, points, mondays }) => {
      const bonuses = [...mondays.values()].filter((monday) => monday.bonusAt <= now).length;
      return [name, points + bonuses * MONDAY_BONUS];
    }),
  );
  for (const [name, score] of ledger.opening) board = updateScore(board, name, score);
  return ranked(ledger, board, new Map(players.map((player) => [player.name, player])));
}

/** Today's board on a Monday, and otherwise the latest that was played on, if any was. */
export function mondayBoard(ledger: Ledger, now: number): MondayBoard | null {
  const date = mondayAt(now)?.date ?? ledger.lastMonday;
  if (!date) return null;
  const totals = ledger.players.flatMap(({ name, mondays }) => {
    const total = mondays.get(date);
    return total ? [[name, total] as const] : [];
  });
  const boardOf = (some: typeof totals): ScoreBoard =>
    new Map(some.map(([name, { points }]) => [name, points]));
  // Midnight comes sooner for those who played in another time zone.
  const paid = applyMondayBonus(boardOf(totals.filter(([, { bonusAt }]) => bonusAt <= now)));
  const standings = ranked(ledger, new Map([...boardOf(totals), ...paid]), new Map(totals));
  return {
    date,
    standings: standings.map((each) => ({ ...each, bonus: paid.has(each.name) ? MONDAY_BONUS : 0 })),
  };
}

function ranked({ opening }: Ledger, board: ScoreBoard, totals: ReadonlyMap<string, Totals>): Standing[] {
  const unranked = Array.from(board, ([name, score]) => {
    const { won = 0, drawn = 0, lost = 0 } = totals.get(name) ?? {};
    return { rank: opening.has(name) ? null : 0, name, score, won, drawn, lost };
  });
  return rankedBy('score', unranked);
}

/** The legend comes first, and is counted in nobody's place. Equals share a rank, and stay in the order given. */
export function rankedBy<T extends Standing>(measure: 'score' | 'won', standings: readonly T[]): T[] {
  const sorted: T[] = [];
  for (const standing of standings
    .filter((each) => !isLegend(each))
    .toSorted((a, b) => b[measure] - a[measure])) {
    const above = sorted.at(-1);
    sorted.push({
      ...standing,
      rank: above?.[measure] === standing[measure] ? above.rank : sorted.length + 1,
    });
  }
  return [...standings.filter(isLegend), ...sorted];
}

export function isLegend({ rank }: Standing): boolean {
  return rank === null;
}
