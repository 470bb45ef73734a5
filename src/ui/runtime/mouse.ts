import type { DOMElement } from 'ink';
import { Watched } from '../../app/base/watched.js';
import { boundsOf, isRowShown } from './element-bounds.js';
import type { Pointer } from './input-types.js';

/** Something under the mouse. */
export interface Target {
  /** Equal for the same thing in different frames. */
  readonly id: string;
  readonly click: () => void;
  readonly hover?: () => void;
  /** Entered with the button down. */
  readonly drag?: () => void;
}

/** Finds the target at a point within an element. */
export type Locate = (x: number, y: number) => Target | undefined;

const DOUBLE_CLICK_MS = 400;

/** Takes the mouse to whatever is under it. Watchers hear of each interruption. */
export class Mouse extends Watched {
  private readonly byElement = new Map<DOMElement, Locate>();
  private hovered: string | undefined;
  private lastClick: (Pointer & { id: string | undefined; at: number }) | undefined;

  /** Returns the function that takes the element's targets away. */
  add(element: DOMElement, locate: Locate): () => void {
    this.byElement.set(element, locate);
    return () => this.byElement.delete(element);
  }

  /** After a key, the mouse starts afresh. */
  forget(): void {
    this.hovered = undefined;
    this.lastClick = undefined;
  }

  /** Comes before a click, so that whatever is moving can stop where the click will find it. */
  interrupt(): void {
    this.changed();
  }

  point(pointer: Pointer): void {
    const target = this.targetAt(pointer);
    if (pointer.kind === 'click') {
      if (this.isStrayDoubleClick(pointer, target?.id)) return;
      this.lastClick = { ...pointer, id: target?.id, at: performance.now() };
      this.hovered = target?.id;
      target?.click();
    } else if (target?.id !== this.hovered) {
      this.hovered = target?.id;
      ((pointer.held && target?.drag) || target?.hover)?.();
    }
  }

  private targetAt({ x, y }: Pointer): Target | undefined {
    for (const [element, locate] of this.byElement) {
      const { left, top, width, height } = boundsOf(element);
      const isInside = x >= left && y >= top && x < left + width && y < top + height;
      if (isInside && isRowShown(element, y)) return locate(x - left, y - top);
    }
    return undefined;
  }

  /** The second half of a double click must not hit whatever the first half put in its place. */
  private isStrayDoubleClick({ x, y }: Pointer, id: string | undefined): boolean {
    const last = this.lastClick;
    return last?.x === x && last.y === y && last.id !== id && performance.now() - last.at < DOUBLE_CLICK_MS;
  }
}
