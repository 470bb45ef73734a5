import type { Move } from '../../core/engine/rules.js';
import { explanationOf } from '../../core/training/puzzles/explanation.js';
import type { Puzzle } from '../../core/training/puzzles/puzzle.js';
import { Watched } from '../watched.js';

export interface LineStep {
  readonly line: 'winning' | 'tempting';
  /** From the puzzle's position, up to and including this step's move. */
  readonly moves: readonly Move[];
}

/** Steps through a solved puzzle's winning line, then its tempting line, then back to the solve. */
export class SolutionLines extends Watched {
  readonly steps: readonly LineStep[];
  private taken = 0;

  constructor(readonly puzzle: Puzzle) {
    super();
    const explanation = explanationOf(puzzle);
    this.steps = (['winning', 'tempting'] as const).flatMap((line) =>
      explanation[line].moves.map((_, index, moves) => ({ line, moves: moves.slice(0, index + 1) })),
    );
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
