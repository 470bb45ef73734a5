// The board in 16 colours, in none or in ASCII: faces between grid lines.
import type { SquareSize } from '../layout.js';
import type { Theme } from '../theme.js';
import { cachedByTile } from './tile-cache.js';
import { FACE_WIDTH, type Tile } from './tiles.js';

export function drawLined(tiles: readonly (readonly Tile[])[], size: SquareSize, theme: Theme): string[] {
  const { squareWidth, ruled } = size;
  const { glyphs, board } = theme;
  const faint = (text: string): string => board.empty.fill(board.gridLine.text(text));
  const rule = ruled ? faint(glyphs.down) : '';
  const gridLine = ([first, joint, last]: string): string[] =>
    ruled ? [faint(first + tiles[0].map(() => glyphs.across.repeat(squareWidth)).join(joint) + last)] : [];
  const lines = tiles.flatMap((row, index) => {
    const drawn = row.map((tile) => drawTile(tile, size, theme));
    return [
      ...gridLine(index === 0 ? glyphs.gridTop : glyphs.gridMiddle),
      ...drawn[0].map((_, line) => rule + drawn.map((tile) => tile[line]).join(rule) + rule),
    ];
  });
  return [...lines, ...gridLine(glyphs.gridBottom)];
}

/** The cursor is a frame round a tile tall enough for one, and otherwise brackets. */
const drawTile = cachedByTile((tile, { squareWidth: width, squareHeight, ruled }, theme): string[] => {
  const { board, glyphs, bold } = theme;
  const height = squareHeight - Number(ruled);
  const isWall = tile.figure?.kind === 'wall';
  const pattern = isWall ? glyphs.wall : ' ';
  const isFramed = tile.hasCursor && height >= 3;
  const ink = board[isWall && tile.hasCursor ? 'white' : tile.ink].text;
  const frame = board.white.text;
  const padding = pattern.repeat((width - FACE_WIDTH) / 2);
  const drawLine = (line: number): string => {
    const inside =
      line === Math.floor((height - 1) / 2)
        ? padding + markedFace(tile, tile.hasCursor && !isFramed) + padding
        : pattern.repeat(width);
    if (!isFramed) return ink(inside);
    if (line > 0 && line < height - 1)
      return frame(glyphs.down) + ink(inside.slice(1, -1)) + frame(glyphs.down);
    const [left, , right] = line === 0 ? glyphs.gridTop : glyphs.gridBottom;
    return frame(left + glyphs.across.repeat(width - 2) + right);
  };
  return Array.from({ length: height }, (_, line) =>
    board[tile.paper ?? tile.fill].fill(bold(drawLine(line))),
  );
});

function markedFace({ face, hasWarning, figure }: Tile, isBracketed: boolean): string {
  const warned = hasWarning && figure?.kind !== 'warning' ? `${face.slice(0, -1)}!` : face;
  return isBracketed ? `[${warned.slice(1, -1)}]` : warned;
}
