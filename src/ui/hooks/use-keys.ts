import { useLayoutEffect } from 'react';
import { useTerminal } from '../contexts.js';
import { ACTIONS, type Action, type Handlers, IDLE } from '../keymap.js';
import type { KeyInterceptor, Rank } from '../runtime/keyboard.js';
import { useLatest } from './use-latest.js';

/** Offers actions, by key and in the key bar, for as long as the component is shown. */
export function useKeys(handlers: Handlers, rank: Rank = 'screen'): void {
  const { keyboard } = useTerminal();
  const run = useLatest((action: Action, key: string) => {
    const handler = handlers[action];
    if (handler) handler(key);
  });
  const offered = ACTIONS.filter((action) => handlers[action]);
  // As text, so that the effect runs only when the lists change.
  const names = offered.join();
  const idleNames = offered.filter((action) => handlers[action] === IDLE).join();
  useLayoutEffect(() => {
    const [actions, idle] = [names, idleNames].map((list) => list.split(',') as Action[]);
    return names ? keyboard.listen({ rank, actions, idle, run }) : undefined;
  }, [keyboard, rank, names, idleNames]);
}

/** While `isTyping`, letters are text, so the key bar lists none of them as a key. */
export function useLettersAsText(isTyping: boolean): void {
  const { keyboard } = useTerminal();
  useLayoutEffect(() => (isTyping ? keyboard.startTyping() : undefined), [keyboard, isTyping]);
}

/** Sees each keystroke first, and keeps those for which it returns true. */
export function useTyping(interceptor: KeyInterceptor, early = false): void {
  const { keyboard } = useTerminal();
  const type = useLatest(interceptor);
  useLayoutEffect(() => keyboard.intercept((keystroke) => type(keystroke), early), [keyboard, early]);
}
