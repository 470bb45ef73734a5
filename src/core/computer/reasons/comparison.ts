import { cellAt, otherSide, pointsOf, type Side } from '../../engine/board.js';
import { playedOn, pointsMet, starsOf } from '../../engine/game.js';
import type { Move, PathEvent, Position } from '../../engine/rules.js';
import type { Square } from '../../engine/square.js';
import { aimsOf } from './aims.js';
import { type ByMove, type Claim, type Lines, otherMove } from './reason.js';

/** Two lines from one position, played out, and who takes what in each. */
export class Comparison implements ByMove<readonly Move[]> {
  readonly better: readonly Move[];
  readonly worse: readonly Move[];
  readonly mover: Side;
  readonly opponent: Side;
  private readonly aims: Partial<Record<keyof Lines, Move[]>> = {};

  constructor(
    readonly position: Position,
    lines: Lines,
  ) {
    this.better = playedOn(position, lines.better);
    this.worse = playedOn(position, lines.worse);
    this.mover = this.better[0].side;
    this.opponent = otherSide(this.mover);
  }

  /** The move of a line that takes the star or sets off the mine. */
  moveOver(which: keyof Lines, square: Square): Move | undefined {
    return this[which].find(({ events }) => events.some((event) => event.square === square));
  }

  /** The side's moves in a line, after the one that is compared. */
  laterMoves(which: keyof Lines, side: Side): Move[] {
    return this[which].slice(1).filter((move) => move.side === side);
  }

  /** The side's moves in the claim's own line, as far as the last that takes any of its stars in time. */
  movesFor({ after, side, squares, within }: Omit<Claim, 'price'>): Move[] {
    const moves = this.laterMoves(after, side).slice(0, within);
    return moves.slice(0, 1 + moves.findLastIndex((move) => takesAny(move, squares)));
  }

  /** The mines that those moves set off before they have had the stars. */
  minesFor(claim: Omit<Claim, 'price'>): Square[] {
    const events = this.movesFor(claim).flatMap((move) => move.events);
    const onTheWay = events.slice(
      0,
      1 + events.findLastIndex(({ square }) => claim.squares.includes(square)),
    );
    return onTheWay.flatMap(({ kind, square }) => (kind === 'mine' ? square : []));
  }

  /** Whether the claim's own line takes all its stars in time. */
  shows(claim: Claim): boolean {
    const taken = this.movesFor(claim).flatMap(starsOf);
    return claim.squares.every((star) => taken.includes(star));
  }

  /** Those of a claim's stars that go to the other side in the other line. */
  changingHands({ after, side, squares }: Pick<Claim, 'after' | 'side' | 'squares'>): Square[] {
    return squares.filter((star) => this.moveOver(otherMove(after), star)?.side === otherSide(side));
  }

  /** What the mover could take next, after one of the two moves. */
  aimsAfter(which: keyof Lines): Move[] {
    this.aims[which] ??= aimsOf(this[which][0].position, this.mover);
    return this.aims[which];
  }

  pointsOn(squares: readonly Square[]): number {
    return squares.reduce((sum, square) => sum + pointsOf(cellAt(this.position.grid, square)), 0);
  }
}

export function takesAny(move: Move, stars: readonly Square[]): boolean {
  return starsOf(move).some((star) => stars.includes(star));
}

export function minesOf({ events }: Move): PathEvent[] {
  return events.filter(({ kind }) => kind === 'mine');
}

/** What the mines on the way cost. */
export function priceOf(move: Move): number {
  return 0 - pointsMet(move).mines;
}
