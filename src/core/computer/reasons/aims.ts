import type { Side } from '../../engine/board.js';
import { burns } from '../../engine/game.js';
import type { Move, Position } from '../../engine/rules.js';
import { threatsOf } from '../../engine/threats.js';

/** For each direction in which the side could gain points if it were its turn, its richest move. The richest is first. */
export function aimsOf(position: Position, side: Side): Move[] {
  const gaining = position.turn ? threatsOf(side, position).filter((move) => !burns(move)) : [];
  return gaining.filter((move) => move === gaining.find(({ path }) => path[0] === move.path[0]));
}
