import { useState } from 'react';
import { isOnBoard, type Square } from '../../engine/square.js';
import { useKeys, useTyping } from './use-keys.js';

/**
 * Typing a square's name moves the cursor there, letter by digit. Any key that is no part of a name ends the
 * typing and does its usual work, so Enter plays the square. Returns what to show of it meanwhile.
 */
export function useGoTo(
  size: number,
  cursor: Square,
  moveCursor: ((square: Square) => void) | undefined,
): string {
  const [typed, setTyped] = useState<string>();
  const isTyping = typed !== undefined && moveCursor !== undefined;
  useKeys({ goTo: moveCursor && (() => setTyped('')) });
  useTyping((keystroke) => {
    if (typed === undefined) return false;
    const key = keystroke.kind === 'key' ? keystroke.name : '';
    const name =
      key === 'backspace'
        ? typed.slice(0, -1)
        : keystroke.kind === 'key'
          ? '-'
          : typed + keystroke.text.toLowerCase();
    const square = name.length > 1 ? name : (name || cursor[0]) + cursor.slice(1);
    const isName = isTyping && isOnBoard(square, size);
    if (isName) moveCursor(square);
    const mayGoOn = isName && (name.length < 2 || isOnBoard(`${name}0`, size));
    setTyped(mayGoOn ? name : undefined);
    // A mistyped name is dropped, and not taken for a command.
    return isTyping && (isName || key === 'escape' || (keystroke.kind !== 'key' && typed.length < 2));
  });
  return isTyping ? `Go to: ${typed}_` : '';
}
