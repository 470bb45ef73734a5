// What a piece could take from where it stands, if it were its turn.

import { AVOIDED, distancesFrom, type Side } from '../../engine/board.js';
import { burns, gainOf, previews, starsOf } from '../../engine/game.js';
import type { Move, Position } from '../../engine/rules.js';
import type { Square } from '../../engine/square.js';

/** The moves that would take a star without burning. */
export function capturesOf(position: Position, side: Side): Move[] {
  if (position.result) return [];
  return previews({ ...position, turn: side }).filter((move) => !burns(move) && starsOf(move).length > 0);
}

export function starsInReach(position: Position, side: Side): Square[] {
  return capturesOf(position, side).flatMap(starsOf);
}

/** For each direction in which the side could gain points, its richest move. The richest of those comes first. */
export function aimsOf(position: Position, side: Side): Move[] {
  const gaining = capturesOf(position, side)
    .filter((move) => gainOf(move) > 0)
    .sort((a, b) => gainOf(b) - gainOf(a));
  return gaining.filter((move) => move === gaining.find(({ path }) => path[0] === move.path[0]));
}

/** The moves that the piece needs, after this one, to reach the nearest of the stars without crossing a mine. */
export function movesNeeded({ position, to }: Move, stars: readonly Square[]): number {
  return Math.min(...stars.map(distancesFrom(position.grid, to, AVOIDED)));
}
