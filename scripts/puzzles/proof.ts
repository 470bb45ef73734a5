// Checks one puzzle against all that is promised of it, taking nothing from the miner on trust.
import { Solver } from '../../src/core/computer/solver/solver.js';
import { gainOf, playedOn, previews } from '../../src/core/engine/game.js';
import { uncatchable } from '../../src/core/engine/lead.js';
import { positionAfter } from '../../src/core/engine/record.js';
import type { Move } from '../../src/core/engine/rules.js';
import { DEFAULT_STALL_LIMIT } from '../../src/core/engine/start.js';
import { judgePuzzle } from '../../src/core/training/puzzles/judge.js';
import type { Judgement } from '../../src/core/training/puzzles/judgement.js';
import { MOST_MOVES, type Puzzle } from '../../src/core/training/puzzles/puzzle.js';

/** The first puzzles, whose solution may be simply the richest capture. */
export const WARM_UPS = 20;

/** What is wrong with the puzzle: nothing, if it is sound. */
export function faultsOf(puzzle: Puzzle, isWarmUp: boolean): string[] {
  const { record, solution } = puzzle;
  const position = positionAfter(record);
  const { moves } = new Solver(16).solveMoves(position, { nodes: 50_000_000 });
  const winning = moves.filter(({ outcome }) => outcome === position.turn).map(({ move }) => move);
  const line = hintedLine(puzzle);
  const end = line[line.length - 1].position;
  const most = Math.max(...previews(position).map(gainOf));
  const faults = [
    (record.stallLimit !== DEFAULT_STALL_LIMIT || record.headStart) && 'the rules are not the usual ones',
    moves.some(({ outcome }) => !outcome) && 'a move is undecided',
    winning.join() !== solution && `the winning moves are [${winning}], not ${solution}`,
    !isWarmUp && most > 0 && gainOf(line[0]) === most && 'the solution is the richest capture',
    end.result?.reason === 'stall' && 'the game stalls',
    (end.result?.winner ?? uncatchable(end)) !== position.turn &&
      `the win is not plain in ${MOST_MOVES} moves`,
  ];
  return faults.filter((fault) => typeof fault === 'string');
}

/** Both sides' moves, when the player follows the hints and the game defends. */
export function hintedLine(puzzle: Puzzle): Move[] {
  const played: Move[] = [];
  const playOn = (squares: Judgement['replies']): void =>
    void played.push(...playedOn(played.at(-1)?.position ?? positionAfter(puzzle.record), squares));
  for (let next: Judgement['next'] = puzzle.solution; next; ) {
    playOn([next]);
    const judgement = judgePuzzle(puzzle, { played });
    playOn(judgement.replies);
    next = judgement.next;
  }
  return played;
}
