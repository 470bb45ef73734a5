// Wording for a screen reader, where every word takes time and nothing can be skimmed.

import {
  describeEnding,
  describeResult,
  describeScores,
  describeTakings,
  sumUpMove,
} from '../app/play/messages.js';
import type { Grid } from '../core/engine/board.js';
import { cellAt, pointsOf, SIDES, squaresHolding } from '../core/engine/board.js';
import { burns, gainOf, previews } from '../core/engine/game.js';
import type { Players } from '../core/engine/players.js';
import { labelOf } from '../core/engine/players.js';
import type { GameRecord } from '../core/engine/record.js';
import { endingOf, positionAfter } from '../core/engine/record.js';
import type { Move, Position } from '../core/engine/rules.js';
import type { Square } from '../core/engine/square.js';
import type { Standing } from '../core/scores/standings.js';
import { grouped, ordinal } from '../core/text/numbers.js';
import { raysFrom } from './rays.js';

const MOST_OPENING_WORDS = 40;
export const WHAT_TO_TYPE = 'Type a square, moves, stars or help.';

/** An opening: its first and last lines, and between them as many of the `extras`, in order, as are not too much. */
export function opening(
  first: readonly string[],
  extras: readonly string[],
  last: readonly string[],
): string[] {
  const wordsIn = (lines: readonly string[]): number => lines.join(' ').split(/\s+/).length;
  const kept: string[] = [];
  for (const extra of extras)
    if (wordsIn([...first, ...kept, extra, ...last]) <= MOST_OPENING_WORDS) kept.push(extra);
  return [...first, ...kept, ...last];
}

export function tellMove(players: Players, move: Move): string {
  if (burns(move)) return sumUpMove(players, move);
  return `${[`${labelOf(players, move.side)} to ${move.to}`, describeTakings(move)].filter(Boolean).join(', ')}.`;
}

export function tellPieces(players: Players, { pieces }: Position): string {
  return `${SIDES.map((side) => `${labelOf(players, side)} on ${pieces[side]}`).join(', ')}.`;
}

/** The result, or else the scores. A person alone knows that it is their turn. */
export function tellState(record: GameRecord): string {
  const position = positionAfter(record);
  const ending = endingOf(record);
  const scores = `${describeScores(record, position)}.`;
  if (!ending)
    return record.computer || !position.turn
      ? scores
      : `${scores} ${labelOf(record, position.turn)} to move.`;
  const reason = ending.reason === 'stars' ? '' : `: ${describeEnding(record, position, ending)}`;
  return `${describeResult(record, position, ending)}${reason}.`;
}

/** By direction, and only the squares where something changes. */
export function tellMoves(position: Position): string[] {
  const moves = previews(position);
  const from = position.pieces[position.turn ?? 'blue'];
  return raysFrom(from, position.grid.length).flatMap(({ direction, squares }) => {
    const reached = squares.flatMap((square) => moves.filter(({ to }) => to === square));
    const changes = reached.filter((move, at) => move.events.length > (reached[at - 1]?.events.length ?? 0));
    const farthest = reached.at(-1);
    if (!farthest) return [];
    const rest = burns(farthest) || changes.includes(farthest) ? [] : [`empty to ${farthest.to}`];
    return `${direction}: ${[...changes.map(tellChange), ...rest].join(', ')}.`;
  });
}

export function tellChange(move: Move): string {
  if (burns(move)) return `${move.to} burns`;
  const gain = gainOf(move);
  const hasMine = move.events.some(({ kind }) => kind === 'mine');
  return `${move.to} ${gain < 0 ? `loses ${-gain}` : `takes ${gain}`}${hasMine ? ' after a mine' : ''}`;
}

/** Stars or mines, the largest first. */
export function tellBySize(grid: Grid, kind: 'star' | 'mine'): string[] {
  const squares = squaresHolding(grid, kind);
  const sizeOf = (square: Square): number => Math.abs(pointsOf(cellAt(grid, square)));
  const sizes = [...new Set(squares.map(sizeOf))].sort((a, b) => b - a);
  const label = kind === 'star' ? 'Worth' : 'Minus';
  return sizes.map(
    (size) => `${label} ${size}: ${squares.filter((square) => sizeOf(square) === size).join(', ')}.`,
  );
}

export function scoreSentences(standings: readonly Standing[]): string[] {
  return standings.map(
    ({ rank, name, score, won }) => `${ordinal(rank)}: ${name}, ${grouped(score)} points, ${won} won.`,
  );
}
