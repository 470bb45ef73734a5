import { columnOf, rowOf, type Square, squareAt } from '../../core/engine/square.js';
import { clamp } from '../../core/text/numbers.js';
import type { BoardGeometry } from '../layout.js';

const LOOK_AHEAD = 2;
const WHEEL_STEP = 2;

/** The first column and row of a board that are in view. */
export interface Corner {
  readonly left: number;
  readonly top: number;
}

/** Scrolls as little as it takes to show the square and, unless held `steady`, what lies just beyond. */
export function follow(
  { left, top }: Corner,
  square: Square,
  size: number,
  { columns, rows }: BoardGeometry,
  steady: boolean,
): Corner {
  const scroll = (first: number, wanted: number, shown: number): number => {
    const margin = steady ? 0 : Math.min(LOOK_AHEAD, Math.floor((shown - 1) / 2));
    return clamp(clamp(first, wanted + margin + 1 - shown, wanted - margin), 0, size - shown);
  };
  return { left: scroll(left, columnOf(square), columns), top: scroll(top, rowOf(square), rows) };
}

/** Where a turn of the wheel leads. On a board that scrolls only sideways, any turn goes sideways. */
export function panned({ left, top }: Corner, key: string, size: number, geometry: BoardGeometry): Corner {
  const step = key === 'wheel-up' || key === 'wheel-left' ? -WHEEL_STEP : WHEEL_STEP;
  const isSideways = key === 'wheel-left' || key === 'wheel-right' || geometry.rows >= size;
  return withinBoard(isSideways ? { left: left + step, top } : { left, top: top + step }, size, geometry);
}

export function withinBoard({ left, top }: Corner, size: number, { columns, rows }: BoardGeometry): Corner {
  return { left: clamp(left, 0, size - columns), top: clamp(top, 0, size - rows) };
}

/** The squares under a point of the cells: one, or more on the seam or line between them. */
export function squaresAt(x: number, y: number, { left, top }: Corner, geometry: BoardGeometry): Square[] {
  const { squareWidth, squareHeight, ruled, seamed } = geometry;
  const columns = spansAt(x, squareWidth + Number(ruled), ruled, geometry.columns);
  const rows = spansAt(y, squareHeight, seamed, geometry.rows);
  return rows.flatMap((row) => columns.map((column) => squareAt(left + column, top + row)));
}

function spansAt(offset: number, pitch: number, shared: boolean, count: number): number[] {
  const index = Math.floor(offset / pitch);
  const spans = shared && offset % pitch === 0 ? [index - 1, index] : [index];
  return spans.filter((each) => each >= 0 && each < count);
}
