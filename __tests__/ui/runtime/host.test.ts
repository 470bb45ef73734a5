import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { Text } from 'ink';
import { createElement, useContext } from 'react';
import { WindowContext } from '../../../src/ui/contexts.js';
import { Host } from '../../../src/ui/runtime/host.js';
import { createTheme } from '../../../src/ui/theme.js';

// React's development build logs each error that is caught.
beforeEach(() => void jest.spyOn(console, 'error').mockImplementation(() => {}));
afterEach(() => void jest.restoreAllMocks());

function ThrowsWhenNarrow() {
  if (useContext(WindowContext).columns < 80) throw new TypeError('boom');
  return createElement(Text, null, 'fine');
}

test.each([
  ['at once', [], []],
  ['after a frame', [80], [['fine']]],
])('what a component throws %s is passed on, and nothing is painted of it', async (_, widths, frames) => {
  const painted = [];
  const terminal = { paint: (lines) => painted.push(lines) };
  const host = new Host(createElement(ThrowsWhenNarrow), terminal, { theme: createTheme(0, 'unicode') });
  const drawAt = (columns) => {
    terminal.size = { columns, rows: 24 };
    host.draw();
  };
  widths.forEach(drawAt);
  expect(() => drawAt(40)).toThrow('boom');
  // Ink may write again once the present task is done.
  await new Promise(setImmediate);
  expect(painted).toEqual(frames);
});
