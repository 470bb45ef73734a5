import type { DOMElement } from 'ink';

/** Something under the mouse. */
export interface Target {
  /** Equal for the same thing in different frames. */
  readonly id: string;
  click(): void;
  hover?(): void;
}

/** Finds the target at a point within a surface. */
export type Locate = (x: number, y: number) => Target | undefined;

export interface SurfaceProps {
  /** Already painted. None may be wider than `width`. */
  readonly lines: readonly string[];
  readonly width: number;
  readonly locate?: Locate;
}

/** The surfaces on the screen. Drawing and the mouse both take their places from Ink, so they cannot disagree. */
export class Surfaces {
  private readonly byElement = new Map<DOMElement, SurfaceProps>();

  /** Returns the function that takes the surface away. */
  add(element: DOMElement, surface: SurfaceProps): () => void {
    this.byElement.set(element, surface);
    return () => this.byElement.delete(element);
  }

  /** The window's rows. Each line goes to its own column, so a name drawn too wide cannot shift its neighbour. */
  draw(): (string | undefined)[] {
    const rows: (string | undefined)[] = [];
    for (const { left, top, lines } of this.placed()) {
      for (const [index, line] of lines.entries()) {
        if (line !== '') rows[top + index] = `${rows[top + index] ?? ''}\x1b[${left + 1}G${line}`;
      }
    }
    return rows;
  }

  targetAt(x: number, y: number): Target | undefined {
    const surface = this.placed().find(
      ({ left, top, width, lines }) => x >= left && y >= top && x < left + width && y < top + lines.length,
    );
    return surface?.locate?.(x - surface.left, y - surface.top);
  }

  private placed(): (SurfaceProps & { left: number; top: number })[] {
    return Array.from(this.byElement, ([element, surface]) => {
      let left = 0;
      let top = 0;
      for (let node: DOMElement | undefined = element; node; node = node.parentNode) {
        left += node.yogaNode?.getComputedLeft() ?? 0;
        top += node.yogaNode?.getComputedTop() ?? 0;
      }
      return { ...surface, left, top };
    });
  }
}
