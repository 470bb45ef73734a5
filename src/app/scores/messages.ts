import { MONDAY_BONUS } from '../../core/scores/score-board.js';
import type { MondayBoard, Standing } from '../../core/scores/standings.js';
import { table } from '../../core/text/columns.js';
import { grouped } from '../../core/text/numbers.js';

export const NO_MONDAY_YET = `Nobody has played on a Monday yet. Those who do get ${MONDAY_BONUS} points at midnight.`;
export const FIRST_PLACE_IS_FREE = 'First place is free. Finish a game to take it.';

/** A heading line, then a line for each standing. */
export function scoreTable(standings: readonly Standing[]): string[] {
  if (standings.length === 0) return ['Nobody is on the board.'];
  const rows = [
    ['Rank', 'Name', 'Score', 'Won', 'Drawn', 'Lost'],
    ...standings.map(({ rank, name, score, won, drawn, lost }) =>
      [rank ?? '', name, grouped(score), won, drawn, lost].map(String),
    ),
  ];
  return table(
    rows,
    rows[0].map((heading) => (heading === 'Name' ? 'left' : 'right')),
  );
}

export function mondayHeading({ date, standings }: MondayBoard): string {
  const paid = standings.length > 0 && standings.every(({ bonus }) => bonus > 0);
  return `Monday ${date}: the ${MONDAY_BONUS}-point bonus ${paid ? 'is included' : 'comes at midnight'}`;
}
