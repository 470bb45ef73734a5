// The board in 256 colours or more: tiles and figures of half blocks.
import type { SquareSize } from '../layout.js';
import type { Theme } from '../theme.js';
import { BoundedCache } from './bounded-cache.js';
import { Canvas, type DotRow, paintedLine, RESET } from './canvas.js';
import { cursorShape, pictureOf } from './figures.js';
import { cachedByTile } from './tile-cache.js';
import { FACE_WIDTH, type Tile } from './tiles.js';

/** A row of dots that shares a line of text with the tile above or below. */
interface HalfLine {
  readonly dots: DotRow;
  /** Equal for equal dots. */
  readonly key: string;
}

interface DrawnTile {
  /** The lines of text that it has to itself. */
  readonly lines: readonly string[];
  readonly top: HalfLine;
  readonly bottom: HalfLine;
}

const NO_HALF_LINE: HalfLine = { dots: [], key: '' };
const seams = new BoundedCache<string>();

export function drawTinted(tiles: readonly (readonly Tile[])[], size: SquareSize, theme: Theme): string[] {
  const rows = tiles.map((row) => row.map((tile) => drawTile(tile, size, theme)));
  const seamAbove = (y: number): string[] =>
    size.seamed
      ? [rows[0].map((_, x) => drawSeam(rows[y - 1]?.[x].bottom, rows[y]?.[x].top, theme)).join('')]
      : [];
  const lines = rows.flatMap((row, y) => [
    ...seamAbove(y),
    ...row[0].lines.map((_, line) => row.map((tile) => tile.lines[line]).join('')),
  ]);
  return [...lines, ...seamAbove(rows.length)].map((line) => line + RESET);
}

function drawSeam(upper = NO_HALF_LINE, lower = NO_HALF_LINE, theme: Theme): string {
  return seams.get(`${upper.key}/${lower.key}/${theme.hasTrueColour}`, () =>
    paintedLine(upper.dots, lower.dots, theme),
  );
}

const drawTile = cachedByTile((tile, { squareWidth, squareHeight, seamed }, theme): DrawnTile => {
  const { board } = theme;
  const canvas = new Canvas(squareWidth, 2 * squareHeight, board[tile.fill].rgb);
  // A square of even height starts half a line down, so that it too has a line of text through its middle.
  const firstRow = Number(seamed);
  // The cursor lies behind a figure so as not to cut into it, unless the figure fills the corners.
  const fillsCorners = tile.figure?.kind === 'wall' || tile.figure?.kind === 'mine';
  if (fillsCorners) drawFigure(canvas, tile, theme);
  if (tile.hasCursor && squareHeight > 1)
    canvas.draw(cursorShape(canvas.width, canvas.height), board.cursor.rgb);
  if (!fillsCorners) drawFigure(canvas, tile, theme);
  if (tile.hasCursor && squareHeight === 1) {
    canvas.write('[', 0, 0, board.black.rgb, board.cursor.rgb);
    canvas.write(']', FACE_WIDTH - 1, 0, board.black.rgb, board.cursor.rgb);
  }
  if (tile.hasWarning && tile.figure?.kind !== 'warning') {
    const badge = squareHeight < 5 ? '!' : ' ! ';
    canvas.write(badge, squareWidth - badge.length, firstRow, board.white.rgb, board.warning.rgb);
  }
  const halfLine = (dots: DotRow): HalfLine => ({ dots, key: dots.join() });
  return {
    lines: canvas.lines(firstRow, theme),
    top: halfLine(canvas.rows[0]),
    bottom: halfLine(canvas.rows[canvas.height - 1]),
  };
});

function drawFigure(canvas: Canvas, tile: Tile, { board }: Theme): void {
  const { width, height } = canvas;
  const middleRow = height / 2 - 1;
  const leftOf = (text: string): number => Math.floor((width - text.length) / 2);
  const picture = tile.figure && pictureOf(tile.figure, tile.ink, width, height);
  if (!picture) {
    const text = tile.face.trim();
    const left = leftOf(tile.face) + tile.face.indexOf(text);
    canvas.write(text, left, middleRow, board[tile.ink].rgb, tile.paper && board[tile.paper].rgb);
    return;
  }
  for (const { shape, colour } of picture.layers) canvas.draw(shape, board[colour].rgb);
  const label = picture.showsFace ? tile.face.trim() : tile.label;
  if (picture.label && label) {
    const { ink, paper } = picture.label;
    canvas.write(label, leftOf(label), middleRow, board[ink].rgb, board[paper].rgb);
  }
}
