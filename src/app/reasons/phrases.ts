// The phrases that the sentences about a reason share.
import { cellAt, type Grid, pointsOf, type Side } from '../../core/engine/board.js';
import { labelOf, type Players } from '../../core/engine/players.js';
import type { Move } from '../../core/engine/rules.js';
import { columnLetter, columnOf, rowOf, type Square } from '../../core/engine/square.js';

/** More stars than this are hard to follow by name. */
const MOST_NAMED = 2;

/** Whom a reason is told to. */
export interface Audience {
  readonly players: Players;
  /** The side to be called "you". */
  readonly you?: Side;
  /** Whether the worse move was really played, and is not just a tempting one. */
  readonly isPlayed?: boolean;
}

export function nameSide({ players, you }: Audience, side: Side): string {
  return side === you ? 'you' : labelOf(players, side);
}

/** "the 5 on d4", "e7 and f7", or "the stars on row 4". The square that the `hidden` move goes to is never named. */
export function nameStars(grid: Grid, stars: readonly Square[], hidden?: Pick<Move, 'from' | 'to'>): string {
  const worth = (star: Square): number => pointsOf(cellAt(grid, star));
  const named = stars.filter((star) => star !== hidden?.to).sort((a, b) => worth(b) - worth(a));
  if (hidden && named.length === 0) return `a ${worth(hidden.to)} ${lineAcross(hidden)}`;
  if (stars.length === 1) return `the ${worth(named[0])} on ${named[0]}`;
  if (named.length === stars.length && named.length <= MOST_NAMED) return named.join(' and ');
  const line = lineThrough(stars);
  return line ? `the stars on ${line}` : `the ${worth(named[0])} on ${named[0]} and more`;
}

/** The row or column that a move runs into. */
function lineAcross({ from, to }: Pick<Move, 'from' | 'to'>): string {
  return rowOf(from) === rowOf(to) ? `in column ${columnLetter(columnOf(to))}` : `on row ${rowOf(to) + 1}`;
}

/** "row 4" or "column d", if the squares are several and lie in one. */
export function lineThrough([first, ...others]: readonly Square[]): string | undefined {
  if (others.length === 0) return undefined;
  if (others.every((square) => rowOf(square) === rowOf(first))) return `row ${rowOf(first) + 1}`;
  const column = columnOf(first);
  return others.every((square) => columnOf(square) === column) ? `column ${columnLetter(column)}` : undefined;
}
