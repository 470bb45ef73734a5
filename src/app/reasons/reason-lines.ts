import type { Lines, Reason } from '../../core/computer/reasons/reason.js';
import { playedOn } from '../../core/engine/game.js';
import type { Players } from '../../core/engine/players.js';
import type { Move } from '../../core/engine/rules.js';
import { sumUpMove } from '../play/messages.js';
import { placeAfter } from '../screens/steps.js';

export interface LineStep {
  readonly line: keyof Lines;
  readonly reason: Reason;
  /** From the reason's position, up to and including this step's move. */
  readonly moves: readonly Move[];
}

/** Steps through a reason's better line, then its worse line, and then back to where they part. */
export class ReasonLines {
  readonly steps: readonly LineStep[];
  private taken = 0;

  constructor(readonly reason: Reason) {
    this.steps = (['better', 'worse'] as const).flatMap((line) =>
      playedOn(reason.position, reason.lines[line]).map((_, index, moves) => ({
        line,
        reason,
        moves: moves.slice(0, index + 1),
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

/** Which line it is, and the move that has just been made in it. */
export function describeLineStep(players: Players, step: LineStep): string {
  return `${nameLine(step)} ${sumUpMove(players, step.moves[step.moves.length - 1])}`;
}
