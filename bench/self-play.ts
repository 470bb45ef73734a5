import type { Board, BySide, Side } from '../src/core/engine/board.js';
import { type Move, type Position, play, startPosition } from '../src/core/engine/rules.js';
import type { Square } from '../src/core/engine/square.js';

export type Player = (position: Position) => Square;

export function playOut(board: Board, players: BySide<Player>): Move[] {
  const moves: Move[] = [];
  for (let position = startPosition(board); position.turn; position = moves[moves.length - 1].position) {
    const move = play(position, players[position.turn](position));
    if (!move.legal) throw new Error(move.message);
    moves.push(move);
  }
  return moves;
}

/** 1 for a win and a half for a draw. */
export function scoreOf(side: Side, game: readonly Move[]): number {
  const winner = game.at(-1)?.position.result?.winner;
  return winner ? Number(winner === side) : 0.5;
}

export function percent(values: readonly (number | boolean)[]): number {
  return (100 * values.reduce((sum: number, value) => sum + Number(value), 0)) / values.length;
}

/** Nothing was tuned on seeds of this form. */
export function benchSeeds(count: number): string[] {
  return Array.from({ length: count }, (_, index) => `bench ${index}`);
}
