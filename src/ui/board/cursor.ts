import { columnOf, rowOf, type Square, squareAt } from '../../core/engine/square.js';
import { clamp } from '../../core/text/numbers.js';

const FAR = 99;
const STEPS: Record<string, readonly [across: number, down: number]> = {
  left: [-1, 0],
  right: [1, 0],
  up: [0, -1],
  down: [0, 1],
  home: [-FAR, 0],
  end: [FAR, 0],
  'page-up': [0, -FAR],
  'page-down': [0, FAR],
};

/** How far one of the cursor's keys goes. Home, End and the paging keys go past any edge. */
export function stepOf(key: string): readonly [across: number, down: number] {
  return STEPS[key];
}

/** Where one of the cursor's keys leads. */
export function stepped(cursor: Square, key: string, size: number): Square {
  const [across, down] = stepOf(key);
  return squareAt(clamp(columnOf(cursor) + across, 0, size - 1), clamp(rowOf(cursor) + down, 0, size - 1));
}
