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

/** How far these keys go along a list. */
export const LEAPS: Record<string, number> = {
  'page-up': -10,
  'page-down': 10,
  home: -Infinity,
  end: Infinity,
};

/** How far a step of the cursor goes. `home`, `end` and the pages go past any edge. */
export function stepOf(step: string): readonly [across: number, down: number] {
  return STEPS[step];
}

/** Where a step of the cursor leads. */
export function stepped(cursor: Square, step: string, size: number): Square {
  const [across, down] = stepOf(step);
  return squareAt(clamp(columnOf(cursor) + across, 0, size - 1), clamp(rowOf(cursor) + down, 0, size - 1));
}

/** For an action that goes forwards, unless it is given the argument `backwards`. */
export function directionOf(argument: string): 1 | -1 {
  return argument === 'backwards' ? -1 : 1;
}

/** The next place in a list, or the one before, going round. From -1, which is no place, it goes to either end. */
export function placeAfter(place: number, count: number, direction: 1 | -1): number {
  return direction > 0 ? (place + 1) % count : (Math.max(place, 0) + count - 1) % count;
}

export function optionAfter<T>(options: readonly T[], option: T, direction: 1 | -1): T {
  return options[placeAfter(options.indexOf(option), options.length, direction)];
}
