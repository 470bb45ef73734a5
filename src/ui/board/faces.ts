// How the five columns of a tile's text are shared between its figure and the marks on it.
import { PIECE_LETTERS } from '../../core/notation/cells.js';
import type { Theme } from '../theme.js';
import type { Content, Tile } from './tile.js';

export const FACE_WIDTH = 5;
export const PIECE_BRACKETS = { blue: '()', red: '<>' };
export const RING = '()';

/** A threat or a ring, as the face shows it. */
export function withEnclosure(tile: Tile, { glyphs, lined }: Theme): Tile {
  const { threatenedBy, isRinged, ink, paper = 'ringed' } = tile;
  if (threatenedBy) {
    // Between grid lines, a square in the side's colour would look like its piece.
    const colours = lined
      ? ({ ink: `${threatenedBy}Mark` } as const)
      : ({ paper: `${threatenedBy}Threat` } as const);
    return { ...tile, ...colours, face: enclosedFace(tile, glyphs.threat) };
  }
  return isRinged ? { ...tile, paper, ink: lined ? 'white' : ink, face: enclosedFace(tile, RING) } : tile;
}

/** Whether an arrow may take this column of the face, if it is blank. It keeps out of a figure's middle. */
export function leavesFree({ figure }: Tile, column: number): boolean {
  return !figure || column <= 0 || column >= FACE_WIDTH - 1;
}

/** A figure keeps to the middle three columns, and the marks of an empty square give way. */
export function besideArrow(content: Content, { glyphs }: Theme): Content {
  const { figure, face, label = '', ink } = content;
  switch (figure?.kind) {
    case undefined:
    case 'trail':
      return { face: centred(''), ink };
    case 'piece':
      return { ...content, face: centred([...PIECE_BRACKETS[figure.side]].join(PIECE_LETTERS[figure.side])) };
    case 'mine':
      return { ...content, face: centred((glyphs.blast + label).slice(-3)) };
    default:
      return { ...content, face: centred(face.slice(1, -1)) };
  }
}

/** The pair goes in the outer columns or, where those are taken, closely round a star's digit. */
function enclosedFace(tile: Tile, [left, right]: string): string {
  const { face, figure, label, hasCursor, hasWarning, arrows } = tile;
  const areSidesTaken = hasCursor || hasWarning || arrows.length > 0 || face[0] !== ' ';
  return areSidesTaken && (!figure || figure.kind === 'star')
    ? face[0] + left + (label ?? ' ') + right + face[FACE_WIDTH - 1]
    : left + face.slice(1, -1) + right;
}

export const centred = (text: string): string =>
  text.padStart((FACE_WIDTH + text.length) / 2 + 0.5).padEnd(FACE_WIDTH);
