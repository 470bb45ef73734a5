import type { SolveLimits } from '../../computer/solver/budget.js';
import type { Outcome } from '../../computer/solver/outcome.js';
import { Solver } from '../../computer/solver/solver.js';
import { gainOf, playedOn } from '../../engine/game.js';
import type { Move } from '../../engine/rules.js';
import type { Judgement } from './judgement.js';
import { MOST_MOVES, type Puzzle } from './puzzle.js';
import { defend, isSettled, keeping, SOLVER_MEGABYTES, SOLVER_NODES } from './replies.js';

const LONGEST_REFUTATION = 5;

/** `played` is every move since the puzzle began, and ends with the player's. */
export function judgePuzzle(puzzle: Puzzle, played: readonly Move[], given: SolveLimits = {}): Judgement {
  const move = played[played.length - 1];
  const { side, position } = move;
  const movesLeft = MOST_MOVES - played.filter((each) => each.side === side).length;
  const solver = new Solver(SOLVER_MEGABYTES);
  const limits = { nodes: SOLVER_NODES, ...given };

  if (played.length === 1 && move.to !== puzzle.solution) {
    // A puzzle has only one winning first move, so this is wrong even if the solver cannot now prove it.
    return refuted(move, solver.prove(position, limits).outcome, solver, limits);
  }
  const defence = defend(position, side, movesLeft);
  if (!defence.next) {
    const { outcome } = solver.prove(position, limits);
    if (!outcome) return { kind: 'wrong', replies: [], fault: 'unproved' };
    if (outcome !== side) return refuted(move, outcome, solver, limits);
  }
  if (movesLeft === 0 || isSettled(position)) return { kind: 'solved', replies: [] };
  const { replies, after } = defence;
  if (isSettled(after)) return { kind: 'solved', replies };
  return { kind: 'right', replies, next: defence.next ?? keeping(side, after, solver, limits) };
}

/** Best play after a wrong move, as far as the other side's last capture within a few turns. */
function refuted(wrong: Move, outcome: Outcome | null, solver: Solver, limits: SolveLimits): Judgement {
  if (!outcome) return { kind: 'wrong', replies: [] };
  const line: Move[] = [];
  let { position } = wrong;
  while (position.turn && line.length < LONGEST_REFUTATION && (line.length === 0 || !isSettled(position))) {
    line.push(...playedOn(position, [keeping(outcome, position, solver, limits)]));
    position = line[line.length - 1].position;
  }
  const last = line.findLastIndex((move) => move.side !== wrong.side && gainOf(move) > 0);
  const shown = position.result ? line : line.slice(0, Math.max(0, last) + 1);
  return {
    kind: 'wrong',
    replies: shown.map(({ to }) => to),
    fault: outcome === 'draw' ? 'draws' : 'loses',
  };
}
