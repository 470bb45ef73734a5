import { AVOIDED, BLOCKING, distancesFrom, SIDES, squaresHolding } from './board.js';
import { legalMoves, type Move, type Position, play } from './rules.js';
import type { Square } from './square.js';
import { headStartOf, type Start } from './start.js';

/** A start and the moves made from it. */
export interface Game extends Start {
  readonly moves: readonly Move[];
}

/** Every legal move, tried: what each would take and where it would lead. */
export function previews(position: Position): Move[] {
  return legalMoves(position)
    .map((to) => play(position, to))
    .filter((move) => move.legal);
}

/** The moves to these squares in turn, as far as they are legal. */
export function playedOn(position: Position, squares: readonly Square[]): Move[] {
  const moves: Move[] = [];
  for (const to of squares) {
    const move = play(moves.at(-1)?.position ?? position, to);
    if (!move.legal) break;
    moves.push(move);
  }
  return moves;
}

export function gainOf(move: Move): number {
  return move.events.reduce((sum, event) => sum + event.points, 0);
}

export function starsOf({ events }: Move): Square[] {
  return events.flatMap(({ kind, square }) => (kind === 'star' ? square : []));
}

/** What a move's stars come to, and its mines, which are 0 or less. */
export function pointsMet(move: Move): { stars: number; mines: number } {
  const stars = move.events.reduce((sum, { points }) => sum + Math.max(0, points), 0);
  return { stars, mines: gainOf(move) - stars };
}

export function burns(move: Move): boolean {
  return move.position.result?.reason === 'burnt';
}

/** Whether the stall rule must end the game before anyone can take a star. */
export function stallsBeforeFirstStar(start: Start): boolean {
  const { board, stallLimit } = start;
  const stars = squaresHolding(board.grid, 'star');
  const firstTurns = SIDES.map((side) => {
    // With no points yet, any mine burns.
    const obstacles = headStartOf(start, side) > 0 ? BLOCKING : AVOIDED;
    const moves = Math.min(...stars.map(distancesFrom(board.grid, board.starts[side], obstacles)));
    return side === 'blue' ? 2 * moves - 1 : 2 * moves;
  });
  return stallLimit > 0 && Math.min(...firstTurns) > stallLimit;
}
