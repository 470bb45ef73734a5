import type { Side } from '../../engine/board.js';

/** How a game ends when both sides play perfectly. */
export type Outcome = Side | 'draw';

export function resultFor(side: Side, outcome: Outcome): 'win' | 'draw' | 'loss' {
  if (outcome === 'draw') return outcome;
  return outcome === side ? 'win' : 'loss';
}
