import { useState } from 'react';
import { isOnBoard, type Square } from '../../core/engine/square.js';
import { useKeys, useTyping } from '../hooks/use-keys.js';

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
    const name = keystroke.kind === 'key' ? typed.slice(0, -1) : typed + keystroke.text.toLowerCase();
    const isPart = isTyping && (key === 'backspace' || (key === '' && /^[a-z]\d{0,2}$/.test(name)));
    const squareFor = (text: string): Square =>
      text.length > 1 ? text : (text || cursor[0]) + cursor.slice(1);
    const isFound = isPart && isOnBoard(squareFor(name), size);
    if (isFound) moveCursor(squareFor(name));
    const isWhole = isFound && name.length > 1 && !isOnBoard(`${name}0`, size);
    setTyped(isPart && !isWhole ? name : undefined);
    // A name that is not on the board is dropped whole, with the key that ends it.
    return isPart || key === 'escape' || !isOnBoard(squareFor(typed), size);
  });
  return isTyping ? `Go to: ${typed}_` : '';
}
