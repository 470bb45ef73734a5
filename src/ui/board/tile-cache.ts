import type { SquareSize } from '../layout.js';
import type { Theme } from '../theme.js';
import type { Tile } from './tiles.js';

/** Several times the kinds of tile that one game shows at one size. */
export const MOST_CACHED = 1000;

/** A cache that is emptied when it is full. */
export class BoundedCache<Value> {
  private readonly values = new Map<string, Value>();

  get(key: string, make: () => Value): Value {
    const known = this.values.get(key);
    if (known !== undefined) return known;
    if (this.values.size >= MOST_CACHED) this.values.clear();
    const made = make();
    this.values.set(key, made);
    return made;
  }
}

type DrawTile<Drawn> = (tile: Tile, size: SquareSize, theme: Theme) => Drawn;

/** Draws each kind of tile once for each size and theme. */
export function cachedByTile<Drawn>(draw: DrawTile<Drawn>): DrawTile<Drawn> {
  const caches = new WeakMap<Theme, BoundedCache<Drawn>>();
  return (tile, size, theme) => {
    const cache = caches.get(theme) ?? new BoundedCache<Drawn>();
    caches.set(theme, cache);
    // The face and the ink between them tell a figure's side and worth.
    const look = `${tile.fill} ${tile.ink} ${tile.face} ${tile.figure?.kind} ${tile.hasCursor} ${tile.hasWarning}`;
    const key = `${look} ${size.squareWidth} ${size.squareHeight} ${size.seamed} ${size.ruled}`;
    return cache.get(key, () => draw(tile, size, theme));
  };
}
