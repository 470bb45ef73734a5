import { PUZZLE_CUTS } from '../../computer/reasons/columns.js';
import { explain, explainChoice } from '../../computer/reasons/explain.js';
import type { Reason } from '../../computer/reasons/reason.js';
import type { SolveLimits } from '../../computer/solver/budget.js';
import { Margins } from '../../computer/solver/margins.js';
import type { Outcome } from '../../computer/solver/outcome.js';
import { Solver } from '../../computer/solver/solver.js';
import { positionAfter } from '../../engine/record.js';
import type { Move } from '../../engine/rules.js';
import type { Square } from '../../engine/square.js';
import { type Judgement, refutation } from './judgement.js';
import { MOST_MOVES, type Puzzle, reasonOfPuzzle } from './puzzle.js';
import { defend, isSettled, SOLVER_MEGABYTES, SOLVER_NODES, winningMove } from './replies.js';

/** What the player has done so far. */
export interface Solving {
  /** Every move since the puzzle began. The last is the player's, and is to be judged. */
  readonly played: readonly Move[];
  /** The wrong move that a solve is compared with, and how many moves came before it. */
  readonly wrongMove?: { readonly after: number; readonly to: Square };
}

export function judgePuzzle(puzzle: Puzzle, solving: Solving, given: SolveLimits = {}): Judgement {
  const { played } = solving;
  const move = played[played.length - 1];
  const { side, position } = move;
  const movesLeft = MOST_MOVES - played.filter((each) => each.side === side).length;
  const solver = new Solver(SOLVER_MEGABYTES);
  const limits = { nodes: SOLVER_NODES, ...given };
  const margins = new Margins(solver, limits);

  const refuted = (outcome: Outcome | null): Judgement => {
    if (!outcome) return { kind: 'wrong', replies: [] };
    const before = played.at(-2)?.position ?? positionAfter(puzzle.record);
    const right =
      played.length === 1
        ? puzzle.solution
        : (defend(before, side, movesLeft + 1).next ?? winningMove(before, solver, limits));
    const reason = explain(before, right, move.to, margins, PUZZLE_CUTS);
    return refutation(reason, outcome === 'draw' ? 'draws' : 'loses');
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
  if (isOver || isSettled(after))
    return { kind: 'solved', replies: isOver ? [] : replies, reason: explainSolve(puzzle, solving, margins) };
  const next = defence.next ?? winningMove(after, solver, limits);
  return { kind: 'right', replies, next, reason: explainChoice(after, next, margins, PUZZLE_CUTS) };
}

/** Against the wrong move that was tried, or else a tempting one. */
function explainSolve(puzzle: Puzzle, { played, wrongMove }: Solving, margins: Margins): Reason | undefined {
  if (!wrongMove) return reasonOfPuzzle(puzzle);
  const { after, to } = wrongMove;
  const position = played[after - 1]?.position ?? positionAfter(puzzle.record);
  const tried = explain(position, played[after].to, to, margins, PUZZLE_CUTS);
  return tried.margins ? tried : reasonOfPuzzle(puzzle);
}
