// biome-ignore-all lint/style/noRestrictedImports: this is the hook that stands in for useState
import { useRef, useState } from 'react';
import { useTerminal } from '../contexts.js';
import { useLatest } from './use-latest.js';

/** React's `useState`, for scrolling, hover and animation. It tells the host of a change, so that the next key sees it. */
export function useViewState<T>(initial: T): [T, (value: T) => void] {
  const { noteChange } = useTerminal();
  const [value, setValue] = useState(initial);
  const latest = useRef(value);
  const set = useLatest((next: T) => {
    if (next === latest.current) return;
    latest.current = next;
    noteChange();
    setValue(next);
  });
  return [value, set];
}
