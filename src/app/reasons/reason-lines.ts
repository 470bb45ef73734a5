import type { Lines, Reason } from '../../core/computer/reasons/reason.js';
import type { MoveReview } from '../../core/computer/review.js';
import type { Outcome } from '../../core/computer/solver/outcome.js';
import { otherSide } from '../../core/engine/board.js';
import { playedOn } from '../../core/engine/game.js';
import type { Players } from '../../core/engine/players.js';
import { labelOf } from '../../core/engine/players.js';
import type { Move } from '../../core/engine/rules.js';
import type { Exercise } from '../../core/training/exercise.js';
import { linesOf } from '../../core/training/puzzles/find-lines.js';
import { placeAfter } from '../base/steps.js';
import { sumUpMove } from '../game/messages.js';

export interface LineStep {
  readonly line: keyof Lines;
  /** On a line's last step, if the game goes on: what its first move is proved to lead to. */
  readonly outcome?: Outcome | null;
  /** From the reason's position, up to and including this step's move. */
  readonly moves: readonly Move[];
}

/** Steps through a reason's better line, then its worse line, and then back to where they part. */
export class ReasonLines {
  readonly steps: readonly LineStep[];
  private taken = 0;

  constructor(
    readonly reason: Reason,
    outcomes: Partial<Record<keyof Lines, Outcome | null>>,
  ) {
    this.steps = (['better', 'worse'] as const).flatMap((line) =>
      playedOn(reason.position, reason.lines[line]).map(({ position }, index, moves) => ({
        line,
        moves: moves.slice(0, index + 1),
        outcome: index === moves.length - 1 && position.turn ? outcomes[line] : undefined,
      })),
    );
  }

  /** Undefined while neither line is being shown. */
  get step(): LineStep | undefined {
    return this.taken > 0 ? this.steps[this.taken - 1] : undefined;
  }

  stepOn(direction: 1 | -1): void {
    this.taken = placeAfter(this.taken, this.steps.length + 1, direction);
  }
}

export function nameLine({ line, moves }: LineStep): string {
  return `The ${line} line, with ${moves[0].to}:`;
}

/** A line is cut where the difference has shown, when the side that will win may still be behind. */
export function describeLineEnd(players: Players, { outcome, moves }: LineStep): string {
  if (!outcome) return '';
  const end = outcome === 'draw' ? 'it is a draw' : `${labelOf(players, outcome)} wins`;
  return `With best play after ${moves[0].to}, ${end} in the end.`;
}

/** Which line it is, and the move that has just been made in it. */
export function describeLineStep(players: Players, step: LineStep): string {
  const move = sumUpMove(players, step.moves[step.moves.length - 1]);
  return `${nameLine(step)} ${move} ${describeLineEnd(players, step)}`.trimEnd();
}

export function linesOfMistake({
  reason,
  mark,
  before,
  after,
}: MoveReview & { reason: Reason }): ReasonLines {
  return new ReasonLines(reason, mark ? { better: before, worse: after } : {});
}

export function linesOfExercise(exercise: Exercise, reason: Reason): ReasonLines {
  const mover = reason.position.turn ?? 'blue';
  if (exercise.kind === 'puzzle')
    return new ReasonLines(reason, {
      better: mover,
      worse: linesOf(exercise).fault === 'draws' ? 'draw' : otherSide(mover),
    });
  return new ReasonLines(reason, {
    better: exercise.kind === 'mistake' && exercise.aim === 'win' ? mover : undefined,
  });
}
