import { columnLetter, columnOf, rowOf, squareAt } from '../../engine/square.js';
import { type BoardGeometry, LEFT_MARGIN } from '../layout.js';
import type { Theme } from '../theme.js';
import type { Scene } from './scene.js';
import { drawTile, type Tile, tileOf } from './tiles.js';
import type { Viewport } from './viewport.js';

const NO_LABEL = ' '.repeat(LEFT_MARGIN);

/** The board's lines: letters along the top, numbers down the side, and arrows where it goes on out of view. */
export function drawBoard(
  scene: Scene,
  { left, top }: Viewport,
  geometry: BoardGeometry,
  theme: Theme,
): string[] {
  const { squareWidth, squareHeight, ruled, seamed, columns, rows } = geometry;
  const { glyphs, board } = theme;
  const size = scene.grid.length;
  const tiles = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => tileOf(scene, squareAt(left + column, top + row), theme)),
  );
  const rule = ruled ? board.sky.fill(board.gridLine.text(glyphs.down)) : '';
  const label = (text: string, lit: boolean): string => (lit ? theme.strong(text) : theme.muted(text));
  const more = (isMore: boolean, arrow: string): string => (isMore ? theme.gold(arrow) : ' ');

  const gap = ' '.repeat((squareWidth - 1) / 2);
  const letters = tiles[0].map((_, column) => {
    const lit = scene.cursor !== null && columnOf(scene.cursor) === left + column;
    return `${ruled ? ' ' : ''}${gap}${label(columnLetter(left + column), lit)}${gap}`;
  });
  const lines = [
    `  ${more(left > 0, glyphs.left)}${letters.join('')}${more(left + columns < size, glyphs.right)}`,
  ];

  const seam = (row: number): string =>
    NO_LABEL +
    (ruled ? gridLine(row, geometry, theme) : halves(tiles[row - 1], tiles[row], squareWidth, theme));
  const inner = squareHeight - Number(seamed);
  tiles.forEach((rowTiles, row) => {
    if (seamed) lines.push(seam(row));
    const lit = scene.cursor !== null && rowOf(scene.cursor) === top + row;
    const edge =
      row === 0 ? more(top > 0, glyphs.up) : more(row === rows - 1 && top + rows < size, glyphs.below);
    const number = label(String(top + row + 1).padStart(2), lit) + edge;
    const drawn = rowTiles.map((tile) => drawTile(tile, squareWidth, inner, theme));
    for (let line = 0; line < inner; line++) {
      const margin = line === Math.floor((inner - 1) / 2) ? number : NO_LABEL;
      lines.push(margin + rule + drawn.map((tile) => tile[line]).join(rule) + rule);
    }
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
