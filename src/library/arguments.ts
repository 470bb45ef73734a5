// Callers in JavaScript have no types to stop them. These checks go by shape, so that what has been through
// JSON passes, and stay shallow, so that a search written on the library stays quick.

import { SIDES } from '../core/engine/board.js';
import { InputError } from '../core/engine/error.js';
import { isOnBoard } from '../core/engine/square.js';
import { type Fields, fieldsOf } from '../core/text/fields.js';
import { quoted } from '../core/text/printable.js';

export function demand(isRight: boolean, name: string, wanted: string, value: unknown): void {
  if (!isRight) throw new InputError(`${name} must be ${wanted}, not ${describe(value)}`);
}

function describe(value: unknown): string {
  if (typeof value === 'string') return `the string ${quoted(value)}`;
  if (typeof value === 'number') return `the number ${value}`;
  if (value === null || value === undefined || typeof value === 'boolean') return String(value);
  if (ArrayBuffer.isView(value)) return 'bytes';
  if (Array.isArray(value)) return 'an array';
  return typeof value === 'object' ? 'another kind of object' : `a ${typeof value}`;
}

export function checkString(name: string, value: unknown): void {
  demand(typeof value === 'string', name, 'a string', value);
}

export function checkNumber(name: string, value: unknown): void {
  demand(typeof value === 'number' && !Number.isNaN(value), name, 'a number', value);
}

function hasPieces(grid: unknown, pieces: unknown): boolean {
  if (!Array.isArray(grid)) return false;
  const isRow = (row: unknown): boolean => Array.isArray(row) && row.length === grid.length && !!row[0]?.kind;
  const isPlaced = (square: unknown): boolean => typeof square === 'string' && isOnBoard(square, grid.length);
  return grid.every(isRow) && SIDES.every((side) => isPlaced(fieldsOf(pieces)[side]));
}

export function checkBoard(name: string, value: unknown): void {
  const { grid, starts } = fieldsOf(value);
  demand(hasPieces(grid, starts), name, 'a board from generateBoard or readGame', value);
}

export function checkPosition(name: string, value: unknown): void {
  const { grid, pieces, scores, turn } = fieldsOf(value);
  const isPosition =
    hasPieces(grid, pieces) &&
    SIDES.every((side) => typeof fieldsOf(scores)[side] === 'number') &&
    (turn === null || turn === 'blue' || turn === 'red');
  demand(isPosition, name, 'a position from startPosition, positionAfter or a move', value);
}

/** Of each move it asks only for the field that the caller will use. */
export function checkGame(name: string, value: unknown, used: 'to' | 'position'): void {
  demand(typeof value === 'object' && value !== null, name, 'a game, as readGame gives', value);
  const { board, stallLimit, headStart, moves } = fieldsOf(value);
  checkBoard(`${name}.board`, board);
  if (stallLimit !== undefined) checkNumber(`${name}.stallLimit`, stallLimit);
  if (headStart) {
    const { side, points } = fieldsOf(headStart);
    demand(side === 'blue' || side === 'red', `${name}.headStart.side`, '"blue" or "red"', side);
    checkNumber(`${name}.headStart.points`, points);
  }
  demand(Array.isArray(moves), `${name}.moves`, 'an array', moves);
  const list = moves as unknown[];
  const wrong = list.findIndex((move) => !(move as Fields | null)?.[used]);
  demand(wrong < 0, `${name}.moves[${wrong}]`, 'a legal move from play', list[wrong]);
}

/** Takes any list of pairs, as `new Map` does. */
export function checkScoreBoard(name: string, value: unknown): void {
  demand(
    typeof value === 'object' && Symbol.iterator in Object(value),
    name,
    'a Map of names to scores',
    value,
  );
  for (const pair of value as Iterable<unknown>) {
    demand(Array.isArray(pair), `each entry of ${name}`, 'a name and a score', pair);
    checkNumber(`each score in ${name}`, (pair as unknown[])[1]);
  }
}
