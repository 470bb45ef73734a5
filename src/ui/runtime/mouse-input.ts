import type { Input, KeyName } from './input-types.js';

const LEFT_BUTTON = 0;
/** In the old kind of report, the release of any button. */
const RELEASE = 3;
const MOTION = 32;
const MOTION_WITH_NO_BUTTON = 35;
/** rxvt-unicode adds the number of the last button used to its motion, and that is -1 at first. */
const MOTION_BEFORE_ANY_CLICK = 31;
const WHEEL: Partial<Record<number, KeyName>> = {
  64: 'wheel-up',
  65: 'wheel-down',
  66: 'wheel-left',
  67: 'wheel-right',
  // With Shift.
  68: 'wheel-left',
  69: 'wheel-right',
};

/** Reads mouse reports. It knows a drag from press and release, since some terminals report all motion as one. */
export class MouseDecoder {
  private isHeld = false;

  /** `sequence` is what follows Escape. Undefined if it is no report, or one that the game has no use for. */
  decode(sequence: string): Input | undefined {
    const modern = /^\[<(\d+);(\d+);(\d+)([Mm])$/.exec(sequence);
    if (modern) {
      const [button, column, row] = modern.slice(1, 4).map(Number);
      return this.inputFor(modern[4] === 'm' ? RELEASE : button, column, row);
    }
    if (!/^\[M[ -~]{3}$/.test(sequence)) return undefined;
    const [button, column, row] = [2, 3, 4].map((at) => sequence.charCodeAt(at) - 32);
    return this.inputFor(button, column, row);
  }

  private inputFor(button: number, column: number, row: number): Input | undefined {
    const at = { x: column - 1, y: row - 1 };
    if (button === LEFT_BUTTON) this.isHeld = true;
    // A release outside the window is never reported.
    if (button === RELEASE || button === MOTION_WITH_NO_BUTTON) this.isHeld = false;
    if (button === LEFT_BUTTON) return { kind: 'click', ...at };
    if (button & MOTION || button === MOTION_BEFORE_ANY_CLICK)
      return { kind: 'hover', ...at, held: this.isHeld };
    const name = WHEEL[button];
    return name && { kind: 'key', name };
  }
}
