import { beforeEach, expect, jest, test } from '@jest/globals';
import { Text } from 'ink';
import { createElement } from 'react';
import { Room } from '../../src/ui/components/room.js';
import { Host } from '../../src/ui/runtime/host.js';
import { InputDecoder } from '../../src/ui/runtime/input.js';
import { Timeline } from '../../src/ui/screens/review/timeline.js';
import { createTheme } from '../../src/ui/theme.js';
import { gameOf } from '../support/games.js';
import { mouseReport } from '../support/screen-text.js';

/** Blue's lead is 0, 5, 1, 1, -4 and -4. */
const SHORT = gameOf('B 5 . ./. . . 1/. . 5 4/1 . . R', 'b1 d3 a1 c3 b1');
const LONG = gameOf(
  'B 5 . ./. . . 1/. . 5 4/1 . . R',
  `b1 d3 ${'a1 d4 b1 d3 '.repeat(100)}`,
  'stall-limit: 999',
);

const reviewOf = (outcomes, mistake) =>
  outcomes.slice(1).map((after, index) => ({
    before: outcomes[index],
    after,
    mark: index + 1 === mistake ? 'blunder' : null,
    doubtful: false,
    cost: 0,
  }));
const REVIEW = reviewOf([null, 'blue', 'blue', 'red', 'red', 'draw'], 3);

beforeEach(() => void jest.useFakeTimers());

/** The timeline under a line of text, and the move that a click on `target` picks. */
function draw(props, { width = 33, height = 13, font = 'unicode', target } = {}) {
  const drawn = { lines: [], picked: undefined };
  const terminal = {
    size: { columns: 200, rows: 100 },
    paint: (rows) => (drawn.lines = rows.map((row) => row.trimEnd())),
  };
  const timeline = createElement(Timeline, { ...props, onPick: (count) => (drawn.picked = count) });
  const room = createElement(Room, { width, height }, createElement(Text, {}, 'TEXT'), timeline);
  const host = new Host(room, terminal, { theme: createTheme(0, font) });
  host.draw();
  host.commit();
  host.paint();
  if (target) new InputDecoder((inputs) => host.receive(inputs)).write(mouseReport(drawn.lines, target));
  const lines = drawn.lines.slice(
    drawn.lines.findIndex((line) => line.includes('TEXT')),
    drawn.lines.findLastIndex(Boolean) + 1,
  );
  host.ink.unmount();
  return { lines: lines.map((line) => line.slice(lines[0].indexOf('TEXT'))), picked: drawn.picked };
}

test('the chart has the lead, its scale, who wins, the mistake and the current move, without colour', () => {
  expect(draw({ record: SHORT, review: REVIEW, count: 1 }).lines.slice(0, 10)).toEqual([
    'TEXT',
    '',
    '  Lead in points',
    '  B +5┤   ██',
    '      │   ██',
    '     0┤───▀▀─▀▀─▀▀─▄▄─▄▄─',
    '      │   │        ██ ██',
    '  R +5┤   │        ▀▀ ▀▀',
    '  wins ···Blue━━Red━━━=━━',
    '          ▲     ?',
  ]);
});

test('a click picks the move under it', () => {
  expect(draw({ record: SHORT, review: REVIEW, count: 0 }, { target: '?' }).picked).toBe(3);
});

test('before the review comes, the lead is there and the band is unknown', () => {
  expect(draw({ record: SHORT, review: [], count: 0 }).lines.join('\n')).toMatch(/█.*wins ·{18}\n/s);
});

test('in a very long game, a mistake keeps its mark and can be clicked', () => {
  const review = reviewOf(Array(LONG.moves.length + 1).fill('blue'), 203);
  const { lines, picked } = draw({ record: LONG, review, count: 400 }, { target: '?' });
  expect(lines.join('\n')).toMatch(/^ +\? +▲$/m);
  expect(picked).toBe(203);
});

test.each([24, 33, 44, 76])('%i columns wide, it keeps to its room and clear of the text above', (width) => {
  for (const record of [SHORT, LONG])
    for (const height of [10, 13, 18, 30]) {
      const { lines } = draw({ record, review: [], count: 2 }, { width, height, font: 'ascii' });
      expect(lines.slice(1, 3)).toEqual(['', '  Lead in points']);
      expect(lines.length - 1).toBeLessThanOrEqual(height);
      expect(lines.filter((line) => line.length > width || /[^ -~]/.test(line))).toEqual([]);
    }
});
