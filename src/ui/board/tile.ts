import type { Side } from '../../core/engine/board.js';
import type { BoardColour } from '../theme.js';
import type { ArrowPart } from './arrows.js';

/** What is on a square, for sizes that have room to picture it. A trail is the way that the last move came. */
export type Figure =
  | { readonly kind: 'piece'; readonly side: Side }
  | { readonly kind: 'trail'; readonly side: Side; readonly isAcross: boolean }
  | { readonly kind: 'star'; readonly value: number }
  | { readonly kind: 'wall' | 'mine' | 'blast' | 'sparkle' | 'warning' };

export interface Content {
  /** Five columns of text, shown where there is no picture. */
  readonly face: string;
  readonly ink: BoardColour;
  /** The colour behind the face, if not the square's. */
  readonly paper?: BoardColour;
  readonly figure?: Figure;
  /** What is written on the figure. */
  readonly label?: string;
}

/** How one square looks, at any size. */
export interface Tile extends Content {
  readonly fill: BoardColour;
  readonly hasWarning: boolean;
  readonly hasCursor: boolean;
  readonly isRinged: boolean;
  readonly threatenedBy?: Side;
  readonly arrows: readonly ArrowPart[];
}
