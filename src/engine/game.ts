import { type Board, distancesFrom, SIDES, squaresHolding } from './board.js';
import { InputError } from './error.js';
import { legalMoves, type Move, type Position, play, startPosition } from './rules.js';

/** A board and the moves made on it. */
export interface Game {
  readonly board: Board;
  readonly stallLimit: number;
  readonly moves: readonly Move[];
}

/** The position after the first `count` moves; after all of them by default. */
export function positionAfter(game: Game, count: number = game.moves.length): Position {
  if (count === 0) return startPosition(game.board, game.stallLimit);
  const move = game.moves[count - 1];
  if (!move) throw new InputError(`the game has no move ${count}`);
  return move.position;
}

/** Every legal move, tried: what each would take and where it would lead. */
export function previews(position: Position): Move[] {
  return legalMoves(position)
    .map((to) => play(position, to))
    .filter((move) => move.legal);
}

export function gainOf(move: Move): number {
  return move.events.reduce((sum, event) => sum + event.points, 0);
}

export function burns(move: Move): boolean {
  return move.position.result?.reason === 'burnt';
}

/** Whether the stall rule must end the game before anyone can take a star. */
export function stallsBeforeFirstStar({ board, stallLimit }: Game): boolean {
  const stars = squaresHolding(board.grid, 'star');
  const firstTurns = SIDES.map((side) => {
    // With no points yet, any mine burns.
    const moves = Math.min(...stars.map(distancesFrom(board.grid, board.starts[side], ['wall', 'mine'])));
    return side === 'blue' ? 2 * moves - 1 : 2 * moves;
  });
  return stallLimit > 0 && Math.min(...firstTurns) > stallLimit;
}
