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

const SHORT = gameOf('B 5 . ./. . . 1/. . 5 4/1 . . R', 'b1 d3 a1 c3 b1');
const LONG = gameOf(
  'B 5 . ./. . . 1/. . 5 4/1 . . R',
  `b1 d3 ${'a1 d4 b1 d3 '.repeat(100)}`,
  'stall-limit: 999',
);

/** A review with these margins for Blue, before each move and after the last. */
const reviewOf = (margins) =>
  margins.slice(1).map((after, index) => {
    const before = margins[index];
    const loss = before === null ? null : Math.abs(before - after) || 0;
    const mistake = loss >= 3 ? 'deep' : null;
    return {
      index,
      before: { margin: before },
      after: { margin: after },
      loss,
      cost: 0,
      mark: null,
      mistake,
    };
  });
const REVIEW = reviewOf([null, 5, 5, -3, 0, 0]);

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

test('the chart has the final lead, its true ends and the current move, and the list has the costs', () => {
  expect(draw({ record: SHORT, review: REVIEW, count: 1 }, { height: 14 }).lines).toEqual([
    'TEXT',
    '',
    '  Final lead, with best play',
    '   Blue +5┤   ▀▀▀▀▀▀█',
    '          │         █',
    '          │         █',
    '      draw┤???······█··▄━━━━━',
    '          │         █  █',
    '    Red +3┤         ▀▀▀▀',
    '              ▲',
    '►  1. B a1 → b1  +5',
    '   2. R d4 → d3  +4',
    '   3. B b1 → a1  costs 8',
    '   4. R d3 → c3  +5 costs 3',
    '   5. B a1 → b1',
  ]);
});

test('a click picks the move under it', () => {
  expect(draw({ record: SHORT, review: REVIEW, count: 0 }, { target: '━' }).picked).toBe(4);
});

test('before the review comes there is only the axis, and what it cannot prove is named', () => {
  const chartOf = (review) => draw({ record: SHORT, review, count: 0 }).lines.join('\n');
  expect(chartOf([])).toMatch(/draw┤·{18}\n/);
  expect(chartOf(reviewOf([null, null, null, null, 0, 0]))).toMatch(/draw┤too deep {4}━{6}\n/);
});

test('a forced burn is drawn beyond every lead, with no number', () => {
  const { lines } = draw({
    record: SHORT,
    review: reviewOf([2, 2, 2, Infinity, Infinity, Infinity]),
    count: 0,
  });
  expect(lines[3]).toMatch(/Blue wins┤ {9}█▀+$/);
});

test('in a very long game, a mistake keeps its step and can be clicked', () => {
  const review = reviewOf(Array.from({ length: LONG.moves.length + 1 }, (_, made) => (made < 203 ? 9 : 1)));
  expect(draw({ record: LONG, review, count: 400 }, { target: '█' }).picked).toBe(203);
});

test.each([24, 33, 44, 76])('%i columns wide, it keeps to its room and clear of the text above', (width) => {
  for (const record of [SHORT, LONG])
    for (const height of [10, 13, 18, 30]) {
      const { lines } = draw(
        { record, review: record === SHORT ? REVIEW : [], count: 2 },
        { width, height, font: 'ascii' },
      );
      expect(lines.slice(1, 3)).toEqual(['', expect.stringContaining('  Final lead')]);
      expect(lines.length - 1).toBeLessThanOrEqual(height);
      expect(lines.filter((line) => line.length > width || /[^ -~]/.test(line))).toEqual([]);
    }
});
