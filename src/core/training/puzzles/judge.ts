import { think } from '../../computer/search/think.js';
import type { SolveLimits } from '../../computer/solver/budget.js';
import type { Outcome } from '../../computer/solver/outcome.js';
import { Solver } from '../../computer/solver/solver.js';
import type { Side } from '../../engine/board.js';
import { burns, gainOf, playedOn, previews } from '../../engine/game.js';
import { uncatchable } from '../../engine/lead.js';
import { PackedPosition } from '../../engine/packed.js';
import type { Move, Position } from '../../engine/rules.js';
import type { Square } from '../../engine/square.js';
import { quickestFinish } from './finish.js';
import type { Judgement } from './judgement.js';
import { MOST_MOVES, type Puzzle } from './puzzle.js';

/** For each question to the solver. Counted in nodes, so that a move is judged alike on every machine. */
const NODES = 1_000_000;
const MEGABYTES = 16;
const NATURAL_NODES = 10_000;
const LONGEST_REFUTATION = 5;

/** `played` is every move since the puzzle began, and ends with the player's. */
export function judgePuzzle(puzzle: Puzzle, played: readonly Move[], given: SolveLimits = {}): Judgement {
  const move = played[played.length - 1];
  const { side, position } = move;
  const movesLeft = MOST_MOVES - played.filter((each) => each.side === side).length;
  const solver = new Solver(MEGABYTES);
  const limits = { nodes: NODES, ...given };

  if (played.length === 1 && move.to !== puzzle.solution) {
    // Mining proved that it does not win, even if there is no time now to see how it fails.
    return refuted(move, solver.prove(position, limits).outcome, solver, limits);
  }
  const defence = defend(position, side, movesLeft);
  if (!defence.next) {
    const { outcome } = solver.prove(position, limits);
    if (!outcome) return { verdict: 'wrong', replies: [], fault: 'unproved' };
    if (outcome !== side) return refuted(move, outcome, solver, limits);
  }
  if (movesLeft === 0 || isSettled(position)) return { verdict: 'solved', replies: [] };
  const { replies, after } = defence;
  if (isSettled(after)) return { verdict: 'solved', replies };
  return { verdict: 'right', replies, next: defence.next ?? keeping(side, after, solver, limits) };
}

function isSettled(position: Position): boolean {
  return position.result !== null || uncatchable(position) !== undefined;
}

interface Defence {
  readonly replies: readonly Square[];
  readonly after: Position;
  /** The moves that the player then needs: Infinity for more than are left. */
  readonly lasts: number;
  /** The first of those moves. With it the win is proved, since no other defence lasts longer. */
  readonly next?: Square;
}

/** The defence that puts off a plain win longest and, of those, is the greediest. */
function defend(position: Position, player: Side, movesLeft: number): Defence {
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

/** By what each move takes, and then by what it lines up, so that a lost defence still looks like one. */
function greediestFirst(position: Position): Move[] {
  const linedUp = (move: Move): number => {
    const packed = new PackedPosition(move.position, move.side, 0);
    return packed.bestGain(packed.mover);
  };
  return previews(position).sort((a, b) => gainOf(b) - gainOf(a) || linedUp(b) - linedUp(a));
}

/** Best play after a wrong move, as far as the other side's last capture within a few turns. */
function refuted(wrong: Move, outcome: Outcome | null, solver: Solver, limits: SolveLimits): Judgement {
  if (!outcome) return { verdict: 'wrong', replies: [] };
  const line: Move[] = [];
  let { position } = wrong;
  while (position.turn && line.length < LONGEST_REFUTATION && (line.length === 0 || !isSettled(position))) {
    line.push(...playedOn(position, [keeping(outcome, position, solver, limits)]));
    position = line[line.length - 1].position;
  }
  const last = line.findLastIndex((move) => move.side !== wrong.side && gainOf(move) > 0);
  const shown = position.result ? line : line.slice(0, Math.max(0, last) + 1);
  return {
    verdict: 'wrong',
    replies: shown.map(({ to }) => to),
    fault: outcome === 'draw' ? 'draws' : 'loses',
  };
}

/** A move that keeps the outcome: the natural one if it does, since a proof's own can look aimless. */
function keeping(outcome: Outcome, position: Position, solver: Solver, limits: SolveLimits): Square {
  const [natural] = playedOn(position, [think(position, { nodes: NATURAL_NODES }).move]);
  const isLost = outcome !== 'draw' && outcome !== position.turn;
  if (isLost || burns(natural) || solver.prove(natural.position, limits).outcome === outcome)
    return natural.to;
  return solver.solve(position, limits).move ?? natural.to;
}
