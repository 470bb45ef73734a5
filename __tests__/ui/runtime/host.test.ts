import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { Text } from 'ink';
import { createElement, useContext } from 'react';
import { WindowContext } from '../../../src/ui/contexts.js';
import { Host } from '../../../src/ui/runtime/host.js';
import { createTheme } from '../../../src/ui/theme.js';

// React's development build logs each error that is caught.
beforeEach(() => void jest.spyOn(console, 'error').mockImplementation(() => {}));
afterEach(() => void jest.restoreAllMocks());

test.each([
  ['at once', []],
  ['after a frame', [['fine']]],
])('what a component throws %s is passed on, and nothing is painted of it', async (_, frames) => {
  const error = new TypeError('boom');
  const painted = [];
  const terminal = { size: { columns: 80, rows: 24 }, paint: (lines) => painted.push(lines) };
  function Fragile() {
    if (painted.length >= frames.length) throw error;
    return createElement(Text, null, 'fine');
  }
  function Screen() {
    useContext(WindowContext);
    return createElement(Fragile);
  }
  const host = new Host(createElement(Screen), terminal, { theme: createTheme(0, 'unicode') });
  for (const _frame of frames) host.draw();
  terminal.size = { columns: 81, rows: 24 };
  expect(() => host.draw()).toThrow(error);
  // Ink may write again once the present task is done.
  await new Promise(setImmediate);
  expect(painted).toEqual(frames);
});
