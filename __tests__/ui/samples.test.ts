import { beforeEach, expect, jest, test } from '@jest/globals';
import { Text } from 'ink';
import { createElement } from 'react';
import stripAnsi from 'strip-ansi';
import { BRUSHES } from '../../src/core/boards/painting.js';
import { Legend, legendHeight } from '../../src/ui/board/legend.js';
import { Room } from '../../src/ui/components/room.js';
import { boardLayout } from '../../src/ui/layout.js';
import { Host } from '../../src/ui/runtime/host.js';
import { Palette, paletteHeight } from '../../src/ui/screens/editor/palette.js';
import { createTheme } from '../../src/ui/theme.js';

const CASES = [0, 3].flatMap((level) =>
  [
    [36, 12],
    [80, 24],
    [200, 50],
  ].map((window) => [...window, level]),
);

beforeEach(() => void jest.useFakeTimers());

/** The rows that the component takes in a room of this width, and the last column that it paints. */
function measure(component, props, width, theme) {
  let rows = [];
  const terminal = { size: { columns: 200, rows: 100 }, paint: (painted) => (rows = painted) };
  const children = [createElement(component, props), createElement(Text, {}, 'END')];
  const host = new Host(createElement(Room, { width, height: 100 }, ...children), terminal, { theme });
  host.draw();
  host.commit();
  host.paint();
  host.ink.unmount();
  const ends = rows.flatMap((row) => {
    const [text, ...parts] = row.split(new RegExp(`${'\x1b'}\\[(\\d+)G`));
    return [
      stripAnsi(text).trimEnd().length,
      ...parts.map((part, at) => (at % 2 ? parts[at - 1] - 1 + stripAnsi(part).length : 0)),
    ];
  });
  return { height: rows.findIndex((row) => row.includes('END')), right: Math.max(...ends) };
}

test.each(CASES)(
  'at %ix%i in colour level %i, legend and palette take the room they claim',
  (columns, rows, level) => {
    const theme = createTheme(level, 'unicode');
    const square = boardLayout({ columns, rows }, 8, theme.lined).board;
    for (const [width, maxHeight] of [
      [24, 9],
      [44, 40],
      [74, 12],
    ]) {
      const legend = measure(Legend, { square, maxHeight }, width, theme);
      const palette = measure(Palette, { square, width, maxHeight, brush: BRUSHES[0] }, width, theme);
      expect([legend.height, palette.height]).toEqual([
        legendHeight(square, width, maxHeight),
        paletteHeight(square, width, maxHeight),
      ]);
      expect(palette.height).toBeLessThanOrEqual(maxHeight);
      // Text shrinks to fit. Pictures shrink only as far as their smallest size.
      const smallest = theme.lined ? 0 : legendHeight(square, width, 0);
      expect(legend.height).toBeLessThanOrEqual(Math.max(maxHeight, smallest));
      expect(Math.max(legend.right, palette.right)).toBeLessThanOrEqual(width);
    }
  },
);
