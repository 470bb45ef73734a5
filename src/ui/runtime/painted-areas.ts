import type { DOMElement } from 'ink';
import { Watched } from '../../app/base/watched.js';
import { boundsOf, isRowShown } from './element-bounds.js';

/** A word that is longer than a row, and starts at the left edge of this one. */
export interface WrappedWord {
  readonly row: number;
  readonly text: string;
}

/**
 * The board's cells, painted over the box that Ink keeps free for them. Given as text, Ink would take their
 * colours apart character by character in every frame, at several times the cost of all the rest.
 */
export class PaintedAreas extends Watched {
  private readonly byElement = new Map<DOMElement, readonly string[]>();

  private word: { readonly element: DOMElement; readonly text: string } | undefined;

  get wrappedWord(): WrappedWord | undefined {
    return this.word && { row: boundsOf(this.word.element).top, text: this.word.text };
  }

  /** Has the terminal wrap the element's text, so that a selection is one word. Returns the function that ends that. */
  wrap(element: DOMElement, text: string): () => void {
    this.word = { element, text };
    return () => {
      this.word = undefined;
    };
  }

  /** Returns the function that takes the lines away. */
  add(element: DOMElement, lines: readonly string[]): () => void {
    this.byElement.set(element, lines);
    this.changed();
    return () => this.byElement.delete(element);
  }

  over(frame: readonly string[]): string[] {
    const rows = [...frame];
    for (const [element, lines] of this.byElement) {
      const { left, top } = boundsOf(element);
      lines.forEach((line, index) => {
        if (isRowShown(element, top + index)) rows[top + index] += `\x1b[${left + 1}G${line}`;
      });
    }
    return rows;
  }
}
