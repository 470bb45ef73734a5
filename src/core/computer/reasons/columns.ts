// A column is the start of a line, a row for each turn. Two of them, side by side, explain a move.
import { otherSide } from '../../engine/board.js';
import { burns, gainOf, playedOn, starsOf } from '../../engine/game.js';
import type { Move } from '../../engine/rules.js';
import type { Square } from '../../engine/square.js';
import type { ByMove, Reason } from './reason.js';

/** The mover has the even rows. A pass is undefined. */
export type Column = readonly (Move | undefined)[];
export type Columns = ByMove<Column>;

/** The turns at which columns may be cut. The first cut that shows the cost is taken. */
export type Cuts = readonly number[];
export const SHORT_CUTS: Cuts = [4, 6];
/** A puzzle's win is plain by its fifth move. */
export const PUZZLE_CUTS: Cuts = [4, 6, 8, 10];

export function columnOfLine(moves: readonly Move[], turns: number = Infinity): Column {
  return moves.flatMap((move) => (move.position.passed ? [move, undefined] : [move])).slice(0, turns);
}

export function cutAt(lines: ByMove<readonly Move[]>, turns: number): Columns {
  return { better: columnOfLine(lines.better, turns), worse: columnOfLine(lines.worse, turns) };
}

export function columnsOf({ position, lines, turns }: Reason): Columns {
  return cutAt({ better: playedOn(position, lines.better), worse: playedOn(position, lines.worse) }, turns);
}

export function movesIn(column: Column): Move[] {
  return column.filter((move) => move !== undefined);
}

export function ownMoves(column: Column): Move[] {
  return movesIn(column.filter((_, row) => row % 2 === 0));
}

export function repliesIn(column: Column): Move[] {
  return movesIn(column.filter((_, row) => row % 2 === 1));
}

export function totalOf(moves: Column): number {
  return movesIn(moves).reduce((sum, move) => sum + gainOf(move), 0);
}

/** What the mover's first slide and the next gain together. */
export function twoSlides(column: Column): number {
  return totalOf([column[0], column[2]]);
}

/** How much more the mover has in the better column, and how much less the other side has. */
export function differenceOf({ better, worse }: Columns): { gained: number; saved: number } {
  return {
    gained: totalOf(ownMoves(better)) - totalOf(ownMoves(worse)),
    saved: totalOf(repliesIn(worse)) - totalOf(repliesIn(better)),
  };
}

export function starsIn(moves: Column): Square[] {
  return movesIn(moves).flatMap(starsOf);
}

/** The mover's lead at the foot of the column. It is infinite after a burn, as a margin is. */
export function leadAfter(column: Column): number {
  const moves = movesIn(column);
  const [{ side }, last] = [moves[0], moves[moves.length - 1]];
  if (burns(last)) return last.side === side ? -Infinity : Infinity;
  return last.position.scores[side] - last.position.scores[otherSide(side)];
}

export function showsHalfTheCost({ better, worse }: Columns, margins: ByMove<number>): boolean {
  const cost = margins.better - margins.worse;
  return cost > 0 && 2 * (leadAfter(better) - leadAfter(worse)) >= cost;
}
