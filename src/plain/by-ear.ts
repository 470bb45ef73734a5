// Wording for a screen reader, where every word takes time and nothing can be skimmed.

import {
  describeEnding,
  describeResult,
  describeScores,
  describeTakings,
  isAboutToStall,
  nameAndSide,
  sumUpMove,
} from '../app/game/messages.js';
import { cellAt, type Grid, pointsOf, SIDES, type Side, squaresHolding } from '../core/engine/board.js';
import { burns, gainOf, previews } from '../core/engine/game.js';
import { labelOf, type Players, SIDE_NAMES } from '../core/engine/players.js';
import { endingOf, type GameRecord, positionAfter } from '../core/engine/record.js';
import { type Move, type Position, turnsUntilStall } from '../core/engine/rules.js';
import type { Square } from '../core/engine/square.js';
import { plural } from '../core/text/numbers.js';
import { raysFrom } from './rays.js';

const MOST_OPENING_WORDS = 40;
export const WHAT_TO_TYPE = 'Type a square, moves, stars or help.';
export const WHAT_TO_TYPE_AT_END = 'Type review, new or help.';
export const COPY_RESULT = 'Type copy to share your result.';

/** A voice reads 2026-03-02 as a number, "dash", and so on. */
export function withSpokenDate(text: string, date: string): string {
  return text.replace(
    date,
    new Date(date).toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' }),
  );
}

/** A name of several words is too long for every turn, so its side is called by its colour. */
function shortLabel(players: Players, side: Side): string {
  return /\s/.test(labelOf(players, side)) ? SIDE_NAMES[side] : labelOf(players, side);
}

export function withShortNames<Of extends Players>(players: Of): Of {
  return { ...players, blue: shortLabel(players, 'blue'), red: shortLabel(players, 'red') };
}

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
  if (burns(move)) return sumUpMove(withShortNames(players), move);
  return `${[`${shortLabel(players, move.side)} to ${move.to}`, describeTakings(move)].filter(Boolean).join(', ')}.`;
}

/** The move, and the pass that it forces. */
export function tellMoveAndPass(players: Players, move: Move): string[] {
  const { passed } = move.position;
  return [tellMove(players, move), ...(passed ? [`${shortLabel(players, passed)} must pass.`] : [])];
}

export function tellCountdown(position: Position): string[] {
  return isAboutToStall(position)
    ? [`${plural(turnsUntilStall(position), 'turn')} left to take something.`]
    : [];
}

export function tellTurn(players: Players, side: Side): string {
  return `${shortLabel(players, side)} to move.`;
}

/** With each person's colour, which tasks and long names go by. */
export function tellPieces(players: Players, { pieces }: Position): string {
  const who = (side: Side): string =>
    (players.computer?.side === side ? labelOf : nameAndSide)(players, side);
  return `${SIDES.map((side) => `${who(side)} on ${pieces[side]}`).join(', ')}.`;
}

/** The result, or else the scores. A person alone knows that it is their turn. */
export function tellState(record: GameRecord): string {
  const position = positionAfter(record);
  const ending = endingOf(record);
  const scores = `${describeScores(withShortNames(record), position)}.`;
  if (!ending)
    return record.computer || !position.turn ? scores : `${scores} ${tellTurn(record, position.turn)}`;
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
    return `${direction}: ${[...changes.map(tellStep), ...rest].join(', ')}.`;
  });
}

/** Along a line, a mine is named once, at its own square. */
function tellStep(move: Move): string {
  return tellChange(move, move.events.slice(-1));
}

/** What the move gains, and whether a mine is among these of its events. */
export function tellChange(move: Move, events: Move['events'] = move.events): string {
  if (burns(move)) return `${move.to} burns`;
  const gain = gainOf(move);
  const outcome = gain === 0 ? 'breaks even' : gain < 0 ? `loses ${-gain}` : `takes ${gain}`;
  return `${move.to} ${outcome}${events.some(({ kind }) => kind === 'mine') ? ' after a mine' : ''}`;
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

/** All that is on the board, for a command that prints and ends. */
export function tellBoard(record: GameRecord): string[] {
  const position = positionAfter(record);
  const { grid } = position;
  const listed = (name: string, parts: readonly string[]): string[] =>
    parts.length > 0 ? [`${name} ${parts.join(' ')}`] : [];
  const walls = squaresHolding(grid, 'wall');
  return [
    tellPieces(record, position),
    ...listed('Stars.', tellBySize(grid, 'star')),
    ...listed('Mines.', tellBySize(grid, 'mine')),
    ...(walls.length > 0 ? [`Walls: ${walls.join(', ')}.`] : []),
  ];
}
