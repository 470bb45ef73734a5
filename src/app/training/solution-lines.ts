import type { Reason } from '../../core/computer/reasons/reason.js';
import { playedOn } from '../../core/engine/game.js';
import type { Move } from '../../core/engine/rules.js';
import { type Exercise, reasonOf } from '../../core/training/exercise.js';
import { Watched } from '../watched.js';

export interface LineStep {
  readonly line: 'winning' | 'tempting';
  readonly reason: Reason;
  /** From the puzzle's position, up to and including this step's move. */
  readonly moves: readonly Move[];
}

/** Steps through a solved puzzle's winning line, then its tempting line, then back to the solve. */
export class SolutionLines extends Watched {
  readonly steps: readonly LineStep[];
  private taken = 0;

  /** Give the solved attempt's reason, so that the winning line is the one that was played. */
  constructor(
    readonly puzzle: Exercise,
    readonly reason: Reason | undefined = reasonOf(puzzle),
  ) {
    super();
    this.steps = reason ? [...stepsAlong(reason, 'winning'), ...stepsAlong(reason, 'tempting')] : [];
  }

  /** Undefined while neither line is being shown. */
  get step(): LineStep | undefined {
    return this.taken > 0 ? this.steps[this.taken - 1] : undefined;
  }

  stepOn(): void {
    this.taken = (this.taken + 1) % (this.steps.length + 1);
    this.changed();
  }
}

function stepsAlong(reason: Reason, line: LineStep['line']): LineStep[] {
  const moves = playedOn(reason.position, line === 'winning' ? reason.lines.better : reason.lines.worse);
  return moves.map((_, index) => ({ line, reason, moves: moves.slice(0, index + 1) }));
}
