import { cellAt, otherSide, SIDES } from '../../core/engine/board.js';
import { columnOf, rowOf, type Square } from '../../core/engine/square.js';
import { PIECE_LETTERS } from '../../core/notation/cells.js';
import { signed } from '../../core/text/numbers.js';
import type { BoardColour, Theme } from '../theme.js';
import { arrowPartsOn } from './arrows.js';
import { besideArrow, centred, FACE_WIDTH, PIECE_BRACKETS, withEnclosure } from './faces.js';
import type { Scene } from './scene.js';
import type { Content, Tile } from './tile.js';

const STAR_COLOURS = ['star1', 'star2', 'star3', 'star4', 'star5'] as const;

export function tileOf(scene: Scene, square: Square, theme: Theme): Tile {
  const arrows = scene.arrows ? arrowPartsOn(scene, square) : [];
  const ground = groundOf(scene, square);
  const content = pieceOrBlast(scene, square, theme) ?? cellContent(scene, square, ground, theme);
  const { face, ink, paper, figure, label } = arrows.length > 0 ? besideArrow(content, theme) : content;
  const isThreatened = figure?.kind === 'star' && scene.threatened?.includes(square);
  const tile: Tile = {
    face,
    ink,
    paper,
    figure,
    label,
    fill: figure?.kind === 'wall' ? 'wall' : ground,
    hasCursor: square === scene.cursor,
    hasWarning: scene.warnings?.includes(square) ?? false,
    isRinged: scene.rings?.includes(square) ?? false,
    threatenedBy: isThreatened ? otherSide(scene.mover ?? 'blue') : undefined,
    arrows,
  };
  return withEnclosure(tile, theme);
}

function pieceOrBlast(scene: Scene, square: Square, { glyphs, tinted, lined }: Theme): Content | undefined {
  const { mover, gain } = scene;
  // The mover is on top while it slides over the other piece.
  const side = (mover ? [mover, otherSide(mover)] : SIDES).find((each) => scene.pieces[each] === square);
  if (scene.blasts?.includes(square) || (side && side === scene.burnt)) {
    const label = glyphs.blast + (scene.burnt ? PIECE_LETTERS[scene.burnt] : glyphs.blast) + glyphs.blast;
    return { face: centred(label), ink: 'black', paper: 'blast', figure: { kind: 'blast' }, label };
  }
  if (!side) return undefined;
  const letter = PIECE_LETTERS[side];
  const points = gain?.square === square ? signed(gain.points) : undefined;
  const [left, right] = PIECE_BRACKETS[side];
  const middle = points?.padEnd(3) ?? (side === mover && !tinted ? `(${letter})` : ` ${letter} `);
  const wide = middle.length > 3 ? middle : left + middle + right;
  // Without grid lines the piece is narrow, which leaves the outer columns to the cursor.
  const narrow = points?.padEnd(3) ?? left + letter + right;
  return {
    face: centred(lined ? wide : narrow),
    ink: points ? 'gold' : 'white',
    paper: `${side}Piece`,
    figure: { kind: 'piece', side },
    label: points ?? letter,
  };
}

function cellContent(scene: Scene, square: Square, ground: BoardColour, theme: Theme): Content {
  const { glyphs, lined } = theme;
  const cell = cellAt(scene.grid, square);
  switch (cell.kind) {
    case 'wall':
      return { face: glyphs.wall.repeat(FACE_WIDTH), ink: 'wallLight', figure: { kind: 'wall' } };
    case 'star': {
      const face = ` ${glyphs.star} ${cell.value} `;
      return {
        face: withSideMarks(face, scene, square, theme),
        ink: STAR_COLOURS[cell.value - 1],
        figure: cell,
        label: String(cell.value),
      };
    }
    case 'mine': {
      const label = String(-cell.power);
      // With grid lines the paper fills the square, and would hide the tint of a move.
      const hasShell = !lined || ground === 'empty' || ground === 'emptyLight';
      return {
        face: withSideMarks(`${(glyphs.blast + label).padStart(4)} `, scene, square, theme),
        ink: theme.tinted ? 'white' : 'mine',
        paper: hasShell ? 'mineShell' : undefined,
        figure: cell,
        label,
      };
    }
    case 'empty':
      return emptyContent(scene, square, theme);
  }
}

function emptyContent(scene: Scene, square: Square, theme: Theme): Content {
  const { glyphs, tinted, lined } = theme;
  const { lastMove } = scene;
  if (scene.warnings?.includes(square)) {
    const figure = { kind: 'warning' } as const;
    return { face: centred('!'), ink: 'white', paper: lined ? undefined : 'warning', figure, label: '!' };
  }
  if (scene.sparkles?.includes(square))
    return { face: centred(glyphs.sparkle), ink: 'gold', figure: { kind: 'sparkle' } };
  const mark = moveMark(scene, square, theme);
  if (scene.path?.includes(square))
    return { face: centred(tinted || square === scene.cursor ? glyphs.dot : mark), ink: 'white' };
  if (lastMove && (square === lastMove.from || lastMove.path.includes(square))) {
    const isAcross = lastMove.path.every((each) => rowOf(each) === rowOf(lastMove.from));
    const line = isAcross ? glyphs.trail.across.repeat(FACE_WIDTH) : centred(glyphs.trail.along);
    return {
      face: withSideMarks(line, scene, square, theme),
      ink: `${lastMove.side}Mark`,
      figure: { kind: 'trail', side: lastMove.side, isAcross },
    };
  }
  return { face: centred(mark), ink: `${scene.mover ?? 'blue'}Mark` };
}

/** The character for a square on the chosen path or in reach, and otherwise a space. */
function moveMark({ mover, pieces, path, reachable }: Scene, square: Square, { glyphs }: Theme): string {
  if (path?.includes(square))
    return rowOf(square) === rowOf((mover && pieces[mover]) || square) ? glyphs.across : glyphs.down;
  return reachable?.includes(square) ? glyphs.dot : ' ';
}

/** Where no tint can show a move, its mark takes the first and last columns of the face. */
function withSideMarks(face: string, scene: Scene, square: Square, theme: Theme): string {
  const mark = theme.tinted ? ' ' : moveMark(scene, square, theme);
  if (mark === ' ') return face;
  // A hyphen would run into a mine's minus sign.
  const side = mark === '-' ? '=' : mark;
  return side + face.slice(1, -1) + side;
}

function groundOf({ mover, pieces, path, reachable, blasts, arrows }: Scene, square: Square): BoardColour {
  const column = columnOf(square);
  const row = rowOf(square);
  if (blasts?.some((blast) => Math.abs(columnOf(blast) - column) + Math.abs(rowOf(blast) - row) === 1))
    return 'glow';
  if (mover && path?.includes(square)) return `${mover}Path`;
  const ending = arrows?.find(({ to }) => to === square);
  if (ending) return `${ending.kind}End`;
  const shade = (column + row) % 2 === 0 ? '' : 'Light';
  const isLit = mover && reachable && (reachable.includes(square) || pieces[mover] === square);
  return isLit ? `${mover}Reach${shade}` : `empty${shade}`;
}
