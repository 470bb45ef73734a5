// A duel is a game and its rematch, and the points of both decide it. Only the second game's id links the two.

import { type BySide, otherSide, pointsLeft, SIDES, type Side } from '../engine/board.js';
import { levelOf, personOn } from '../engine/players.js';
import { endingOf, type GameRecord, isDecidedByScores, positionAfter } from '../engine/record.js';
import type { Position } from '../engine/rules.js';
import { headStartOf } from '../engine/start.js';
import { comparableCode, derivedId, idInCodes } from '../notation/code.js';
import { isSamePlayer } from './names.js';

/** Every figure is by the side that its player has in the second game. */
export interface Duel {
  readonly first: BySide<number>;
  readonly second: BySide<number>;
  readonly totals: BySide<number>;
}

/** What each side takes from the game into a duel. Whoever burns or resigns leaves the other all the stars on the board. */
export function duelPoints(record: GameRecord): BySide<number> {
  const { scores, grid } = positionAfter(record);
  const ending = endingOf(record);
  const getsStarsLeft = ending && !isDecidedByScores(ending) && ending.winner;
  const [blue, red] = SIDES.map(
    (side) => Math.max(0, scores[side]) + (side === getsStarsLeft ? pointsLeft(grid) : 0),
  );
  return { blue, red };
}

/** Undefined unless the first game is over, and the second is its rematch. */
export function duelOf(first: GameRecord | undefined, second: GameRecord): Duel | undefined {
  if (!first || !endingOf(first) || !SIDES.every((side) => hasChangedSides(first, second, side)))
    return undefined;
  if (second.id && firstGameId(second.id) !== idInCodes(first.id ?? '')) return undefined;
  const [before, now] = [duelPoints(first), duelPoints(second)];
  return {
    first: { blue: before.red, red: before.blue },
    second: now,
    totals: { blue: before.red + now.blue, red: before.blue + now.red },
  };
}

/** Null if the two are level. */
export function leaderOf({ blue, red }: BySide<number>): Side | null {
  return blue === red ? null : blue > red ? 'blue' : 'red';
}

/** The position with the duel's totals for its scores, to tell what is enough for the duel. */
export function withTotals(position: Position, duel: Duel | undefined): Position {
  return duel ? { ...position, scores: duel.totals } : position;
}

/** The same on both friends' machines, and another for each way that the first game can end. */
export function secondGameId(first: GameRecord): string {
  return `${idInCodes(first.id ?? '')}-r${derivedId([comparableCode(first)]).slice(0, 4)}`;
}

/** Undefined for the id of a game that is no duel's second. */
export function firstGameId(id: string): string | undefined {
  return /^(.+)-r[a-z\d]{4}$/.exec(idInCodes(id))?.[1];
}

/** Whether the side's player had the other side in the first game. Once the second has begun, a new name is a correction. */
function hasChangedSides(first: GameRecord, second: GameRecord, side: Side): boolean {
  const other = otherSide(side);
  const [before, now] = [personOn(first, other), personOn(second, side)];
  const isNewcomer = !second.id && before && now && !isSamePlayer(before, now);
  return (
    !isNewcomer &&
    !isSamePlayer(personOn(first, side), now) &&
    levelOf(first, other) === levelOf(second, side) &&
    headStartOf(first, other) === headStartOf(second, side)
  );
}
