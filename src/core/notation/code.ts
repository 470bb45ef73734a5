// A game as one word: `sd`, the version, a hyphen, one large number in base 32, and six check characters.

import { randomFrom } from '../boards/random.js';
import type { Cell } from '../engine/board.js';
import { type Board, cellWorth, EMPTY, MIN_SIZE, pointsOf, type Side, WALL } from '../engine/board.js';
import { createBoard } from '../engine/create-board.js';
import { InputError } from '../engine/error.js';
import { endingOf, type GameRecord } from '../engine/record.js';
import { firstPosition, type Move, play } from '../engine/rules.js';
import { columnOf, indexOf, rowOf, squareAt, squareOfIndex } from '../engine/square.js';
import type { Start } from '../engine/start.js';
import type { Choice, Take } from './code-choices.js';
import { ChoiceReader, packChoices } from './code-choices.js';
import { identityChoices, takeIdentity } from './code-identity.js';
import { codeText, contentOf, DAMAGED_CODE } from './code-text.js';

// Released versions are frozen: these lists and the order of the choices below may never change.
const CELLS = [EMPTY, WALL, ...[1, 2, 3, 4, 5, -5, -10, -15, -20].map(cellWorth)];
const SIDE_OR_NONE: readonly (Side | undefined)[] = [undefined, 'blue', 'red'];
const SIZES = 23;
const HEAD_STARTS = 100;
/** A stall limit is the number of its bits, and then those. */
const LIMIT_WIDTHS = 54;

/** Version 1: the board, the rules, the moves and a resignation; no names, title or id. */
export function writeCode(record: GameRecord): string {
  return codeText({ version: 1, number: packChoices(gameChoices(record)) });
}

/** Version 2 for a game that has begun, which also says which game it is and whose; version 1 for a board. */
export function codeToSend(record: GameRecord): string {
  const identified = record.id ? record : withDerivedId(record);
  if (!identified) return writeCode(record);
  const choices = [...identityChoices(identified), ...gameChoices(record)];
  return codeText({ version: 2, number: packChoices(choices) });
}

/** A typed game has no id, and gets the same one each time that it is sent. Undefined for a board alone. */
function withDerivedId(record: GameRecord): GameRecord | undefined {
  if (record.moves.length === 0 && !record.resigned) return undefined;
  const random = randomFrom(JSON.stringify([writeCode(record), record.blue, record.red, record.title]));
  const id = Array.from({ length: 8 }, () => random(36).toString(36)).join('');
  return { ...record, id, counts: record.counts !== false && !endingOf(record) };
}

function gameChoices(record: GameRecord): Choice[] {
  const { board, stallLimit, headStart, strict, moves } = record;
  const size = board.grid.length;
  const width = stallLimit.toString(2).length;
  const resigned = endingOf(record)?.reason === 'resigned' ? record.resigned : undefined;
  return [
    [size - MIN_SIZE, SIZES],
    ...boardChoices(board),
    [width, LIMIT_WIDTHS],
    [stallLimit, 2 ** width],
    [SIDE_OR_NONE.indexOf(headStart?.side), SIDE_OR_NONE.length],
    ...(headStart ? [[headStart.points, HEAD_STARTS] as const] : []),
    [strict ? 1 : 0, 2],
    [SIDE_OR_NONE.indexOf(resigned), SIDE_OR_NONE.length],
    // Never 0, so that the moves end where the number does.
    ...moves.map(({ from, to }): Choice => {
      const line = rowOf(from) === rowOf(to) ? columnOf(to) : size + rowOf(to);
      return [line + 1, 2 * size + 1];
    }),
  ];
}

function boardChoices({ grid, starts }: Board): Choice[] {
  const pieces = [starts.blue, starts.red].map((square) => indexOf(square, grid.length));
  const cells = grid.flat().filter((_, index) => !pieces.includes(index));
  return [
    ...pieces.map((index): Choice => [index, grid.length ** 2]),
    ...cells.map((cell): Choice => [placeInCells(cell), CELLS.length]),
  ];
}

/** A new kind of cell needs a new version of the code. */
function placeInCells(cell: Cell): number {
  switch (cell.kind) {
    case 'empty':
    case 'wall':
    case 'star':
    case 'mine':
      return CELLS.findIndex((each) => each.kind === cell.kind && pointsOf(each) === pointsOf(cell));
  }
}

/** Throws an `InputError` for anything but a whole code. */
export function readCode(text: string): GameRecord {
  const { version, number } = contentOf(text);
  const reader = new ChoiceReader(number);
  const { take } = reader;
  const identity = version > 1 ? takeIdentity(take) : {};
  const takeSide = (): Side | undefined => SIDE_OR_NONE[take(SIDE_OR_NONE.length)];

  const size = take(SIZES) + MIN_SIZE;
  const board = takeBoard(size, take);
  const stallLimit = take(2 ** take(LIMIT_WIDTHS));
  const side = takeSide();
  const start: Start = { board, stallLimit, headStart: side && { side, points: take(HEAD_STARTS) } };
  const strict = take(2) === 1 || undefined;
  const resigned = takeSide();

  const moves: Move[] = [];
  let position = firstPosition(start);
  while (reader.hasMore) {
    const line = take(2 * size + 1) - 1;
    const from = position.pieces[position.turn ?? 'blue'];
    const to = line < size ? squareAt(line, rowOf(from)) : squareAt(columnOf(from), line - size);
    const move = play(position, to);
    if (!move.legal) throw new InputError(DAMAGED_CODE);
    moves.push(move);
    position = move.position;
  }
  if (resigned && position.result) throw new InputError(DAMAGED_CODE);
  return { ...start, ...identity, moves, strict, resigned };
}

function takeBoard(size: number, take: Take): Board {
  const [blue, red] = [take(size ** 2), take(size ** 2)];
  const grid = Array.from({ length: size }, (_, row) =>
    Array.from({ length: size }, (_, column) =>
      [blue, red].includes(row * size + column) ? EMPTY : CELLS[take(CELLS.length)],
    ),
  );
  const starts = { blue: squareOfIndex(blue, size), red: squareOfIndex(red, size) };
  const { board } = createBoard({ grid, starts });
  if (!board) throw new InputError(DAMAGED_CODE);
  return board;
}
