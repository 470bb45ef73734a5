// The board in 256 colours or more: tiles and figures of half blocks.
import { dotsOf, FONT_HEIGHT } from '../../core/text/block-font.js';
import type { SquareSize } from '../layout.js';
import type { Theme } from '../theme.js';
import { Canvas } from './canvas.js';
import { coloursOf, labelDots, pictureOf } from './figures.js';
import type { Scene } from './scene.js';
import { FACE_WIDTH, faceOf, flatFill, type Tile } from './tiles.js';

/** In dots. A square this tall frames the cursor, and has bricks in its walls. */
const TALL = 6;

interface Spot {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export function drawTinted(
  tiles: readonly (readonly Tile[])[],
  size: SquareSize,
  banner: Scene['banner'],
  theme: Theme,
): string[] {
  const { squareWidth: width, squareHeight, seamed } = size;
  const height = 2 * squareHeight;
  // Starting half a row down lets a square of even height have its face in the middle.
  const canvas = new Canvas(tiles[0].length * width, tiles.length * squareHeight + Number(seamed));
  tiles.forEach((row, y) => {
    for (const [x, tile] of row.entries())
      drawTile(canvas, tile, { left: x * width, top: y * height + Number(seamed), width, height });
  });
  if (banner) drawBanner(canvas, banner);
  return canvas.lines(theme);
}

function drawTile(canvas: Canvas, tile: Tile, spot: Spot): void {
  const { left, top, width, height } = spot;
  const isTall = height >= TALL;
  const faceLeft = left + (width - FACE_WIDTH) / 2;
  const faceLine = Math.floor((top + height / 2) / 2);
  const isPictured = drawFigure(canvas, tile, spot, faceLine);
  if (!isPictured) {
    canvas.fill(left, top, width, height, flatFill(tile));
    if (tile.figure === 'wall' && height > 2) drawBricks(canvas, spot);
    canvas.write(
      tile.figure === 'wall' ? '' : faceOf(tile, false),
      faceLeft,
      faceLine,
      tile.hasWarning && !tile.figure ? 'mine' : tile.ink,
    );
  }
  if (tile.hasWarning && tile.figure) canvas.write('!', faceLeft + FACE_WIDTH - 1, faceLine, 'white');
  if (tile.hasCursor && isTall) drawCorners(canvas, spot);
  else if (tile.hasCursor) canvas.write('[   ]', faceLeft, faceLine, 'white');
}

/** False if there is no picture of it at this size. */
function drawFigure(
  canvas: Canvas,
  tile: Tile,
  { left, top, width, height }: Spot,
  faceLine: number,
): boolean {
  const { figure } = tile;
  const picture = figure && pictureOf(figure, width, height);
  if (!picture) return false;
  const { rows, scale, labelAt: [labelLeft, labelTop] = [0, 0] } = picture;
  const label = picture.label ?? tile.label ?? '';
  const x = left + Math.floor((width - rows[0].length * scale) / 2);
  const y = top + Math.floor((height - rows.length * scale) / 2);
  const dots = labelDots(picture, label);
  const isUnderLabel = dots ? rows[labelTop + 2][labelLeft + 1] === '#' : label !== '';
  const { body, trim, ink } = coloursOf(figure, tile.ink, isUnderLabel, dots !== undefined);
  canvas.fill(left, top, width, height, tile.fill);
  canvas.stamp(rows, x, y, scale, (mark) => (mark === '#' ? body : mark === 'o' ? trim : undefined));
  if (dots)
    canvas.stamp(dots, x + labelLeft * scale, y + labelTop * scale, scale, (mark) =>
      mark === '#' ? ink : undefined,
    );
  else canvas.write(label, left + Math.floor((width - label.length) / 2), faceLine, ink);
  return true;
}

function drawBricks(canvas: Canvas, { left, top, width, height }: Spot): void {
  const course = height >= TALL ? height / (height > TALL && height % 3 === 0 ? 3 : 2) : height;
  for (let y = 0, row = 0; y < height; y += course, row++) {
    canvas.fill(left, top + y + course - 1, width, 1, 'wallJoint');
    if (height >= TALL)
      canvas.fill(left + (row % 2 === 0 ? width - 1 : (width - 1) / 2), top + y, 1, course, 'wallJoint');
  }
}

function drawCorners(canvas: Canvas, { left, top, width, height }: Spot): void {
  const arm = Math.max(2, Math.floor(width / 4));
  for (const [x, armLeft] of [
    [left, left],
    [left + width - 1, left + width - arm],
  ]) {
    for (const [y, armTop] of [
      [top, top],
      [top + height - 1, top + height - arm],
    ]) {
      canvas.fill(armLeft, y, arm, 1, 'cursor');
      canvas.fill(x, armTop, 1, arm, 'cursor');
    }
  }
}

function drawBanner(canvas: Canvas, { kind, wordings }: NonNullable<Scene['banner']>): void {
  for (const words of wordings) {
    const lines = words.map(dotsOf);
    if (!lines.every((line) => line !== undefined)) continue;
    const widest = Math.max(...lines.map((line) => line[0].length));
    const tallness = lines.length * (FONT_HEIGHT + 1) + 1;
    const scale = Math.floor(Math.min(canvas.width / (widest + 4), (1.2 * canvas.lineCount) / tallness));
    if (scale < 1) continue;
    const lineCount = Math.ceil((tallness * scale) / 2) + 1;
    const firstLine = Math.floor((canvas.lineCount - lineCount) / 2);
    canvas.fill(
      0,
      2 * firstLine,
      canvas.width,
      2 * lineCount,
      kind === 'solved' ? 'better' : kind === 'draw' ? 'wallJoint' : `${kind}Path`,
    );
    canvas.eraseLetters(0, firstLine, canvas.width, lineCount);
    lines.forEach((line, index) => {
      const left = Math.floor((canvas.width - line[0].length * scale) / 2);
      const top = 2 * firstLine + 1 + (1 + index * (FONT_HEIGHT + 1)) * scale;
      canvas.stamp(line, left, top, scale, (mark) =>
        mark === '#' ? (index === 0 ? 'white' : 'star') : undefined,
      );
    });
    return;
  }
}
