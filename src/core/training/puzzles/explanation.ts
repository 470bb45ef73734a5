import { playedOn } from '../../engine/game.js';
import { positionAfter } from '../../engine/record.js';
import type { Move } from '../../engine/rules.js';
import type { Square } from '../../engine/square.js';
import { findLines } from './find-lines.js';
import { type Plan, planOf, starsTaken } from './plan.js';
import type { Puzzle, PuzzleLines } from './puzzle.js';

/** Why a puzzle's solution wins, and why the most tempting other move does not. */
export interface Explanation {
  readonly winning: WinningLine;
  readonly tempting: TemptingLine;
}

export interface WinningLine extends Plan {
  /** From the puzzle's position: the solution and the best defence, until the win is plain. */
  readonly moves: readonly Move[];
}

export interface TemptingLine {
  /** From the puzzle's position: the tempting move and its refutation. */
  readonly moves: readonly Move[];
  readonly fault: PuzzleLines['fault'];
  /** The stars that the other side takes here and the player takes in the winning line. */
  readonly lost: readonly Square[];
}

/** Instant for a shipped puzzle. For any other, the lines are searched for. */
export function explanationOf(puzzle: Puzzle): Explanation {
  const lines = puzzle.lines ?? findLines(puzzle);
  const position = positionAfter(puzzle.record);
  const winning = playedOn(position, lines.winning);
  const tempting = playedOn(position, lines.tempting);
  const won = starsTaken(winning.filter(({ side }) => side === position.turn));
  const conceded = starsTaken(tempting.filter(({ side }) => side !== position.turn));
  return {
    winning: { moves: winning, ...planOf(position, winning, tempting) },
    tempting: { moves: tempting, fault: lines.fault, lost: conceded.filter((star) => won.includes(star)) },
  };
}
