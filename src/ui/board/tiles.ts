import { cellAt, otherSide, SIDES, type Side } from '../../engine/board.js';
import { columnOf, rowOf, type Square } from '../../engine/square.js';
import { PIECE_LETTERS } from '../../notation/cells.js';
import type { BoardColour, Theme } from '../theme.js';
import type { Scene } from './scene.js';

/** How one square looks. */
export interface Tile {
  readonly fill: BoardColour;
  readonly ink: BoardColour;
  /** Three columns wide. */
  readonly face: string;
  /** What stands left and right of the face. */
  readonly sides: string;
  /** A wall that has no colour to fill it is drawn in this character. */
  readonly pattern?: string;
}

export function tileOf(scene: Scene, square: Square, theme: Theme): Tile {
  const tile = contentOf(scene, square, theme);
  return square === scene.cursor ? { ...tile, sides: '[]' } : tile;
}

export function pieceTile(side: Side, theme: Theme, toMove = false): Tile {
  const letter = PIECE_LETTERS[side];
  const face = toMove && !theme.tinted ? `(${letter})` : ` ${letter} `;
  return { fill: `${side}Piece`, ink: 'white', face, sides: '  ' };
}

function contentOf(scene: Scene, square: Square, theme: Theme): Tile {
  const { glyphs } = theme;
  const { mover } = scene;
  if (scene.blasts.includes(square))
    return { fill: 'blast', ink: 'black', face: glyphs.blast.repeat(3), sides: '  ' };
  // The mover is on top while it slides over the other piece.
  const side = (mover ? [mover, otherSide(mover)] : SIDES).find((each) => scene.pieces[each] === square);
  if (side && side === scene.burnt) {
    return {
      fill: 'blast',
      ink: 'black',
      face: glyphs.blast + PIECE_LETTERS[side] + glyphs.blast,
      sides: '  ',
    };
  }
  if (side) return pieceTile(side, theme, side === mover);

  const cell = cellAt(scene.grid, square);
  if (cell.kind === 'wall') {
    const pattern = theme.coloured && !theme.ascii ? ' ' : glyphs.wall;
    return {
      fill: 'wall',
      ink: square === scene.cursor ? 'black' : 'wallJoint',
      face: pattern.repeat(3),
      sides: pattern.repeat(2),
      pattern,
    };
  }
  const fill = fillOf(scene, square);
  const onPath = scene.path.includes(square);
  const reachable = scene.reachable.includes(square);
  const line = mover && rowOf(square) === rowOf(scene.pieces[mover]) ? glyphs.across : glyphs.down;
  const mark = onPath ? line : reachable ? glyphs.dot : ' ';
  if (cell.kind !== 'empty') {
    const amount = String(cell.kind === 'star' ? cell.value : cell.power);
    const face = glyphs[cell.kind] + amount.padStart(2);
    // A minus sign on the path would run into the line.
    const beside = theme.tinted ? ' ' : onPath && theme.ascii ? '=' : mark;
    return { fill, ink: cell.kind, face, sides: beside.repeat(2) };
  }
  const { lastMove } = scene;
  if (mover && onPath)
    return {
      fill,
      ink: 'white',
      face: ` ${square === scene.cursor || theme.tinted ? glyphs.dot : line} `,
      sides: '  ',
    };
  if (lastMove && (square === lastMove.from || lastMove.path.includes(square))) {
    const face = ` ${square === lastMove.from ? glyphs.origin : glyphs.trail} `;
    return { fill, ink: `${lastMove.side}Mark`, face, sides: theme.tinted ? '  ' : mark.repeat(2) };
  }
  return { fill, ink: `${mover ?? 'blue'}Mark`, face: ` ${mark} `, sides: '  ' };
}

function fillOf({ mover, path, reachable, blasts }: Scene, square: Square): BoardColour {
  const column = columnOf(square);
  const row = rowOf(square);
  if (blasts.some((blast) => Math.abs(columnOf(blast) - column) + Math.abs(rowOf(blast) - row) === 1))
    return 'glow';
  if (mover && path.includes(square)) return `${mover}Path`;
  const shade = (column + row) % 2 === 0 ? '' : 'Light';
  return mover && reachable.includes(square) ? `${mover}Reach${shade}` : `sky${shade}`;
}

/** The row of a tile that carries its face. */
export function drawFace(
  { fill, ink, face, sides, pattern = ' ' }: Tile,
  width: number,
  theme: Theme,
): string {
  const padding = pattern.repeat((width - 5) / 2);
  const { board } = theme;
  const text =
    sides === '[]' && ink !== 'black'
      ? board.white.text(`${padding}[`) + board[ink].text(face) + board.white.text(`]${padding}`)
      : board[ink].text(padding + sides[0] + face + sides[1] + padding);
  return board[fill].fill(theme.strong(text));
}
