// The engine and the file format as the package exports them: with their arguments checked.
import { generateBoard as generate } from '../core/boards/generate.js';
import type { Board, Side } from '../core/engine/board.js';
import { InputError } from '../core/engine/error.js';
import type * as games from '../core/engine/game.js';
import * as records from '../core/engine/record.js';
import * as rules from '../core/engine/rules.js';
import type { Square } from '../core/engine/square.js';
import { DEFAULT_STALL_LIMIT } from '../core/engine/start.js';
import { readRecord } from '../core/notation/read.js';
import { writeRecord } from '../core/notation/write.js';
import { checkBoard, checkGame, checkNumber, checkPosition, checkString } from './arguments.js';

/** A start, its moves, and the keys of a file that a program may want to read or set. */
export interface Game extends games.Game, Pick<records.GameRecord, 'title' | 'blue' | 'red'> {
  /** The side that gave up. Delete it to go on with the game. */
  resigned?: Side | undefined;
}

/** The same size and seed give the same board in every release. */
export function generateBoard(size: number, seed: string): Board {
  checkNumber('size', size);
  checkString('seed', seed);
  return generate(size, seed);
}

export function startPosition(board: Board, stallLimit: number = DEFAULT_STALL_LIMIT): rules.Position {
  checkBoard('board', board);
  checkNumber('stallLimit', stallLimit);
  return rules.startPosition(board, stallLimit);
}

/** Sorted by column, then row. */
export function legalMoves(position: rules.Position): Square[] {
  checkPosition('position', position);
  return rules.legalMoves(position);
}

/** Moves the piece whose turn it is. The given position is left as it was. */
export function play(position: rules.Position, square: Square): rules.Move | rules.Refusal {
  checkPosition('position', position);
  // After the end there is no square to pick from `legalMoves`, and the refusal says so.
  if (position.turn) checkString('square', square);
  return rules.play(position, square);
}

/** The position after the first `count` moves; after all of them by default. */
export function positionAfter(game: Game, count?: number): rules.Position {
  checkGame('game', game, 'position');
  if (count !== undefined) checkNumber('count', count);
  // The library knows no resignation: a caller may play on from any position.
  return records.positionAfter({ ...withStallLimit(game), resigned: undefined }, count);
}

/** Reads the text of a board or game file. Throws an `InputError` that names the line and the cause. */
export function readGame(text: string): Game {
  checkString('text', text);
  // Moves to redo would not follow from whatever the caller makes of `moves`.
  const { undone: _, ...game } = readRecord(text);
  return game;
}

/** The text of a file for the game. One that `readGame` gave keeps its title, names and other keys. */
export function writeGame(game: Game): string {
  checkGame('game', game, 'to');
  try {
    const text = writeRecord(withStallLimit(game));
    readRecord(text);
    return text;
  } catch (error) {
    throw new InputError(`game would not read back: ${(error as Error).message}`);
  }
}

function withStallLimit(game: Game): Game {
  return { ...game, stallLimit: game.stallLimit ?? DEFAULT_STALL_LIMIT };
}
