import { useState } from 'react';
import { isOnBoard, type Square } from '../../core/engine/square.js';
import { useKeys, useLettersAsText, useTyping } from '../hooks/use-keys.js';

/**
 * Typing a square's name moves the cursor there as it is typed. Any key that is no part of a name ends the
 * typing and does its usual work, so Enter plays the square, unless `enterOnlyEnds`. Returns the prompt to show.
 */
export function useGoTo(
  size: number,
  cursor: Square,
  moveCursor: ((square: Square) => void) | undefined,
  { enterOnlyEnds = false } = {},
): string {
  const [typed, setTyped] = useState<string>();
  // A whole name ends the typing by itself, and Enter may still follow.
  const [reached, setReached] = useState<Square>();
  const isTyping = typed !== undefined && moveCursor !== undefined;
  useKeys({ goTo: moveCursor && (() => setTyped('')) });
  useLettersAsText(isTyping);
  useTyping((keystroke) => {
    const key = keystroke.kind === 'key' ? keystroke.name : '';
    const isEnding = enterOnlyEnds && key === 'enter';
    setReached(undefined);
    if (typed === undefined) return isEnding && reached === cursor;
    const name = keystroke.kind === 'key' ? typed.slice(0, -1) : typed + keystroke.text.toLowerCase();
    const isPart = isTyping && (key === 'backspace' || (key === '' && /^[a-z]\d{0,2}$/.test(name)));
    const squareFor = (text: string): Square =>
      text.length > 1 ? text : (text || cursor[0]) + cursor.slice(1);
    const isFound = isPart && isOnBoard(squareFor(name), size);
    if (isFound) moveCursor(squareFor(name));
    const isWhole = isFound && name.length > 1 && !isOnBoard(`${name}0`, size);
    if (isWhole) setReached(name);
    setTyped(isPart && !isWhole ? name : undefined);
    // A name that is not on the board is dropped whole, with the key that ends it.
    return isPart || isEnding || key === 'escape' || !isOnBoard(squareFor(typed), size);
  });
  return isTyping ? `Go to: ${typed}_` : '';
}
