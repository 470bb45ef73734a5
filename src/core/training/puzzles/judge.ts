import { contrastPlayed, explain, explainChoice } from '../../computer/reasons/explain.js';
import type { SolveLimits } from '../../computer/solver/budget.js';
import type { Outcome } from '../../computer/solver/outcome.js';
import { Solver } from '../../computer/solver/solver.js';
import { positionAfter } from '../../engine/record.js';
import type { Move } from '../../engine/rules.js';
import { linesOf } from './find-lines.js';
import { type Judgement, refutation } from './judgement.js';
import { MOST_MOVES, type Puzzle } from './puzzle.js';
import { defend, isSettled, keeping, SOLVER_MEGABYTES, SOLVER_NODES } from './replies.js';

/** `played` is every move since the puzzle began, and ends with the player's. */
export function judgePuzzle(puzzle: Puzzle, played: readonly Move[], given: SolveLimits = {}): Judgement {
  const move = played[played.length - 1];
  const { side, position } = move;
  const movesLeft = MOST_MOVES - played.filter((each) => each.side === side).length;
  const solver = new Solver(SOLVER_MEGABYTES);
  const limits = { nodes: SOLVER_NODES, ...given };
  const lineOptions = { solver, cancelled: given.cancelled };

  const refuted = (outcome: Outcome | null): Judgement => {
    if (!outcome) return { kind: 'wrong', replies: [] };
    const before = played.at(-2)?.position ?? positionAfter(puzzle.record);
    const right =
      played.length === 1
        ? puzzle.solution
        : (defend(before, side, movesLeft + 1).next ?? keeping(side, before, solver, limits));
    return refutation(explain(before, right, move.to, lineOptions), outcome === 'draw' ? 'draws' : 'loses');
  };
  // A puzzle has only one winning first move, so any other is wrong even if the solver cannot now prove it.
  if (played.length === 1 && move.to !== puzzle.solution)
    return refuted(solver.prove(position, limits).outcome);

  const defence = defend(position, side, movesLeft);
  if (!defence.next) {
    const { outcome } = solver.prove(position, limits);
    if (!outcome) return { kind: 'wrong', replies: [], fault: 'unproved' };
    if (outcome !== side) return refuted(outcome);
  }
  const isOver = movesLeft === 0 || isSettled(position);
  const { replies, after } = defence;
  if (isOver || isSettled(after)) {
    const last = isOver ? [] : replies;
    return {
      kind: 'solved',
      replies: last,
      reason: contrastPlayed(
        positionAfter(puzzle.record),
        [...played.map(({ to }) => to), ...last],
        linesOf(puzzle),
      ),
    };
  }
  const next = defence.next ?? keeping(side, after, solver, limits);
  return { kind: 'right', replies, next, reason: explainChoice(after, next, lineOptions) };
}
