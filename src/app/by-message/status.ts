import type { Side } from '../../core/engine/board.js';
import type { Ambiguity } from '../setup/setup.js';

/** Where a game stands for the person at this keyboard. */
export type GameStatus =
  /** Nobody elsewhere is involved, or the game is over and the friend knows. */
  | { readonly kind: 'nothing-to-send' }
  | { readonly kind: 'your-move' }
  /** The friend has yet to see something. `waitingFor` is their side, if it is their turn. */
  | { readonly kind: 'code-to-send'; readonly code: string; readonly waitingFor?: Side }
  /** It is the friend's turn, and nothing has been done since the game was opened. */
  | { readonly kind: 'waiting'; readonly code: string; readonly waitingFor: Side }
  /** The code may belong to a saved game. Nothing is saved until the player says whether it does. */
  | { readonly kind: 'ambiguous'; readonly ambiguity: Ambiguity }
  /** It came as the code of a finished game that was not played here. */
  | { readonly kind: 'for-review' };
