import type { Lines, Reason } from '../../core/computer/reasons/reason.js';
import { otherSide } from '../../core/engine/board.js';
import { playedOn } from '../../core/engine/game.js';
import { labelOf, type Players } from '../../core/engine/players.js';
import type { Move } from '../../core/engine/rules.js';
import { plural } from '../../core/text/numbers.js';
import { placeAfter } from '../base/steps.js';
import { sumUpMove } from '../game/messages.js';

/** Whatever is taken in this many moves of a line is shown. */
const FIRST_MOVES = 4;

export interface LineStep {
  readonly line: keyof Lines;
  /** From the reason's position, up to and including this step's move. */
  readonly moves: readonly Move[];
  /** The mover's final lead with best play. Without it, the line is only a likely one. */
  readonly margin?: number;
  readonly isLast: boolean;
}

/** Steps through a reason's better line, then its worse line, and then back to where they part. */
export class ReasonLines {
  readonly steps: readonly LineStep[];
  private taken = 0;

  constructor(readonly reason: Reason) {
    this.steps = (['better', 'worse'] as const).flatMap((line) =>
      shownMoves(reason, line).map((_, index, moves) => ({
        line,
        moves: moves.slice(0, index + 1),
        margin: reason.margins?.[line],
        isLast: index === moves.length - 1,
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

/** A line is shown until all that the reason is about has been taken. With no squares to go by, all of it is. */
export function shownMoves({ position, lines, squares }: Reason, line: keyof Lines): Move[] {
  const moves = playedOn(position, lines[line]);
  const isTold = ({ events }: Move, place: number): boolean =>
    events.some(({ square }) => squares.length === 0 || place < FIRST_MOVES || squares.includes(square));
  return moves.slice(0, Math.max(1, 1 + moves.findLastIndex(isTold)));
}

export function nameLine({ line, moves, margin }: LineStep): string {
  const { to } = moves[0];
  return margin === undefined ? `A likely line, with ${to}:` : `The ${line} line, with ${to}:`;
}

/** For a line's last step, where the side that will win may still be behind. Empty if there is nothing to add. */
export function describeLineEnd(players: Players, { isLast, margin, moves }: LineStep): string {
  if (!isLast || margin === undefined || !moves[moves.length - 1].position.turn) return '';
  const [{ side, to }] = moves;
  const winner = labelOf(players, margin > 0 ? side : otherSide(side));
  const lead = Number.isFinite(margin) ? ` by ${plural(Math.abs(margin), 'point')}` : '';
  return `With best play after ${to}, ${margin === 0 ? 'it is a draw' : `${winner} wins${lead}`}.`;
}

/** Which line it is, and the move that has just been made in it. */
export function describeLineStep(players: Players, step: LineStep): string {
  const move = sumUpMove(players, step.moves[step.moves.length - 1]);
  return `${nameLine(step)} ${move} ${describeLineEnd(players, step)}`.trimEnd();
}
