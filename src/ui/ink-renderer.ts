import { EventEmitter } from 'node:events';
import { type Instance, render } from 'ink';
import type { ReactElement } from 'react';

/**
 * Draws elements with Ink, at once, and hands each whole frame to `paint`. Ink is kept off the real terminal:
 * there it clears the scrollback when the window shrinks, and holds frames back on a timer.
 */
export function inkRenderer(
  columns: () => number,
  paint: (frame: string) => void,
): (element: ReactElement) => void {
  const stdout = Object.defineProperty(Object.assign(new EventEmitter(), { write: paint }), 'columns', {
    get: columns,
  });
  let ink: Instance | undefined;
  return (element) => {
    if (ink) return ink.rerender(element);
    // `debug` is Ink's name for writing every frame whole.
    ink = render(element, {
      stdout: stdout as NodeJS.WriteStream,
      debug: true,
      patchConsole: false,
      isScreenReaderEnabled: false,
    });
    // A component that throws rejects this, which ends the program like any other unexpected error.
    void ink.waitUntilExit();
  };
}
