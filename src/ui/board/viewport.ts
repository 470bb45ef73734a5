import { columnOf, rowOf, type Square, squareAt } from '../../engine/square.js';
import { clamp } from '../../text/numbers.js';
import { type BoardGeometry, LEFT_MARGIN } from '../layout.js';

const LOOK_AHEAD = 2;

/** The part of a board that is in view. */
export class Viewport {
  left = 0;
  top = 0;
  /** Set while the mouse leads: scrolling early would pull the square out from under it. */
  steady = false;

  /** Scrolls as little as it takes to show the square and what lies just beyond. */
  follow(square: Square, size: number, { columns, rows }: BoardGeometry): void {
    const scroll = (first: number, wanted: number, shown: number): number => {
      const margin = this.steady ? 0 : Math.min(LOOK_AHEAD, Math.floor((shown - 1) / 2));
      return clamp(clamp(first, wanted + margin + 1 - shown, wanted - margin), 0, size - shown);
    };
    this.left = scroll(this.left, columnOf(square), columns);
    this.top = scroll(this.top, rowOf(square), rows);
  }

  /** The squares under a point of the drawn board: one, or two on the seam or line between them. */
  squaresAt(x: number, y: number, geometry: BoardGeometry): Square[] {
    const { squareWidth, squareHeight, ruled, seamed } = geometry;
    const columns = spansAt(x - LEFT_MARGIN, squareWidth + Number(ruled), ruled, geometry.columns);
    const rows = spansAt(y - 1, squareHeight, seamed, geometry.rows);
    return rows.flatMap((row) => columns.map((column) => squareAt(this.left + column, this.top + row)));
  }
}

function spansAt(offset: number, pitch: number, shared: boolean, count: number): number[] {
  const index = Math.floor(offset / pitch);
  const spans = shared && offset % pitch === 0 ? [index - 1, index] : [index];
  return spans.filter((each) => each >= 0 && each < count);
}
