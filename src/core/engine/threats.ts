import { cellAt, type Side } from './board.js';
import { gainOf, previews } from './game.js';
import type { Move, Position } from './rules.js';

/** The moves that would gain this side points if it were its turn, richest first. Each ends on a star. */
export function threatsOf(side: Side, position: Position): Move[] {
  return previews({ ...position, turn: side })
    .filter((move) => gainOf(move) > 0 && cellAt(position.grid, move.to).kind === 'star')
    .sort((a, b) => gainOf(b) - gainOf(a));
}
