import type { SquareSize } from '../layout.js';
import type { Theme } from '../theme.js';
import { BoundedCache } from './bounded-cache.js';
import type { Tile } from './tile.js';

type DrawTile<Drawn> = (tile: Tile, size: SquareSize, theme: Theme) => Drawn;

/** Empty for most tiles, whose keys are built in every frame. */
function overlayKeyOf({ isRinged, threatenedBy, arrows }: Tile): string {
  return isRinged || threatenedBy || arrows.length > 0
    ? JSON.stringify([isRinged, threatenedBy, arrows])
    : '';
}

/** Draws each kind of tile once for each size and theme. */
export function cachedByTile<Drawn>(draw: DrawTile<Drawn>): DrawTile<Drawn> {
  const caches = new WeakMap<Theme, BoundedCache<Drawn>>();
  return (tile, size, theme) => {
    const cache = caches.get(theme) ?? new BoundedCache<Drawn>();
    caches.set(theme, cache);
    // The face and the ink between them tell a figure's side and worth.
    const look = `${tile.fill} ${tile.ink} ${tile.face} ${tile.figure?.kind} ${tile.hasCursor} ${tile.hasWarning}`;
    const key = `${look}${overlayKeyOf(tile)} ${size.squareWidth} ${size.squareHeight} ${size.seamed} ${size.ruled}`;
    return cache.get(key, () => draw(tile, size, theme));
  };
}
