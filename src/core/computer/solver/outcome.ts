import type { Side } from '../../engine/board.js';
import type { Result } from '../../engine/rules.js';

/** How a game ends when both sides play perfectly. */
export type Outcome = Side | 'draw';

export function outcomeOfResult({ winner }: Result): Outcome {
  return winner ?? 'draw';
}

export function resultFor(side: Side, outcome: Outcome): 'win' | 'draw' | 'loss' {
  if (outcome === 'draw') return outcome;
  return outcome === side ? 'win' : 'loss';
}

/** 1 for the side's win, 0 for a draw and -1 for its loss. */
export function worthTo(side: Side, outcome: Outcome): number {
  return { win: 1, draw: 0, loss: -1 }[resultFor(side, outcome)];
}
