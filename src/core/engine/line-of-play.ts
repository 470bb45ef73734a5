// Compares two states of what may be one game.
import type { Side } from './board.js';
import type { GameRecord } from './record.js';
import type { Square } from './square.js';

/** A move, or a resignation. */
export interface Step {
  readonly side: Side;
  readonly to: Square | 'resign';
}

export function stepsOf({ moves, resigned }: GameRecord): Step[] {
  return resigned ? [...moves, { side: resigned, to: 'resign' }] : [...moves];
}

/** How many steps the two have in common, from the first. */
export function sharedSteps(a: GameRecord, b: GameRecord): number {
  const [ours, theirs] = [stepsOf(a), stepsOf(b)];
  const parting = ours.findIndex(
    ({ side, to }, index) => theirs[index]?.side !== side || theirs[index].to !== to,
  );
  return parting < 0 ? ours.length : parting;
}

/** Whether the later has all that was played in the earlier. A state leads to itself. */
export function leadsTo(earlier: GameRecord, later: GameRecord): boolean {
  return sharedSteps(earlier, later) === stepsOf(earlier).length;
}

export function haveSameSteps(a: GameRecord, b: GameRecord): boolean {
  return leadsTo(a, b) && leadsTo(b, a);
}
