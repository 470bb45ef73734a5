import type { Thinker } from '../background/thinker.js';
import type { CopiedTo } from '../terminal/clipboard.js';

export type Cancel = () => void;

/** The timer does not keep the program from ending. */
export function afterTimer(milliseconds: number, act: () => void): Cancel {
  const timer = setTimeout(act, milliseconds).unref();
  return () => clearTimeout(timer);
}

/** What the controllers need from the full screen or from plain mode. */
export interface FrontEnd {
  /** False for piped input, which is never asked anything. */
  readonly isInteractive: boolean;
  /** Whether a board stays in view, so that a position can be left standing to be looked at. */
  readonly showsBoard: boolean;
  readonly ascii: boolean;
  readonly thinker: Thinker;
  /** Acts after a pause, in which the player can take in the board. */
  after(milliseconds: number, act: () => void): Cancel;
  /** For work that goes on while the player is free to type, and holds nothing up. A pipe has no such time. */
  readonly idle?: Pick<FrontEnd, 'thinker' | 'after'>;
  /** Puts a text on the clipboard. Undefined if there is none to reach. */
  readonly copy?: (text: string) => Promise<CopiedTo>;
  quit(): void;
}
