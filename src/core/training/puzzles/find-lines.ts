// Searches for the two lines that explain a puzzle.
import { think } from '../../computer/search/think.js';
import { Solver } from '../../computer/solver/solver.js';
import { otherSide } from '../../engine/board.js';
import { burns, gainOf, playedOn, previews } from '../../engine/game.js';
import { positionAfter } from '../../engine/record.js';
import type { Move, Position } from '../../engine/rules.js';
import type { Square } from '../../engine/square.js';
import { MOST_MOVES, type Puzzle, type PuzzleLines } from './puzzle.js';
import { defend, isSettled, keeping, SOLVER_MEGABYTES, SOLVER_NODES } from './replies.js';

/** The moves of both sides after which a refutation is cut off. */
const LONGEST_TEMPTING_LINE = 12;

export function findLines({ record, solution }: Puzzle): PuzzleLines {
  const position = positionAfter(record);
  const { moves, fault } = refute(temptingMove(position, solution));
  return {
    winning: winningLine(position, solution).map(({ to }) => to),
    tempting: moves.map(({ to }) => to),
    fault,
  };
}

/** The quickest win after this move, against the defence that the game puts up in a puzzle. */
export function winningLine(position: Position, first: Square): Move[] {
  const line = playedOn(position, [first]);
  const end = (): Position => line[line.length - 1].position;
  for (let movesLeft = MOST_MOVES - 1; movesLeft > 0 && !isSettled(end()); movesLeft--) {
    const { replies, after, next } = defend(end(), line[0].side, movesLeft);
    line.push(...playedOn(end(), replies));
    if (!next || isSettled(after)) break;
    line.push(...playedOn(after, [next]));
  }
  return line;
}

/** Of the other moves, the one that gains most and, of those, looks best one turn ahead. */
function temptingMove(position: Position, solution: Square): Move {
  const looks = (move: Move): number => {
    if (burns(move)) return Number.MIN_SAFE_INTEGER;
    const { outlook } = think(position, { depth: 1 }, move.to);
    return outlook.proved ? Number.MIN_SAFE_INTEGER : outlook.lead;
  };
  return previews(position)
    .filter(({ to }) => to !== solution)
    .sort((a, b) => Number(burns(a)) - Number(burns(b)) || gainOf(b) - gainOf(a) || looks(b) - looks(a))[0];
}

/** Best play after a move that does not win, as far as the captures that settle the result. */
function refute(wrong: Move): { moves: Move[]; fault: PuzzleLines['fault'] } {
  const solver = new Solver(SOLVER_MEGABYTES);
  const limits = { nodes: SOLVER_NODES };
  const outcome = solver.prove(wrong.position, limits).outcome ?? otherSide(wrong.side);
  const line = [wrong];
  let { position } = wrong;
  while (position.turn && line.length < LONGEST_TEMPTING_LINE && (line.length < 2 || !isSettled(position))) {
    line.push(...playedOn(position, [keeping(outcome, position, solver, limits)]));
    position = line[line.length - 1].position;
  }
  // The losing side's last moves can be aimless, and show nothing unless they take a star.
  const shown = line.findLastIndex(
    (move) => gainOf(move) > 0 && (move.side !== wrong.side || isSettled(position)),
  );
  return {
    moves: position.result ? line : line.slice(0, Math.max(1, shown) + 1),
    fault: outcome === 'draw' ? 'draws' : 'loses',
  };
}
