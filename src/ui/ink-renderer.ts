import { EventEmitter } from 'node:events';
import { type Instance, render } from 'ink';
import type { ReactElement } from 'react';

/**
 * Draws elements with Ink, at once, and returns each whole frame. Ink is kept off the real terminal: there
 * it clears the scrollback when the window shrinks, and holds frames back on a timer.
 */
export function inkRenderer(columns: () => number): (element: ReactElement) => string {
  let frame = '';
  const write = (text: string): void => {
    frame = text;
  };
  const stdout = Object.defineProperty(Object.assign(new EventEmitter(), { write }), 'columns', {
    get: columns,
  });
  let ink: Instance | undefined;
  return (element) => {
    if (ink) ink.rerender(element);
    else {
      // `debug` is Ink's name for writing every frame whole.
      ink = render(element, {
        stdout: stdout as NodeJS.WriteStream,
        debug: true,
        patchConsole: false,
        isScreenReaderEnabled: false,
      });
      // A component that throws rejects this, which ends the program like any other unexpected error.
      void ink.waitUntilExit();
    }
    return frame;
  };
}
