// What stands on a square, as shapes. Lengths are in dots: a character is one dot wide and two tall.
import type { Side } from '../../core/engine/board.js';
import type { BoardColour } from '../theme.js';
import {
  box,
  diamond,
  disc,
  grown,
  mirrored,
  moved,
  outline,
  rod,
  type Shape,
  star,
  union,
} from './shapes.js';
import type { Figure } from './tile.js';

export interface Layer {
  readonly shape: Shape;
  readonly colour: BoardColour;
}

export interface Picture {
  /** From the back to the front. */
  readonly layers: readonly Layer[];
  /** The colours of the characters that label it. */
  readonly label?: { readonly ink: BoardColour; readonly paper: BoardColour };
  /** Whether the label is the tile's whole face, glyph and all, because the shape alone says too little. */
  readonly showsFace?: boolean;
}

/** The least heights of a square that can show a solid figure, one with points, and a small mark. */
const SOLID_HEIGHT = 4;
const POINTED_HEIGHT = 6;
const MARK_HEIGHT = 8;
/** In a square of fewer rows than this, a star is drawn as text. */
export const SMALLEST_PICTURE_ROWS = POINTED_HEIGHT / 2;

/** `colour` is the tile's ink. Undefined if the figure would be a blur at this size, and so is better as text. */
export function pictureOf(
  figure: Figure,
  colour: BoardColour,
  width: number,
  height: number,
): Picture | undefined {
  const radius = height / 2;
  switch (figure.kind) {
    case 'wall':
      // In one line, a joint would take half the wall: the square's own colour is enough.
      return height < SOLID_HEIGHT ? { layers: [] } : wall(width, height);
    case 'piece':
      return height < SOLID_HEIGHT
        ? undefined
        : labelled(pieceShape(figure.side, radius), `${figure.side}Piece`, 'white');
    case 'mine':
      return height < SOLID_HEIGHT ? undefined : mine(radius);
    case 'blast':
      return height < SOLID_HEIGHT ? undefined : blast(radius);
    case 'star':
      return height < POINTED_HEIGHT ? undefined : labelled(starShape(figure.value, radius), colour, 'black');
    case 'warning':
      return height < POINTED_HEIGHT ? undefined : labelled(triangle(radius), 'warning', 'white');
    case 'sparkle':
      return height < MARK_HEIGHT
        ? undefined
        : { layers: [{ shape: onDot(star(4, 0.8 * radius, 0.36 * radius)), colour }] };
    case 'trail': {
      // From edge to edge, since a mark in the middle of a square looks like something to take.
      const shape = figure.isAcross ? onDot(box(width, 0.5)) : box(0.5, height);
      return height < SOLID_HEIGHT ? undefined : { layers: [{ shape, colour: `${figure.side}Trail` }] };
    }
  }
}

function labelled(shape: Shape, paper: BoardColour, ink: BoardColour): Picture {
  return { layers: [{ shape, colour: paper }], label: { ink, paper } };
}

/** A mark in each corner. */
export function cursorShape(width: number, height: number): Shape {
  const arm = height < POINTED_HEIGHT ? 1 : Math.round(height / 4);
  const frame = outline(box(width / 2, height / 2), 1);
  return (x, y) => Math.max(frame(x, y), width / 2 - arm - Math.abs(x), height / 2 - arm - Math.abs(y));
}

/** As large as the square, whose corners it leaves to the cursor. */
export function ringShape(height: number): Shape {
  return disc(height / 2 + (height < 10 ? 0.5 : 0.2));
}

/** The middle of a square lies between two rows of dots, where a thin level line would be smeared over both. */
function onDot(shape: Shape): Shape {
  return moved(shape, 0, 0.5);
}

function starShape(value: number, radius: number): Shape {
  const outer = radius * (0.58 + 0.075 * value) + 0.55;
  // Sharp tips would fade out, so a smaller star is grown to size.
  const blunt = grown(star(5, outer - 0.6, 0.5 * outer - 0.3), 0.3);
  // A star reaches further above its centre than below it.
  return moved(blunt, 0, 0.1 * outer);
}

function pieceShape(side: Side, radius: number): Shape {
  return side === 'blue' ? disc(0.84 * radius + 0.42) : diamond(radius + 0.4, radius + 0.1);
}

function triangle(radius: number): Shape {
  // The base lies on the edge of a row of dots, which keeps it sharp.
  const base = Math.round(0.45 * radius);
  const inner = 0.3 * radius + 0.55;
  return moved(star(3, 2 * inner, inner), 0, base - inner);
}

function mine(radius: number): Picture {
  // Spikes of one dot would read as a chequered box.
  if (2 * radius < POINTED_HEIGHT) return { ...labelled(disc(2.1), 'mineShell', 'white'), showsFace: true };
  const [spikes, shell] = mineShapes(radius);
  return {
    layers: [
      { shape: spikes, colour: 'mine' },
      { shape: shell, colour: 'mineShell' },
    ],
    label: { ink: 'white', paper: 'mineShell' },
  };
}

/** Eight spikes, or six where the label takes up most of the square. */
function mineShapes(radius: number): [spikes: Shape, shell: Shape] {
  if (2 * radius < MARK_HEIGHT)
    return [mirrored(union(rod(0, radius, 1), moved(rod(1.9, 1.9, 0.9), 0.5, 0))), disc(2.2)];
  const reach = radius - 0.5;
  const slant = 0.74 * reach;
  const spikes = mirrored(union(rod(reach, 0, 1), rod(0, reach, 1), rod(slant, slant, 0.9)));
  return [onDot(spikes), onDot(disc(0.62 * radius + 0.1))];
}

function blast(radius: number): Picture {
  return {
    layers: [
      { shape: star(8, 1.5 * radius, 0.85 * radius), colour: 'warning' },
      { shape: star(8, 1.1 * radius, 0.6 * radius), colour: 'blast' },
    ],
    label: { ink: 'black', paper: 'blast' },
  };
}

/** Courses of bricks that fill the square, so that walls side by side join up. */
function wall(width: number, height: number): Picture {
  const courses = height < POINTED_HEIGHT ? 1 : height < 10 ? 2 : 3;
  const topOf = (course: number): number => Math.round((course * height) / courses) - height / 2;
  const edge = (width - 1) / 2;
  const quarter = Math.round(width / 4);
  const endsOfBricks =
    width < 11
      ? [[edge], [0]]
      : [
          [0, edge],
          [-quarter, quarter],
        ];
  const joints = Array.from({ length: courses }, (_, course) => {
    const [top, bottom] = [topOf(course), topOf(course + 1)];
    const bed = moved(box(width, 0.5), 0, bottom - 0.5);
    const ends = endsOfBricks[course % 2].map((x) =>
      moved(box(0.5, (bottom - top) / 2), x, (top + bottom) / 2),
    );
    return union(bed, ...ends);
  });
  return { layers: [{ shape: union(...joints), colour: 'wallShade' }] };
}
