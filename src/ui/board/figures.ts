import { dotsOf } from '../../core/text/block-font.js';
import type { BoardColour } from '../theme.js';
import type { Figure } from './tiles.js';

/** A figure in dots, two to a character's height. `#` is its body, `o` its trim, and a dot is see-through. */
export interface Picture {
  readonly rows: readonly string[];
  /** The left and top of its label in block letters. Without this, the label is ordinary text. */
  readonly labelAt?: readonly [number, number];
  /** In place of the tile's own. */
  readonly label?: string;
}

const picture = (rows: string, labelAt?: Picture['labelAt']): Picture => ({
  rows: rows.trim().split(/\s+/),
  labelAt,
});

const TINY: Partial<Record<Figure, Picture>> = {
  star5: { ...picture('.###. .###.'), label: '★5★' },
};

const SMALL: Partial<Record<Figure, Picture>> = {
  blue: picture('.###. ##### ##### .###.'),
  red: picture('#...# ##### ##### .###.'),
  mine: picture('o.o.o .###. .###. o.o.o'),
  star5: { ...picture('..... .###. .###. .....'), label: '★5★' },
};

const MIDDLING: Partial<Record<Figure, Picture>> = {
  blue: picture('..###.. .#####. ####### ####### .#####. ..###..'),
  red: picture('#.....# ##...## ####### ####### .#####. ...#...'),
  mine: picture('o..o..o ..###.. o#####o o#####o ..###.. o..o..o'),
  star4: picture('....... ...#... .#####. ..###.. ..#.#.. .......'),
  star5: picture('...#... ..###.. ####### .#####. .##.##. .#...#.'),
};

const LARGE: Partial<Record<Figure, Picture>> = {
  blue: picture(
    `..#####..
     .#######.
     #########
     #########
     #########
     .#######.
     ..#####..
     .........`,
    [3, 1],
  ),
  red: picture(
    `#.......#
     #########
     #########
     #########
     #########
     .#######.
     ..#####..
     ...###...`,
    [3, 2],
  ),
  mine: picture(
    `o...o...o
     .o.###.o.
     ..#####..
     o#######o
     o#######o
     ..#####..
     .o.###.o.
     o...o...o`,
  ),
  star1: picture(
    `.........
     .........
     .........
     ..#......
     .###.....
     .#.#.....
     .........
     .........`,
    [5, 2],
  ),
  star2: picture(
    `.........
     .........
     ..#......
     #####....
     .###.....
     .#.#.....
     .........
     .........`,
    [6, 2],
  ),
  star3: picture(
    `.........
     .........
     ..#......
     #####....
     .###.....
     .###.....
     .#.#.....
     .........`,
    [6, 2],
  ),
  star4: picture(
    `.........
     ....#....
     ...###...
     .#######.
     ..#####..
     ..#####..
     ..#####..
     ..#...#..`,
    [3, 2],
  ),
  star5: picture(
    `....#....
     ...###...
     #########
     .#######.
     ..#####..
     ..#####..
     .#######.
     .##...##.`,
    [3, 2],
  ),
  sparkle: picture(
    `.........
     ....#....
     ....#....
     ..##o##..
     ....#....
     ....#....
     .........
     .........`,
  ),
};

const LARGE_SIZE = { width: 9, height: 8 };

/** The picture for a square of this many dots, and how many times life size it is drawn. */
export function pictureOf(
  figure: Figure,
  width: number,
  height: number,
): (Picture & { scale: number }) | undefined {
  const scale = Math.floor(Math.min(width / LARGE_SIZE.width, height / LARGE_SIZE.height));
  const found = (scale > 0 ? LARGE : height >= 6 ? MIDDLING : height >= 4 ? SMALL : TINY)[figure];
  return found && { ...found, scale: Math.max(1, scale) };
}

/** The colours of a figure's body, its trim and its label. */
export function coloursOf(
  figure: Figure,
  ink: BoardColour,
  isUnderLabel: boolean,
  isLabelLarge: boolean,
): Record<'body' | 'trim' | 'ink', BoardColour> {
  if (figure === 'blue' || figure === 'red') return { body: `${figure}Piece`, trim: 'white', ink };
  if (figure === 'mine') return { body: 'mineShell', trim: 'mineSpike', ink: 'white' };
  if (!isUnderLabel) return { body: ink, trim: 'white', ink };
  // Dark block digits would look like holes in the star.
  return isLabelLarge
    ? { body: 'starDeep', trim: 'white', ink: 'white' }
    : { body: ink, trim: 'white', ink: 'black' };
}

/** The label in block letters, if the picture has a place that holds it. */
export function labelDots({ labelAt }: Picture, label = ''): string[] | undefined {
  return labelAt && label.length === 1 ? dotsOf(label) : undefined;
}
