// Proves a reason's claims and lines again. It shares only the rules with the explainer.
import type { Claim, Lines, Reason } from '../../src/core/computer/reasons/reason.js';
import { cellAt, otherSide, pointsOf, type Side } from '../../src/core/engine/board.js';
import { burns, gainOf, playedOn, previews, starsOf } from '../../src/core/engine/game.js';
import type { Move, Position } from '../../src/core/engine/rules.js';
import { columnOf, rowOf, type Square } from '../../src/core/engine/square.js';
import type { LeadProver } from './lead-prover.js';

const MOST_MOVES = 3;
const MOVES = ['better', 'worse'] as const;

/** What is wrong with the reason's claims: nothing, if they are true. Throws `TooHard` if the prover gives up. */
export function claimFaults(reason: Reason, prover: LeadProver): string[] {
  return reason.claims.flatMap((claim) => {
    const { after, side, squares, within, price, by } = claim;
    const [[own], [other]] = [after, otherOf(after)].map((which) =>
      playedOn(reason.position, reason.lines[which]),
    );
    const worth = squares.reduce((sum, star) => sum + pointsOf(cellAt(own.position.grid, star)), 0);
    const score = own.position.scores[side] + worth - price;
    const faults = [
      (within < 1 || within > MOST_MOVES) && 'it looks too far ahead',
      squares.some((star) => cellAt(own.position.grid, star).kind !== 'star') && 'a square has no star',
      !new Hunt(side, own.position, prover, score).after(own, squares, within, by) && 'they cannot be forced',
      new Hunt(side, other.position, prover).after(other, squares, MOST_MOVES) &&
        'they can be forced after the other move too',
      changingHands(reason, claim).length === 0 && 'none of them changes hands',
    ];
    return faults.flatMap((fault) => (fault ? `${side} takes ${squares} after ${own.to}, but ${fault}` : []));
  });
}

/** What is wrong with the reason's margins, or with lines that it gives as best play. */
export function lineFaults({ position, lines, margins }: Reason, prover: LeadProver): string[] {
  return MOVES.flatMap((which) => {
    const moves = playedOn(position, lines[which]);
    if (moves.length < lines[which].length) return `the ${which} line is not legal`;
    if (!margins) return [];
    const [first] = moves;
    const holds = (move: Move, side: Side): boolean =>
      prover.reaches(move.position, side, side === first.side ? margins[which] : -margins[which]);
    // From the end, since each proof helps the one before it.
    const slip = moves.slice(1).findLast((move) => !holds(move, move.side));
    if (!holds(first, first.side) || !holds(first, otherSide(first.side)))
      return `the margin after ${first.to} is not ${margins[which]}`;
    return slip ? `${slip.to} gives away points in the ${which} line` : [];
  });
}

/** The claim's stars that its side takes in its own line, and the other side in the other. */
export function changingHands({ position, lines }: Reason, { after, side, squares }: Claim): Square[] {
  const takerOf = (star: Square, which: keyof Lines): Side | undefined =>
    playedOn(position, lines[which]).find((move) => starsOf(move).includes(star))?.side;
  return squares.filter(
    (star) => takerOf(star, after) === side && takerOf(star, otherOf(after)) === otherSide(side),
  );
}

function otherOf(which: keyof Lines): keyof Lines {
  return which === 'better' ? 'worse' : 'better';
}

/** Tries every line in which one side goes for some stars, and must keep the result that it has at the start. */
class Hunt {
  private knownResult: number | undefined;

  constructor(
    private readonly side: Side,
    private readonly start: Position,
    private readonly prover: LeadProver,
    private readonly leastScore: number = 0,
  ) {}

  /** Whether the side gets all the stars, once this move is made. Its next move must be `only`, if that is given. */
  after(move: Move, stars: readonly Square[], movesLeft: number, only?: Square): boolean {
    const { side } = this;
    const { position } = move;
    const left = stars.filter((star) => !starsOf(move).includes(star));
    if (move.side !== side && left.length < stars.length) return false;
    if (left.length === 0) return position.scores[side] >= this.leastScore && this.keepsResult(position);
    if (!position.turn || movesLeft === 0) return false;
    const from = position.pieces[side];
    const isInLine = (star: Square): boolean =>
      rowOf(star) === rowOf(from) || columnOf(star) === columnOf(from);
    if (movesLeft === 1 && !left.every(isInLine)) return false;
    // A reply that burns gives up the game, and is no defence.
    const moves = previews(position)
      .filter((next) => !burns(next))
      .sort((a, b) => gainOf(b) - gainOf(a));
    return position.turn === side
      ? moves.some((next) => (only ?? next.to) === next.to && this.after(next, left, movesLeft - 1))
      : moves.length > 0 && moves.every((next) => this.after(next, left, movesLeft));
  }

  private keepsResult(position: Position): boolean {
    const { prover, side, start } = this;
    this.knownResult ??= [1, 0].find((lead) => prover.reaches(start, side, lead)) ?? -Infinity;
    return prover.reaches(position, side, this.knownResult);
  }
}
