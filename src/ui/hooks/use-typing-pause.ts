import { useState } from 'react';
import { useTerminal } from '../contexts.js';
import { useDelay } from './use-delay.js';
import { useLettersAsText, useTyping } from './use-keys.js';

/** Longer than a keyboard waits before a held key starts to repeat. */
const PAUSE_MS = 700;

/**
 * For a prompt that appears by itself: true until the typing that was going on has paused. Letters typed
 * meanwhile were meant for what came before, and are dropped.
 */
export function useTypingPause(wanted: boolean): boolean {
  const { keyboard } = useTerminal();
  const [lastPress, setLastPress] = useState(() =>
    wanted && performance.now() - keyboard.lastPressAt < PAUSE_MS ? {} : undefined,
  );
  useDelay(lastPress, PAUSE_MS, () => setLastPress(undefined));
  useLettersAsText(lastPress !== undefined);
  useTyping(() => {
    if (lastPress) setLastPress({});
    return lastPress !== undefined;
  });
  return lastPress !== undefined;
}
