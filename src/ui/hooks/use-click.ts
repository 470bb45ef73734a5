import type { DOMElement } from 'ink';
import { type RefObject, useLayoutEffect, useRef } from 'react';
import { useTerminal } from '../contexts.js';
import type { Locate } from '../runtime/mouse.js';
import { useLatest } from './use-latest.js';

/** A ref for a box that takes the mouse. */
export function useClick(locate: Locate): RefObject<DOMElement | null> {
  const { mouse } = useTerminal();
  const box = useRef<DOMElement>(null);
  const find = useLatest(locate);
  useLayoutEffect(() => (box.current ? mouse.add(box.current, (x, y) => find(x, y)) : undefined), [mouse]);
  return box;
}
