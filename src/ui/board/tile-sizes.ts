import type { SquareSize } from '../layout.js';
import { FACE_WIDTH } from './faces.js';

/** The smallest size of square. */
const ONE_LINE: SquareSize = { squareWidth: FACE_WIDTH, squareHeight: 1, ruled: false, seamed: false };

/** The columns that so many tiles take side by side. */
export function widthOfTiles(columns: number, { squareWidth, ruled }: SquareSize): number {
  return columns * (squareWidth + Number(ruled)) + Number(ruled);
}

/** The lines that so many rows of tiles take. */
export function heightOfTiles(rows: number, { squareHeight, seamed }: SquareSize): number {
  return rows * squareHeight + Number(seamed);
}

/** The size itself if it fits, or else the largest below it that does, or else one line. */
export function shrunkToFit(size: SquareSize, fits: (size: SquareSize) => boolean): SquareSize {
  if (size.squareHeight === 1 || fits(size)) return size;
  const squareHeight = size.squareHeight - 1;
  if (squareHeight === 1) return ONE_LINE;
  const seamed = size.ruled || squareHeight % 2 === 0;
  return shrunkToFit({ squareWidth: 2 * squareHeight + 1, squareHeight, ruled: size.ruled, seamed }, fits);
}
