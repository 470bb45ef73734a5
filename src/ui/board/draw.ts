import { type Square, squareAt } from '../../core/engine/square.js';
import type { BoardGeometry, SquareSize } from '../layout.js';
import type { Theme } from '../theme.js';
import { drawLined } from './draw-lined.js';
import { drawTinted } from './draw-tinted.js';
import type { Scene } from './scene.js';
import { FACE_WIDTH, tileOf } from './tiles.js';
import type { Corner } from './viewport.js';

const ONE_LINE: SquareSize = { squareWidth: FACE_WIDTH, squareHeight: 1, ruled: false, seamed: false };

/** The lines of the squares that are in view. */
export function drawCells(
  scene: Scene,
  { left, top }: Corner,
  geometry: BoardGeometry,
  theme: Theme,
): string[] {
  const squares = Array.from({ length: geometry.rows }, (_, row) =>
    Array.from({ length: geometry.columns }, (_, column) => squareAt(left + column, top + row)),
  );
  return draw(scene, squares, geometry, theme);
}

/** One square at its smallest, as a sample. */
export function drawSample(scene: Scene, square: Square, theme: Theme): string[] {
  return draw(scene, [[square]], ONE_LINE, theme);
}

function draw(
  scene: Scene,
  squares: readonly (readonly Square[])[],
  size: SquareSize,
  theme: Theme,
): string[] {
  const tiles = squares.map((row) => row.map((square) => tileOf(scene, square, theme)));
  return theme.lined ? drawLined(tiles, size, theme) : drawTinted(tiles, size, scene.banner, theme);
}
