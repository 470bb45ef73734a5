import type { WindowSize } from './full-screen.js';
import type { Keyboard } from './keyboard.js';
import type { Mouse } from './mouse.js';
import type { PaintedAreas, WrappedWord } from './painted-areas.js';

export interface Terminal {
  readonly size: WindowSize;
  paint(lines: readonly string[], wrapped?: WrappedWord): void;
  /** While the mouse is released, it selects text in the terminal, and the game hears nothing of it. */
  releaseMouse(isReleased: boolean): void;
}

/** What a screen can ask of the terminal. */
export interface TerminalServices {
  readonly keyboard: Keyboard;
  readonly mouse: Mouse;
  readonly paintedAreas: PaintedAreas;
  readonly releaseMouse: Terminal['releaseMouse'];
  /** Called with each change of state, which the next input has to see. */
  readonly noteChange: () => void;
}
