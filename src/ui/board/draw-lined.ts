// The board in 16 colours, in none or in ASCII: faces between grid lines.
import type { SquareSize } from '../layout.js';
import type { Theme } from '../theme.js';
import { FACE_WIDTH, faceOf, flatFill, type Tile } from './tiles.js';

export function drawLined(tiles: readonly (readonly Tile[])[], size: SquareSize, theme: Theme): string[] {
  const { squareWidth, squareHeight, ruled } = size;
  const { glyphs, board } = theme;
  const faint = (text: string): string => board.sky.fill(board.gridLine.text(text));
  const rule = ruled ? faint(glyphs.down) : '';
  const gridLine = ([first, joint, last]: string): string[] =>
    ruled ? [faint(first + tiles[0].map(() => glyphs.across.repeat(squareWidth)).join(joint) + last)] : [];
  const lines = tiles.flatMap((row, index) => {
    const drawn = row.map((tile) => drawTile(tile, squareWidth, squareHeight - Number(ruled), theme));
    return [
      ...gridLine(index === 0 ? glyphs.gridTop : glyphs.gridMiddle),
      ...drawn[0].map((_, line) => rule + drawn.map((tile) => tile[line]).join(rule) + rule),
    ];
  });
  return [...lines, ...gridLine(glyphs.gridBottom)];
}

/** The cursor is a frame round a tile tall enough for one, and otherwise brackets. */
function drawTile(
  tile: Tile,
  width: number,
  height: number,
  { board, glyphs, bold, ascii }: Theme,
): string[] {
  const isWall = tile.figure === 'wall';
  const pattern = isWall ? glyphs.wall : ' ';
  const isFramed = tile.hasCursor && height >= 3;
  const ink = isWall && !ascii && !tile.hasCursor ? 'wall' : tile.ink;
  const padding = pattern.repeat((width - FACE_WIDTH) / 2);
  const drawLine = (line: number): string => {
    const inside =
      line === Math.floor((height - 1) / 2)
        ? padding + faceOf(tile, !isFramed) + padding
        : pattern.repeat(width);
    if (!isFramed) return board[ink].text(inside);
    const frame = board[isWall ? ink : 'white'].text;
    if (line > 0 && line < height - 1)
      return frame(glyphs.down) + board[ink].text(inside.slice(1, -1)) + frame(glyphs.down);
    const [left, , right] = line === 0 ? glyphs.gridTop : glyphs.gridBottom;
    return frame(left + glyphs.across.repeat(width - 2) + right);
  };
  return Array.from({ length: height }, (_, line) => board[flatFill(tile)].fill(bold(drawLine(line))));
}
