import type { DOMElement } from 'ink';

/** Something under the mouse. */
export interface Target {
  /** Equal for the same thing in different frames. */
  readonly id: string;
  click(): void;
  hover?(): void;
}

/** Finds the target at a point within a drawn element. */
export type Locate = (x: number, y: number) => Target | undefined;

/** The elements that take the mouse. Their places are read from Ink's own layout, so they cannot disagree with it. */
export class HitMap {
  private readonly elements = new Map<DOMElement, Locate>();

  /** Returns the function that takes the element off the map. */
  add(element: DOMElement, locate: Locate): () => void {
    this.elements.set(element, locate);
    return () => this.elements.delete(element);
  }

  targetAt(column: number, row: number): Target | undefined {
    for (const [element, locate] of this.elements) {
      let x = column;
      let y = row;
      for (let node: DOMElement | undefined = element; node; node = node.parentNode) {
        x -= node.yogaNode?.getComputedLeft() ?? 0;
        y -= node.yogaNode?.getComputedTop() ?? 0;
      }
      const { width = 0, height = 0 } = element.yogaNode?.getComputedLayout() ?? {};
      if (x >= 0 && y >= 0 && x < width && y < height) return locate(x, y);
    }
    return undefined;
  }
}
