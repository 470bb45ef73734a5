import { useLayoutEffect } from 'react';
import { useTerminal } from '../contexts.js';
import type { KeyListener, ListenerKind, ScreenKeys } from '../runtime/keyboard.js';
import { useLatest } from './use-latest.js';

/** Gives the keyboard to a screen, for as long as it is shown. */
export function useScreenKeys(screen: ScreenKeys): void {
  const { keyboard } = useTerminal();
  useLayoutEffect(() => {
    keyboard.screen = screen;
    return () => {
      keyboard.screen = undefined;
    };
  });
}

/** For keys that belong to the drawing and not to an action: typing, scrolling, and cutting an animation short. */
export function useKeystrokes(kind: ListenerKind, listener: KeyListener): void {
  const { keyboard } = useTerminal();
  const hear = useLatest(listener);
  useLayoutEffect(() => keyboard.listen(kind, hear), [keyboard, kind]);
}
