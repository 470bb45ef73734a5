import type { ReactElement } from 'react';
import { DEFAULT_SIZE } from '../../core/engine/board.js';
import { type GameRecord, positionAfter } from '../../core/engine/record.js';
import { squareAt } from '../../core/engine/square.js';
import type { Size } from '../components/room.js';
import { useTheme } from '../contexts.js';
import type { SquareSize } from '../layout.js';
import type { Theme } from '../theme.js';
import { Cells } from './cells.js';
import { drawTiles } from './draw.js';
import { stillScene } from './scene.js';
import type { Tile } from './tile.js';
import { heightOfTiles, shrunkToFit, widthOfTiles } from './tile-sizes.js';
import { tileOf } from './tiles.js';

/** The largest squares at which a board of this size fits the room, or else the smallest. */
function previewSquare(size: number, { width, height }: Size, lined: boolean): SquareSize {
  return shrunkToFit(
    { squareWidth: 13, squareHeight: 6, ruled: lined, seamed: true },
    (square) => widthOfTiles(size, square) <= width && heightOfTiles(size, square) <= height,
  );
}

/** The columns to keep for boards: those of a usual one, so that the page keeps still as they change. 0 if none fit. */
export function previewWidth(room: Size, lined: boolean): number {
  const width = widthOfTiles(DEFAULT_SIZE, previewSquare(DEFAULT_SIZE, room, lined));
  return width <= room.width ? width : 0;
}

/** A game's whole board as it stands, to be looked at: in tiles, or else in miniature, or else not at all. */
export function Preview({ record, room }: { record: GameRecord; room: Size }): ReactElement | null {
  const theme = useTheme();
  const scene = stillScene(positionAfter(record), record.moves.at(-1));
  const size = scene.grid.length;
  const scale = [2, 1].find((each) => each * size <= Math.min(room.height, room.width / 2));
  if (!scale) return null;
  const tiles = scene.grid.map((cells, row) =>
    cells.map((_, column) => tileOf(scene, squareAt(column, row), theme)),
  );
  const square = previewSquare(size, room, theme.lined);
  if (square.squareHeight > 1)
    return <Cells lines={drawTiles(tiles, square, theme)} width={widthOfTiles(size, square)} />;
  const lines = tiles.flatMap((row) =>
    Array.from({ length: scale }, (_, line) =>
      row.map((tile) => miniatureOf(tile, scale, line, theme)).join(''),
    ),
  );
  return <Cells lines={lines} width={2 * scale * size} />;
}

/** One line of a square that is `scale` rows high and twice as many columns wide. */
function miniatureOf(
  { figure, label, ink, paper, fill }: Tile,
  scale: number,
  line: number,
  theme: Theme,
): string {
  const { board, glyphs, tinted } = theme;
  const worth = scale > 1 ? label?.replace('-', '') : '';
  const marks: Partial<Record<string, string>> = {
    piece: label,
    star: glyphs.star + worth,
    mine: glyphs.blast + worth,
    blast: glyphs.blast,
  };
  const mark = line > 0 ? '' : (marks[figure?.kind ?? ''] ?? (tinted ? '' : glyphs.dot));
  const text =
    figure?.kind === 'wall'
      ? glyphs.wall.repeat(2 * scale)
      : (' '.repeat(scale - 1) + mark).padEnd(2 * scale);
  return board[paper ?? fill].fill(board[ink].text(text));
}
