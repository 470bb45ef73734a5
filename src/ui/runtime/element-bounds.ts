// The one reader of Ink's layout. Painting and the mouse both ask here, so a click cannot disagree with the picture.
import type { DOMElement } from 'ink';

export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export function boundsOf(element: DOMElement): Bounds {
  const { left = 0, top = 0, width = 0, height = 0 } = element.yogaNode?.getComputedLayout() ?? {};
  const parent = element.parentNode ? boundsOf(element.parentNode) : { left: 0, top: 0 };
  return { left: parent.left + left, top: parent.top + top, width, height };
}

/** Whether this row of the window shows what the element has there, or a box round it has scrolled it away. */
export function isRowShown({ parentNode }: DOMElement, y: number): boolean {
  if (!parentNode) return true;
  if (parentNode.style.overflowY !== 'hidden') return isRowShown(parentNode, y);
  const { top, height } = boundsOf(parentNode);
  return y >= top && y < top + height;
}

/** Measured from the top of what scrolls around the element, however far that has been scrolled. */
export function boundsInScrolled(element: DOMElement): Bounds {
  let content = element;
  while (content.parentNode && content.parentNode.style.overflowY !== 'hidden') content = content.parentNode;
  const bounds = boundsOf(element);
  return { ...bounds, top: bounds.top - boundsOf(content).top };
}
