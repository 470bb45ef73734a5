// How the game chooses moves in a puzzle: the defence to a right move, and the way on for a hint.
import { think } from '../../computer/search/think.js';
import type { SolveLimits } from '../../computer/solver/budget.js';
import type { Solver } from '../../computer/solver/solver.js';
import type { Side } from '../../engine/board.js';
import { gainOf, playedOn, previews } from '../../engine/game.js';
import { uncatchable } from '../../engine/lead.js';
import { PackedPosition } from '../../engine/packed.js';
import type { Move, Position } from '../../engine/rules.js';
import type { Square } from '../../engine/square.js';
import { quickestFinish } from './finish.js';

/** For each question to the solver. Counted in nodes, so that a move is judged alike on every machine. */
export const SOLVER_NODES = 1_000_000;
export const SOLVER_MEGABYTES = 16;
const NATURAL_NODES = 10_000;

/** Whether the game is over, or the leader cannot be caught. */
export function isSettled(position: Position): boolean {
  return position.result !== null || uncatchable(position) !== undefined;
}

interface Defence {
  readonly replies: readonly Square[];
  readonly after: Position;
  /** The moves that the player then needs: Infinity for more than are left. */
  readonly lasts: number;
  /** The player's next move in that many. It proves the win, since no other defence lasts longer. */
  readonly next?: Square;
}

/** The defence that puts off a plain win longest and, of those, is the greediest. */
export function defend(position: Position, player: Side, movesLeft: number): Defence {
  const { turn, result } = position;
  if (result) return { replies: [], after: position, lasts: result.winner === player ? 0 : Infinity };
  if (turn === player) {
    const finish = quickestFinish(position, movesLeft);
    return { replies: [], after: position, lasts: finish?.moves ?? Infinity, next: finish?.move };
  }
  let best: Defence | undefined;
  for (const reply of greediestFirst(position)) {
    const rest = defend(reply.position, player, movesLeft);
    if (!best || rest.lasts > best.lasts) best = { ...rest, replies: [reply.to, ...rest.replies] };
    if (best.lasts === Infinity) break;
  }
  return best as Defence;
}

/** By what each move takes, and then by what it lines up, so that the losing side still seems to be trying. */
function greediestFirst(position: Position): Move[] {
  const linedUp = (move: Move): number => {
    const packed = new PackedPosition(move.position, move.side, 0);
    return packed.bestGain(packed.mover);
  };
  return previews(position).sort((a, b) => gainOf(b) - gainOf(a) || linedUp(b) - linedUp(a));
}

/** For a won position. A short search's choice is preferred, as the solver's can look aimless. */
export function winningMove(position: Position, solver: Solver, limits: SolveLimits): Square {
  const [natural] = playedOn(position, [think(position, { nodes: NATURAL_NODES }).move]);
  if (solver.prove(natural.position, limits).outcome === natural.side) return natural.to;
  return solver.solve(position, limits).move ?? natural.to;
}
