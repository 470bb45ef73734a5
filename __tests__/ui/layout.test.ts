import { expect, test } from '@jest/globals';
import { boardLayout } from '../../src/ui/layout.js';

const range = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);
const rowsUsed = ({ hasTopRow, bodyHeight, messageRows }) => 2 + Number(hasTopRow) + bodyHeight + messageRows;

test.each([
  { rows: 24, squareHeight: 2, hasTopRow: true, messageRows: 3 },
  { rows: 23, squareHeight: 2, hasTopRow: false, messageRows: 3 },
  { rows: 22, squareHeight: 2, hasTopRow: false, messageRows: 2 },
  { rows: 21, squareHeight: 2, hasTopRow: false, messageRows: 1 },
  { rows: 20, squareHeight: 1, hasTopRow: true, messageRows: 3 },
])('at 80x$rows, 8x8 has squares of $squareHeight rows, and $messageRows for messages', (wanted) => {
  const { rows } = wanted;
  for (const lined of [false, true]) {
    const { board, hasTopRow, messageRows } = boardLayout({ columns: 80, rows }, 8, lined);
    expect({ rows, squareHeight: board.squareHeight, hasTopRow, messageRows }).toEqual(wanted);
  }
});

test('any board fits any window, and has one-row squares only where two rows would leave none for text', () => {
  const faults = [];
  for (const lined of [false, true])
    for (const size of range(4, 26))
      for (const columns of [60, 64, 72, 79, 80, 100, 120, 200])
        for (const rows of range(12, 60)) {
          const layout = boardLayout({ columns, rows }, size, lined);
          const { board, bodyHeight, messageRows, panelWidth, hasMessagesBeside } = layout;
          // The heading, the letters, a seam, the scores, a message and the keys.
          const hasRoomForTwo = 2 * size + 6 <= rows && (lined ? 6 : 5) * size + 5 <= columns;
          const fits = rowsUsed(layout) <= rows && board.height + Number(panelWidth === 0) <= bodyHeight;
          const hasText = messageRows > 0 || hasMessagesBeside;
          if (!fits || !hasText || (hasRoomForTwo && board.squareHeight === 1))
            faults.push({ lined, size, columns, rows });
        }
  expect(faults).toEqual([]);
});

test('the length of a message does not change the size of the squares', () => {
  for (const rows of range(12, 40)) {
    const heights = range(0, 6).map(
      (messageRows) => boardLayout({ columns: 50, rows }, 8, false, { messageRows }).board.squareHeight,
    );
    expect(new Set(heights).size).toBe(1);
  }
});
