// The board in 256 colours or more: tiles and figures of half blocks.
import type { SquareSize } from '../layout.js';
import type { Theme } from '../theme.js';
import { arrowLetters } from './arrow-letters.js';
import { arrowShape, SMALLEST_ARROW_ROWS } from './arrow-shapes.js';
import { BoundedCache } from './bounded-cache.js';
import { Canvas, type DotRow, type Letter, paintedLine, RESET } from './canvas.js';
import { FACE_WIDTH, leavesFree, RING } from './faces.js';
import { cursorShape, type Picture, pictureOf, ringShape, SMALLEST_PICTURE_ROWS } from './figures.js';
import { outline, type Shape, union } from './shapes.js';
import type { Tile } from './tile.js';
import { cachedByTile } from './tile-cache.js';

/** A row of dots that shares a line of text with the tile above or below. */
interface HalfLine {
  readonly dots: DotRow;
  /** Whether a figure covers each dot. */
  readonly covered: readonly boolean[];
  /** Of an arrow that crosses the seam. */
  readonly letters: readonly Letter[];
  /** Equal for equal half lines. */
  readonly key: string;
}

interface DrawnTile {
  /** The lines of text that it has to itself. */
  readonly lines: readonly string[];
  readonly top: HalfLine;
  readonly bottom: HalfLine;
}

/** In a square of fewer dots than this, a ring's rim would blur the star inside it. */
const RIMMED_HEIGHT = 10;
const NO_HALF_LINE: HalfLine = { dots: [], covered: [], letters: [], key: '' };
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
  return seams.get(`${upper.key}/${lower.key}/${theme.hasTrueColour}`, () => {
    const letters = lower.letters.map((letter, x) =>
      upper.covered[x] || lower.covered[x] ? undefined : letter,
    );
    // A letter has one colour behind it, which is that of its own square.
    const uppers = Array.from(lower.dots.length > 0 ? lower.dots : upper.dots, (dot, x) =>
      letters[x] ? dot : upper.dots[x],
    );
    return paintedLine(uppers, lower.dots, theme, letters);
  });
}

const drawTile = cachedByTile((tile, size, theme): DrawnTile => {
  const { squareWidth, squareHeight, seamed } = size;
  const { board } = theme;
  const canvas = new Canvas(squareWidth, 2 * squareHeight, board[tile.fill].rgb);
  // A square of even height starts half a line down, so that it too has a line of text through its middle.
  const firstRow = Number(seamed);
  const hasArrowShapes = squareHeight >= SMALLEST_ARROW_ROWS;
  // What a large arrow ends on shrinks a little, to leave room for the head.
  const inset = hasArrowShapes && tile.arrows.some(({ part }) => part === 'head') ? 2 : 0;
  const picture =
    tile.figure && pictureOf(tile.figure, tile.ink, canvas.width - inset, canvas.height - inset);
  const body = union(...(picture?.layers ?? []).map(({ shape }) => shape));
  if (squareHeight >= SMALLEST_PICTURE_ROWS) drawRing(canvas, tile, theme);
  for (const part of hasArrowShapes ? tile.arrows : [])
    canvas.draw(arrowShape(part, canvas.width, canvas.height, body), board[`${part.kind}Arrow`].rgb);
  // The cursor lies behind a figure so as not to cut into it, unless the figure fills the corners.
  const fillsCorners = tile.figure?.kind === 'wall' || tile.figure?.kind === 'mine';
  if (fillsCorners) drawFigure(canvas, tile, picture, theme);
  if (tile.hasCursor && squareHeight > 1)
    canvas.draw(cursorShape(canvas.width, canvas.height), board.cursor.rgb);
  if (!fillsCorners) drawFigure(canvas, tile, picture, theme);
  if (tile.hasCursor && squareHeight === 1) {
    canvas.write('[', 0, 0, board.black.rgb, board.cursor.rgb);
    canvas.write(']', FACE_WIDTH - 1, 0, board.black.rgb, board.cursor.rgb);
  }
  if (tile.hasWarning && tile.figure?.kind !== 'warning') {
    const badge = squareHeight < 5 ? '!' : ' ! ';
    canvas.write(badge, squareWidth - badge.length, firstRow, board.white.rgb, board.warning.rgb);
  }
  const onSeam = hasArrowShapes ? [] : writeArrows(canvas, tile, body, size, theme);
  const halfLine = (row: number, letters: readonly Letter[]): HalfLine => {
    const dots = canvas.rows[row];
    const covered = dots.map((_, x) => canvas.covers(body, x, row));
    return {
      dots,
      covered,
      letters,
      key: dots.join() + (tile.arrows.length > 0 ? JSON.stringify([covered, letters]) : ''),
    };
  };
  return {
    lines: canvas.lines(firstRow, theme),
    top: halfLine(0, onSeam),
    bottom: halfLine(canvas.height - 1, []),
  };
});

function drawRing(canvas: Canvas, { isRinged, threatenedBy }: Tile, { board }: Theme): void {
  if (!isRinged && !threatenedBy) return;
  const ring = ringShape(canvas.height);
  canvas.draw(ring, board[threatenedBy ? (`${threatenedBy}Threat` as const) : 'ringed'].rgb);
  if (canvas.height >= RIMMED_HEIGHT)
    canvas.draw(outline(ring, 1), board[threatenedBy ? (`${threatenedBy}Piece` as const) : 'ring'].rgb);
}

/** Writes them round the figure's `body`, and returns the letters that belong on the seam above. */
function writeArrows(canvas: Canvas, tile: Tile, body: Shape, size: SquareSize, theme: Theme): Letter[] {
  const rowOf = (line: number): number => Number(size.seamed) + 2 * line;
  const isTaken = (x: number, row: number): boolean =>
    canvas.covers(body, x, row) || canvas.covers(body, x, row + 1) || canvas.hasLetter(x, row);
  const isFree = (x: number, y: number): boolean =>
    y < 0 || (!isTaken(x, rowOf(y)) && (canvas.width > FACE_WIDTH || leavesFree(tile, x)));
  const onSeam: Letter[] = [];
  for (const { x, y, character, kind } of arrowLetters(tile.arrows, size, theme.glyphs, isFree)) {
    const ink = theme.board[`${kind}Arrow`].rgb;
    if (y < 0) onSeam[x] = { character, ink };
    else canvas.write(character, x, rowOf(y), ink, theme.board[tile.fill].rgb);
  }
  return onSeam;
}

function drawFigure(
  canvas: Canvas,
  tile: Tile,
  picture: Picture | undefined,
  { board, glyphs }: Theme,
): void {
  const { width, height } = canvas;
  const middleRow = height / 2 - 1;
  const leftOf = (text: string): number => Math.floor((width - text.length) / 2);
  if (!picture) {
    const text = tile.face.trim();
    const left = leftOf(tile.face) + tile.face.indexOf(text);
    // The palest stars would not show on a ring or a threat.
    const ink = tile.figure?.kind === 'star' && tile.paper ? 'gold' : tile.ink;
    canvas.write(text, left, middleRow, board[ink].rgb, tile.paper && board[tile.paper].rgb);
    return;
  }
  for (const { shape, colour } of picture.layers) canvas.draw(shape, board[colour].rgb);
  // A ring with no rim differs from the square only by its colour, so the label has one too.
  const hasRing = tile.isRinged && height < RIMMED_HEIGHT && tile.figure?.kind === 'star';
  const pair = tile.threatenedBy ? glyphs.threat : hasRing && RING;
  const label = picture.showsFace ? tile.face.trim() : pair ? pair[0] + tile.label + pair[1] : tile.label;
  if (picture.label && label) {
    const { ink, paper } = picture.label;
    canvas.write(label, leftOf(label), middleRow, board[ink].rgb, board[paper].rgb);
  }
}
