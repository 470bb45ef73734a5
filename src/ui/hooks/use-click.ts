import type { DOMElement } from 'ink';
import { type RefObject, useEffectEvent, useLayoutEffect, useRef } from 'react';
import { useScenery } from '../contexts.js';
import type { Locate } from '../runtime/mouse.js';

/** A ref for a box that takes the mouse. */
export function useClick(locate: Locate): RefObject<DOMElement | null> {
  const { mouse } = useScenery();
  const box = useRef<DOMElement>(null);
  const find = useEffectEvent(locate);
  useLayoutEffect(() => (box.current ? mouse.add(box.current, (x, y) => find(x, y)) : undefined), [mouse]);
  return box;
}
