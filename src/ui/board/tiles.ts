import { cellAt, otherSide, SIDES, type Side } from '../../core/engine/board.js';
import { columnOf, rowOf, type Square } from '../../core/engine/square.js';
import { PIECE_LETTERS } from '../../core/notation/cells.js';
import { signed } from '../../core/text/numbers.js';
import type { BoardColour, Theme } from '../theme.js';
import type { Scene } from './scene.js';

export const FACE_WIDTH = 5;

/** What stands on a square, for sizes that have room to picture it. */
export type Figure = Side | 'wall' | 'mine' | 'blast' | 'sparkle' | `star${number}`;

/** How one square looks, at any size. */
export interface Tile {
  readonly fill: BoardColour;
  readonly ink: BoardColour;
  /** Five columns that tell it all, without colour or a figure. */
  readonly face: string;
  readonly figure?: Figure;
  /** What is written on the figure. */
  readonly label?: string;
  readonly hasWarning?: boolean;
  readonly hasCursor?: boolean;
}

const PIECE_SIDES = { blue: '()', red: '<>' };

export function tileOf(scene: Scene, square: Square, theme: Theme): Tile {
  const ground = fillOf(scene, square);
  const { fill, ink, face, figure, label } =
    standingOn(scene, square, ground, theme) ?? lyingOn(scene, square, ground, theme);
  return {
    fill,
    ink,
    face,
    figure,
    label,
    hasCursor: square === scene.cursor,
    hasWarning: scene.warnings?.includes(square),
  };
}

/** The face with the cursor's brackets, where there is no room for a frame, and any warning. */
export function faceOf({ face, hasCursor, hasWarning }: Tile, bracketed: boolean): string {
  const isBracketed = hasCursor && bracketed;
  const warned = !hasWarning ? face : /\w/.test(face) ? `${face.slice(0, -1)}!` : '  !  ';
  return isBracketed ? `[${warned.slice(1, -1)}]` : warned;
}

const centred = (text: string): string =>
  text.padStart((FACE_WIDTH + text.length) / 2 + 0.5).padEnd(FACE_WIDTH);

/** A piece, a wall or an explosion. */
function standingOn(
  scene: Scene,
  square: Square,
  fill: BoardColour,
  { glyphs, tinted }: Theme,
): Tile | undefined {
  const { mover, haul } = scene;
  // The mover is on top while it slides over the other piece.
  const side = (mover ? [mover, otherSide(mover)] : SIDES).find((each) => scene.pieces[each] === square);
  const letter = side && PIECE_LETTERS[side];
  if (scene.blasts?.includes(square) || (side && side === scene.burnt)) {
    const label = glyphs.blast + (scene.burnt ? letter : glyphs.blast) + glyphs.blast;
    return { fill: 'blast', ink: 'black', face: centred(label), figure: 'blast', label };
  }
  if (side && letter) {
    const points = haul?.square === square ? signed(haul.points).padEnd(3) : undefined;
    const [left, right] = PIECE_SIDES[side];
    const middle = points ?? (side === mover && !tinted ? `(${letter})` : ` ${letter} `);
    const face = middle.length > 3 ? centred(middle) : left + middle + right;
    return { fill, ink: points ? 'star' : 'white', face, figure: side, label: points ?? letter };
  }
  if (cellAt(scene.grid, square).kind !== 'wall') return undefined;
  return { fill: 'wall', ink: 'wallJoint', face: glyphs.wall.repeat(FACE_WIDTH), figure: 'wall' };
}

/** A star, a mine, or the marks on an empty square. */
function lyingOn(scene: Scene, square: Square, fill: BoardColour, { glyphs, tinted }: Theme): Tile {
  const { mover, lastMove } = scene;
  const cell = cellAt(scene.grid, square);
  const line =
    rowOf(square) === rowOf((mover && scene.pieces[mover]) || square) ? glyphs.across : glyphs.down;
  const isBetter = scene.better?.includes(square);
  const mark = isBetter
    ? '+'
    : scene.path?.includes(square)
      ? line
      : scene.reachable?.includes(square)
        ? glyphs.dot
        : ' ';
  // Without a tint, marks stand at the sides. A minus sign on the path would run into the line.
  const beside = mark === '-' ? '=' : mark;
  const marked = (face: string): string =>
    tinted || mark === ' ' ? face : beside + face.slice(1, -1) + beside;

  if (cell.kind === 'star') {
    const ink = cell.value < 3 ? 'starFaint' : cell.value < 5 ? 'star' : 'starRich';
    return {
      fill,
      ink,
      face: marked(glyphs.stars[cell.value - 1]),
      figure: `star${cell.value}`,
      label: String(cell.value),
    };
  }
  if (cell.kind === 'mine') {
    const label = String(-cell.power);
    return {
      fill,
      ink: 'mine',
      face: marked(`${(glyphs.blast + label).padStart(4)} `),
      figure: 'mine',
      label,
    };
  }
  if (scene.sparkles?.includes(square))
    return { fill, ink: 'star', face: centred(glyphs.sparkle), figure: 'sparkle' };
  if (isBetter || scene.path?.includes(square)) {
    return {
      fill,
      ink: 'white',
      face: centred(!isBetter && (tinted || square === scene.cursor) ? glyphs.dot : mark),
    };
  }
  if (lastMove && (square === lastMove.from || lastMove.path.includes(square))) {
    return {
      fill,
      ink: `${lastMove.side}Mark`,
      face: marked(centred(square === lastMove.from ? glyphs.origin : glyphs.trail)),
    };
  }
  return { fill, ink: `${mover ?? 'blue'}Mark`, face: centred(mark) };
}

function fillOf({ mover, pieces, path, reachable, blasts, better }: Scene, square: Square): BoardColour {
  const column = columnOf(square);
  const row = rowOf(square);
  if (blasts?.some((blast) => Math.abs(columnOf(blast) - column) + Math.abs(rowOf(blast) - row) === 1))
    return 'glow';
  if (better?.includes(square)) return 'better';
  if (mover && path?.includes(square)) return `${mover}Path`;
  const shade = (column + row) % 2 === 0 ? '' : 'Light';
  const isLit = mover && reachable && (reachable.includes(square) || pieces[mover] === square);
  return isLit ? `${mover}Reach${shade}` : `sky${shade}`;
}

/** With no figure drawn, a piece is told by its whole square. */
export function flatFill({ figure, fill }: Tile): BoardColour {
  return figure === 'blue' || figure === 'red'
    ? `${figure}Piece`
    : figure === 'mine' && fill.startsWith('sky')
      ? 'mineShell'
      : fill;
}
