import { EventEmitter } from 'node:events';
import { type Instance, render } from 'ink';
import type { ReactElement } from 'react';

/**
 * Has Ink render and lay out each element given, at once. Ink is kept off the real terminal: there it clears
 * the scrollback when the window shrinks, and holds frames back on a timer.
 */
export function inkLayout(): (element: ReactElement) => void {
  const stdout = Object.assign(new EventEmitter(), { columns: 1, write: () => true });
  let ink: Instance | undefined;
  return (element) => {
    if (ink) return ink.rerender(element);
    ink = render(element, {
      stdout: stdout as unknown as NodeJS.WriteStream,
      // Ink's name for going without the timer.
      debug: true,
      patchConsole: false,
      isScreenReaderEnabled: false,
    });
    // A component that throws rejects this, which ends the program like any other unexpected error.
    void ink.waitUntilExit();
  };
}
