import { squareAt } from '../../core/engine/square.js';
import type { BoardGeometry, SquareSize } from '../layout.js';
import type { Theme } from '../theme.js';
import { withBanner } from './banner.js';
import { drawLined } from './draw-lined.js';
import { drawTinted } from './draw-tinted.js';
import type { Scene } from './scene.js';
import type { Tile } from './tile.js';
import { widthOfTiles } from './tile-sizes.js';
import { tileOf } from './tiles.js';
import type { Corner } from './viewport.js';

/** The lines of the squares that are in view. */
export function drawCells(
  scene: Scene,
  { left, top }: Corner,
  geometry: BoardGeometry,
  theme: Theme,
): string[] {
  const tiles = Array.from({ length: geometry.rows }, (_, row) =>
    Array.from({ length: geometry.columns }, (_, column) =>
      tileOf(scene, squareAt(left + column, top + row), theme),
    ),
  );
  const lines = drawTiles(tiles, geometry, theme);
  return scene.banner && !theme.lined
    ? withBanner(lines, widthOfTiles(geometry.columns, geometry), scene.banner, theme)
    : lines;
}

/** Rows of tiles, all of one length, as lines of text. */
export function drawTiles(tiles: readonly (readonly Tile[])[], size: SquareSize, theme: Theme): string[] {
  return theme.lined ? drawLined(tiles, size, theme) : drawTinted(tiles, size, theme);
}
