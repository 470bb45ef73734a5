import { useLayoutEffect } from 'react';
import { useTerminal } from '../contexts.js';
import { ACTIONS, type Action, type Handlers } from '../keymap.js';
import type { KeyInterceptor, Rank } from '../runtime/keyboard.js';
import { useLatest } from './use-latest.js';

/** Offers actions, by key and in the key bar, for as long as the component is shown. */
export function useKeys(handlers: Handlers, rank: Rank = 'screen'): void {
  const { keyboard } = useTerminal();
  const run = useLatest((action: Action, key: string) => {
    const handler = handlers[action];
    if (handler) handler(key);
  });
  const names = ACTIONS.filter((action) => handlers[action]).join();
  useLayoutEffect(
    () => (names ? keyboard.listen({ rank, actions: names.split(',') as Action[], run }) : undefined),
    [keyboard, rank, names],
  );
}

/** Sees each keystroke first, and keeps those for which it returns true. */
export function useTyping(interceptor: KeyInterceptor, early = false): void {
  const { keyboard } = useTerminal();
  const type = useLatest(interceptor);
  useLayoutEffect(() => keyboard.intercept((keystroke) => type(keystroke), early), [keyboard, early]);
}
