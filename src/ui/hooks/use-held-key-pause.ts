import { isDeepStrictEqual } from 'node:util';
import { useEffect, useMemo } from 'react';
import { useTerminal } from '../contexts.js';
import { useKeystrokes } from './use-keys.js';
import { useViewState } from './use-view-state.js';

/** Longer than a keyboard waits before a held key starts to repeat. */
const FIRST_REPEAT_MS = 700;
/** Longer than the gap between repeats, and shorter than that between taps. */
const REPEAT_MS = 150;

/**
 * For a form that opens by itself just after a key: true for a moment, and for as long as that key is held down.
 * Keys pressed meanwhile were meant for what came before, and are dropped.
 */
export function useHeldKeyPause(form: object | undefined): boolean {
  const { keyboard } = useTerminal();
  const pause = useMemo(() => {
    const press = form && keyboard.lastPress;
    const now = performance.now();
    return press && now - press.at < FIRST_REPEAT_MS
      ? { key: press.keystroke, until: now + FIRST_REPEAT_MS }
      : undefined;
  }, [form, keyboard]);
  const [ended, setEnded] = useViewState<object | undefined>(undefined);
  const current = pause === ended ? undefined : pause;
  useKeystrokes('text', (keystroke) => {
    if (current && isDeepStrictEqual(keystroke, current.key))
      current.until = Math.max(current.until, performance.now() + REPEAT_MS);
    return current !== undefined;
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
