import { isDeepStrictEqual } from 'node:util';
import { useEffect, useMemo } from 'react';
import { useTerminal } from '../contexts.js';
import { keysOf } from '../keymap.js';
import { useKeystrokes } from './use-keys.js';
import { useViewState } from './use-view-state.js';

/** Longer than a keyboard waits before a held key starts to repeat. */
const FIRST_REPEAT_MS = 700;
/** Longer than the gap between repeats, and shorter than that between taps. */
const REPEAT_MS = 150;

/**
 * For something that appears by itself just after a key: true for a moment, and for as long as that key is held
 * down. The keys that it `drops` meanwhile were meant for what came before.
 */
export function useHeldKeyPause(appeared: object | false | undefined, drops: 'all' | 'enter'): boolean {
  const { keyboard } = useTerminal();
  const pause = useMemo(() => {
    const press = appeared && keyboard.lastPress;
    const now = performance.now();
    return press && now - press.at < FIRST_REPEAT_MS
      ? { key: press.keystroke, until: now + FIRST_REPEAT_MS }
      : undefined;
  }, [appeared, keyboard]);
  const [ended, setEnded] = useViewState<object | undefined>(undefined);
  const current = pause === ended ? undefined : pause;
  useKeystrokes('text', (keystroke) => {
    if (!current) return false;
    const isRepeat = isDeepStrictEqual(keystroke, current.key);
    if (isRepeat) current.until = Math.max(current.until, performance.now() + REPEAT_MS);
    return drops === 'all' || (isRepeat && keysOf(keystroke).includes('enter'));
  });
  useEffect(() => {
    if (!current) return;
    let timer: NodeJS.Timeout;
    const check = (): void => {
      const left = current.until - performance.now();
      if (left > 0) timer = setTimeout(check, left);
      else setEnded(current);
    };
    check();
    return () => clearTimeout(timer);
  }, [current]);
  return current !== undefined;
}
