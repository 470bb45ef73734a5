// Proves a reason's margins and columns again.
import { BOTH_LINES, type Reason } from '../../src/core/computer/reasons/reason.js';
import { otherSide, type Side } from '../../src/core/engine/board.js';
import { playedOn } from '../../src/core/engine/game.js';
import type { Move, Position } from '../../src/core/engine/rules.js';

export interface Prover {
  /** Whether the side can end the game with at least this lead. Null if that is not proved. */
  reaches(position: Position, side: Side, lead: number): boolean | null;
}

/** Nothing, if each column is legal, has only perfect moves after its first, and ends as its margin says. */
export function lineFaults({ position, lines, margins, turns }: Reason, prover: Prover): string[] {
  return BOTH_LINES.flatMap((which) => {
    const moves = playedOn(position, lines[which]);
    if (moves.length < lines[which].length) return `the ${which} line is not legal`;
    if (!margins) return [];
    const [first] = moves;
    const holds = (move: Move, side: Side): boolean =>
      prover.reaches(move.position, side, side === first.side ? margins[which] : 0 - margins[which]) === true;
    // From the end, since each proof helps the one before it.
    const slip = moves.slice(1, turns).findLast((move) => !holds(move, move.side));
    if (!holds(first, first.side) || !holds(first, otherSide(first.side)))
      return `the margin after ${first.to} is not ${margins[which]}`;
    return slip ? `${slip.to} gives away points in the ${which} line` : [];
  });
}
