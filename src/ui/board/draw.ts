import { squareAt } from '../../engine/square.js';
import type { BoardGeometry } from '../layout.js';
import type { Theme } from '../theme.js';
import type { Scene } from './scene.js';
import { drawTile, type Tile, tileOf } from './tiles.js';
import type { Corner } from './viewport.js';

/** The lines of the squares that are in view. */
export function drawCells(
  scene: Scene,
  { left, top }: Corner,
  geometry: BoardGeometry,
  theme: Theme,
): string[] {
  const { squareWidth, squareHeight, ruled, seamed, columns, rows } = geometry;
  const { glyphs, board } = theme;
  const tiles = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => tileOf(scene, squareAt(left + column, top + row), theme)),
  );
  const rule = ruled ? board.sky.fill(board.gridLine.text(glyphs.down)) : '';
  const seam = (row: number): string =>
    ruled ? gridLine(row, geometry, theme) : halves(tiles[row - 1], tiles[row], squareWidth, theme);
  const inner = squareHeight - Number(seamed);
  const lines: string[] = [];
  tiles.forEach((rowTiles, row) => {
    if (seamed) lines.push(seam(row));
    const drawn = rowTiles.map((tile) => drawTile(tile, squareWidth, inner, theme));
    for (let line = 0; line < inner; line++)
      lines.push(rule + drawn.map((tile) => tile[line]).join(rule) + rule);
  });
  if (seamed) lines.push(seam(rows));
  return lines;
}

/** Half blocks let a tile be two rows tall and still have its face in the middle. */
function halves(
  above: Tile[] | undefined,
  below: Tile[] | undefined,
  width: number,
  { board }: Theme,
): string {
  const draw = ({ fill }: Tile, column: number): string => {
    const half = board[fill].text((below ? '▄' : '▀').repeat(width));
    return above && below ? board[above[column].fill].fill(half) : half;
  };
  return (below ?? above ?? []).map(draw).join('');
}

function gridLine(
  row: number,
  { squareWidth, columns, rows }: BoardGeometry,
  { glyphs, board }: Theme,
): string {
  const [first, joint, last] =
    row === 0 ? glyphs.gridTop : row === rows ? glyphs.gridBottom : glyphs.gridMiddle;
  const line = Array<string>(columns).fill(glyphs.across.repeat(squareWidth)).join(joint);
  return board.sky.fill(board.gridLine.text(first + line + last));
}
