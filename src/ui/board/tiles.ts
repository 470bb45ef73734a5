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
  /** What fills the rest of a wall, so that it shows without colour. */
  readonly pattern?: string;
  readonly hasCursor?: boolean;
}

export function tileOf(scene: Scene, square: Square, theme: Theme): Tile {
  const tile = contentOf(scene, square, theme);
  return square === scene.cursor ? { ...tile, hasCursor: true } : tile;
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
    const pattern = square === scene.cursor ? ' ' : glyphs.wall;
    return {
      fill: 'wall',
      ink: square === scene.cursor ? 'black' : theme.ascii ? 'wallJoint' : 'wall',
      face: pattern.repeat(3),
      sides: pattern.repeat(2),
      pattern,
    };
  }
  const fill = fillOf(scene, square);
  const onPath = scene.path.includes(square);
  const reachable = scene.reachable.includes(square);
  const line = mover && rowOf(square) === rowOf(scene.pieces[mover]) ? glyphs.across : glyphs.down;
  const deadly = scene.deadly.includes(square);
  const mark = onPath ? line : reachable ? glyphs.dot : ' ';
  if (cell.kind !== 'empty') {
    const amount = String(cell.kind === 'star' ? cell.value : cell.power);
    // The star and the mine spill into the next column in some fonts.
    const face = theme.ascii
      ? (glyphs[cell.kind] + amount).padEnd(3)
      : glyphs[cell.kind] + amount.padStart(2);
    // A minus sign on the path would run into the line.
    const beside = theme.tinted ? ' ' : mark === '-' ? '=' : mark;
    return { fill, ink: cell.kind, face, sides: deadly ? ' !' : beside.repeat(2) };
  }
  if (deadly) return { fill, ink: 'mine', face: ' ! ', sides: '  ' };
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

/** A tile's lines. The cursor is a frame round a tile tall enough for one, and otherwise brackets. */
export function drawTile(tile: Tile, width: number, height: number, theme: Theme): string[] {
  const { face, pattern = ' ', hasCursor } = tile;
  const { board, glyphs } = theme;
  const { fill } = board[tile.fill];
  const ink = board[tile.ink].text;
  const cursorInk = tile.fill === 'wall' ? ink : board.white.text;
  const padding = pattern.repeat((width - 5) / 2);
  const faceLine = Math.floor((height - 1) / 2);
  const framed = hasCursor && height >= 3;
  const inside = (line: number): string => {
    const sides = hasCursor ? '  ' : tile.sides;
    return line === faceLine ? padding + sides[0] + face + sides[1] + padding : pattern.repeat(width);
  };
  const drawLine = (line: number): string => {
    if (framed && (line === 0 || line === height - 1)) {
      const [left, , right] = line === 0 ? glyphs.gridTop : glyphs.gridBottom;
      return cursorInk(left + glyphs.across.repeat(width - 2) + right);
    }
    if (!framed && !(hasCursor && line === faceLine)) return ink(inside(line));
    const [left, right] = framed ? glyphs.down.repeat(2) : '[]';
    return cursorInk(left) + ink(inside(line).slice(1, -1)) + cursorInk(right);
  };
  return Array.from({ length: height }, (_, line) => fill(theme.bold(drawLine(line))));
}
