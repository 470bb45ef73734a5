import { useCallback, useInsertionEffect, useRef } from 'react';

/**
 * A function that never changes, and calls the one last given. Not React's `useEffectEvent`, which Ink 6's
 * reconciler fails to update inside `memo` and `forwardRef`.
 */
export function useLatest<Args extends unknown[], Result>(
  callback: (...args: Args) => Result,
): (...args: Args) => Result {
  const latest = useRef(callback);
  // The earliest kind of effect, so that all other effects call the new one.
  useInsertionEffect(() => {
    latest.current = callback;
  });
  return useCallback((...args) => latest.current(...args), []);
}
