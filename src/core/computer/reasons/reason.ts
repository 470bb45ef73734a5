import type { Position } from '../../engine/rules.js';
import type { Square } from '../../engine/square.js';

/** Two ways for a game to go on. Each begins with the move in question, and has both sides' moves in order. */
export interface Lines {
  readonly better: readonly Square[];
  readonly worse: readonly Square[];
}

/** What the better move does about the stake, and the worse one does not. */
export type Idea =
  /** Takes it, and gains more than the worse move. */
  | { readonly kind: 'more-points' }
  /** Takes it when the other side was about to. */
  | { readonly kind: 'spoils' }
  /** Can take it with the next move. */
  | { readonly kind: 'lines-up' }
  /** Can next take either of these stars, which lie in different directions. */
  | { readonly kind: 'two-ways'; readonly stars: readonly Square[] }
  /** Takes nothing, and stays where it can take it with the next move. */
  | { readonly kind: 'waits' }
  /** Stands on the square from which the other side would take it. */
  | { readonly kind: 'blocks' }
  /** Crosses these mines to take it or to line it up. */
  | { readonly kind: 'pays'; readonly mines: readonly Square[]; readonly price: number }
  /** Takes it now, or stands fewer moves from it, and so is there before the other side. */
  | { readonly kind: 'first' }
  /** Gets it in the line, by no idea that has a name. */
  | { readonly kind: 'gets' }
  /** The other side gets it only after the worse move. */
  | { readonly kind: 'denies' }
  /** The stake is mines, which the mover sets off only in the worse line, on the way to these stars. */
  | { readonly kind: 'avoids-mine'; readonly stars: readonly Square[] }
  /** The stake is mines, which the other side sets off only in the better line. */
  | { readonly kind: 'leaves-mine' }
  /** The worse move burns. */
  | { readonly kind: 'burns' }
  /** One of the two moves ends the game. */
  | { readonly kind: 'ends' }
  /** No short reason is true. */
  | { readonly kind: 'deep' };

/** Why one move is better than another. It is plain data, so that it can be sent from a worker. */
export interface Reason {
  /** Before either move. */
  readonly position: Position;
  readonly idea: Idea;
  /** The stars, or the mines, that go the mover's way in the better line and not in the worse. */
  readonly stake: readonly Square[];
  /** What the stake is worth. */
  readonly points: number;
  /** All that the reason is about, to be ringed: the stake and the idea's squares. None if it lies deep. */
  readonly squares: readonly Square[];
  /** Cut where the difference has shown. */
  readonly lines: Lines;
  /** Set if the claim is only about two moves each: how much further ahead the better line is by then. */
  readonly cost?: number;
}
