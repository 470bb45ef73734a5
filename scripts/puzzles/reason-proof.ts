// Checks a reason as a whole: its lines by the rules and the solver, and its sentence against those lines.
import { describeReason } from '../../src/app/reasons/messages.js';
import type { Reason } from '../../src/core/computer/reasons/reason.js';
import type { Outcome } from '../../src/core/computer/solver/outcome.js';
import type { Solver } from '../../src/core/computer/solver/solver.js';
import { playedOn } from '../../src/core/engine/game.js';
import type { Position } from '../../src/core/engine/rules.js';
import type { Square } from '../../src/core/engine/square.js';
import { isDeep, leadAfter, reasonFaults, squaresIn } from './claims.js';

const NODES = 50_000_000;

/** What is wrong with the reason: nothing, if it is true. */
export function faultsOfReason(reason: Reason, text: string = describeReason({}, reason)): string[] {
  const { position, lines, squares } = reason;
  const [better, worse] = [playedOn(position, lines.better), playedOn(position, lines.worse)];
  const isAboutPoints = !isDeep(text) && !/burns|ends the game/.test(text);
  const faults = [
    isDeep(text) !== (squares.length === 0) && 'it has squares only if it is short',
    squares.some((square) => !squaresIn(text).includes(square)) && 'one of its squares is not in the text',
    isAboutPoints && leadAfter(better) <= leadAfter(worse) && 'the better line does not end further ahead',
  ];
  return [
    ...faults.flatMap((fault) => (fault ? `${fault}, in "${text}"` : [])),
    ...reasonFaults(text, reason),
  ];
}

/** Whether the line is legal, and has this outcome with best play after each of its moves. */
export function keepsOutcome(
  position: Position,
  line: readonly Square[],
  outcome: Outcome | null,
  solver: Solver,
): boolean {
  const moves = playedOn(position, line);
  // From the end, since each proof helps the one before it.
  const isKept = moves
    .toReversed()
    .every((move) => solver.prove(move.position, { nodes: NODES }).outcome === outcome);
  return moves.length === line.length && isKept;
}
