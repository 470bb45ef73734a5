import { useRef } from 'react';
import { isOnBoard, type Square } from '../../core/engine/square.js';
import { useKeystrokes } from '../hooks/use-keys.js';
import { useViewState } from '../hooks/use-view-state.js';
import type { Keys } from '../keymap.js';
import type { Message } from '../messages.js';

export interface GoTo {
  /** What to show while a name is being typed. */
  readonly prompt: Message | undefined;
  /** The screen's actions, with the key for `goTo` starting the typing. */
  readonly keys: Keys;
}

/**
 * Typing a square's name moves the cursor there as it is typed. Any key that is no part of a name ends the
 * typing and does its usual work, so Enter plays the square, unless `enterOnlyEnds`.
 */
export function useGoTo(
  actions: Keys,
  size: number,
  cursor: Square = 'a1',
  { enterOnlyEnds = false } = {},
): GoTo {
  const [typed, setTyped] = useViewState<string | undefined>(undefined);
  // A whole name ends the typing by itself, and Enter may still follow.
  const reached = useRef<Square>(undefined);
  const { goTo } = actions;
  const isTyping = typed !== undefined && goTo !== undefined && !goTo.whyNot;
  useKeystrokes('text', (keystroke) => {
    const key = keystroke.kind === 'key' ? keystroke.name : '';
    const isEnding = enterOnlyEnds && key === 'enter';
    const wasReached = reached.current === cursor;
    reached.current = undefined;
    if (typed === undefined) return isEnding && wasReached;
    const name = keystroke.kind === 'key' ? typed.slice(0, -1) : typed + keystroke.text.toLowerCase();
    const isPart = isTyping && (key === 'backspace' || (key === '' && /^[a-z]\d{0,2}$/.test(name)));
    const squareFor = (text: string): Square =>
      text.length > 1 ? text : (text || cursor[0]) + cursor.slice(1);
    const isFound = isPart && isOnBoard(squareFor(name), size);
    if (isFound) goTo.run(squareFor(name));
    const isWhole = isFound && name.length > 1 && !isOnBoard(`${name}0`, size);
    if (isWhole) reached.current = name;
    setTyped(isPart && !isWhole ? name : undefined);
    // A name that is not on the board is dropped whole, with the key that ends it.
    return isPart || isEnding || key === 'escape' || !isOnBoard(squareFor(typed), size);
  });
  return {
    prompt: isTyping ? { text: `Go to: ${typed}_`, priority: 'urgent' } : undefined,
    keys: { ...actions, goTo: goTo && { ...goTo, run: () => setTyped('') } },
  };
}
