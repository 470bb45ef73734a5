import { isDeepStrictEqual } from 'node:util';
import { useState } from 'react';
import { useTerminal } from '../contexts.js';
import { useDelay } from './use-delay.js';
import { useLettersAsText, useTyping } from './use-keys.js';

/** Longer than a keyboard waits before a held key starts to repeat. */
const PAUSE_MS = 700;

/**
 * For a prompt that appears by itself just after a key: true for a moment, and for as long as that key is held.
 * Letters typed meanwhile were meant for what came before, and are dropped.
 */
export function useTypingPause(wanted: boolean): boolean {
  const { lastPress } = useTerminal().keyboard;
  const [held, setHeld] = useState(() =>
    wanted && lastPress && performance.now() - lastPress.at < PAUSE_MS
      ? { keystroke: lastPress.keystroke }
      : undefined,
  );
  useDelay(held, PAUSE_MS, () => setHeld(undefined));
  useLettersAsText(held !== undefined);
  useTyping((keystroke) => {
    if (held && isDeepStrictEqual(keystroke, held.keystroke)) setHeld({ keystroke });
    return held !== undefined;
  });
  return held !== undefined;
}
