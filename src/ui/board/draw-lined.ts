// The board in 16 colours, in none or in ASCII: faces between grid lines.
import type { SquareSize } from '../layout.js';
import type { BoardColour, Theme } from '../theme.js';
import { arrowLetters } from './arrow-letters.js';
import { FACE_WIDTH, leavesFree } from './faces.js';
import type { Tile } from './tile.js';
import { cachedByTile } from './tile-cache.js';

interface InkedCharacter {
  readonly character: string;
  readonly ink: BoardColour;
  /** If not the tile's. */
  readonly paper?: BoardColour;
}

/** A tile with the grid lines above it and to its left, which an arrow may cross. */
interface DrawnTile {
  readonly top: string;
  readonly lines: readonly string[];
}

export function drawLined(tiles: readonly (readonly Tile[])[], size: SquareSize, theme: Theme): string[] {
  const { squareWidth, ruled } = size;
  const { glyphs, board } = theme;
  const faint = (text: string): string => board.empty.fill(board.gridLine.text(text));
  const rule = ruled ? faint(glyphs.down) : '';
  const gridLine = ([first, joint, last]: string, tops: readonly string[]): string[] =>
    ruled ? [faint(first) + tops.join(faint(joint)) + faint(last)] : [];
  const lines = tiles.flatMap((row, index) => {
    const drawn = row.map((tile) => drawTile(tile, size, theme));
    const tops = drawn.map(({ top }) => top);
    return [
      ...gridLine(index === 0 ? glyphs.gridTop : glyphs.gridMiddle, tops),
      ...drawn[0].lines.map((_, line) => drawn.map((tile) => tile.lines[line]).join('') + rule),
    ];
  });
  const bottoms = tiles[0].map(() => faint(glyphs.across.repeat(squareWidth)));
  return [...lines, ...gridLine(glyphs.gridBottom, bottoms)];
}

const drawTile = cachedByTile((tile, size, theme): DrawnTile => {
  const { board, glyphs, bold } = theme;
  const { squareWidth: width, ruled } = size;
  const inside = insideOf(tile, width, size.squareHeight - Number(ruled), theme);
  const top = lettersOf(glyphs.across.repeat(width), 'gridLine');
  const left = lettersOf(glyphs.down.repeat(inside.length), 'gridLine');
  const isFree = (x: number, y: number): boolean =>
    x < 0 ||
    y < 0 ||
    (inside[y][x].character === ' ' &&
      (y !== middleOf(inside.length) || leavesFree(tile, x - (width - FACE_WIDTH) / 2)));
  for (const { x, y, character, kind } of arrowLetters(tile.arrows, size, glyphs, isFree)) {
    const letter = { character, ink: `${kind}Arrow`, paper: tile.fill } as const;
    if (x < 0) left[y] = letter;
    else (y < 0 ? top : inside[y])[x] = letter;
  }
  const onGrid = (letters: readonly InkedCharacter[]): string =>
    ruled ? painted(letters, (text, { ink }) => board.empty.fill(board[ink].text(text))) : '';
  const onTile = (letters: readonly InkedCharacter[]): string =>
    painted(letters, (text, { ink, paper }) =>
      board[paper ?? tile.paper ?? tile.fill].fill(bold(board[ink].text(text))),
    );
  return { top: onGrid(top), lines: inside.map((letters, y) => onGrid([left[y]]) + onTile(letters)) };
});

const middleOf = (height: number): number => Math.floor((height - 1) / 2);
const lettersOf = (text: string, ink: BoardColour): InkedCharacter[] =>
  [...text].map((character) => ({ character, ink }));

/** Paints each run of one ink at once, which saves colour codes. */
function painted(
  letters: readonly InkedCharacter[],
  paint: (text: string, first: InkedCharacter) => string,
): string {
  const starts = [...letters.keys()].filter((at) => letters[at].ink !== letters[at - 1]?.ink);
  const text = letters.map(({ character }) => character).join('');
  return starts.map((at, run) => paint(text.slice(at, starts[run + 1]), letters[at])).join('');
}

/** The cursor is a frame round a tile tall enough for one, and otherwise brackets. */
function insideOf(tile: Tile, width: number, height: number, { glyphs }: Theme): InkedCharacter[][] {
  const isWall = tile.figure?.kind === 'wall';
  const pattern = isWall ? glyphs.wall : ' ';
  const isFramed = tile.hasCursor && height >= 3;
  const ink = isWall && tile.hasCursor ? 'white' : tile.ink;
  const padding = pattern.repeat((width - FACE_WIDTH) / 2);
  return Array.from({ length: height }, (_, line) => {
    const text =
      line === middleOf(height)
        ? padding + markedFace(tile, tile.hasCursor && !isFramed) + padding
        : pattern.repeat(width);
    if (!isFramed) return lettersOf(text, ink);
    const side = lettersOf(glyphs.down, 'white');
    if (line > 0 && line < height - 1) return [...side, ...lettersOf(text.slice(1, -1), ink), ...side];
    const [left, , right] = line === 0 ? glyphs.gridTop : glyphs.gridBottom;
    return lettersOf(left + glyphs.across.repeat(width - 2) + right, 'white');
  });
}

function markedFace({ face, hasWarning, figure }: Tile, isBracketed: boolean): string {
  const warned = hasWarning && figure?.kind !== 'warning' ? `${face.slice(0, -1)}!` : face;
  return isBracketed ? `[${warned.slice(1, -1)}]` : warned;
}
