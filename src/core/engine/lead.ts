import { pointsLeft, type Side } from './board.js';
import type { Position } from './rules.js';

/** The score that the other side could not catch, even with every star that is left. */
export function safeScore({ scores, grid }: Position): number {
  return Math.floor((scores.blue + scores.red + pointsLeft(grid)) / 2) + 1;
}

/** The side that only a mine can stop now. */
export function uncatchable(position: Position): Side | undefined {
  const leader = position.scores.blue > position.scores.red ? 'blue' : 'red';
  return position.scores[leader] >= safeScore(position) ? leader : undefined;
}
