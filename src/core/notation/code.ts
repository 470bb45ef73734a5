// A game as one word: `sd`, the version, a hyphen, one large number in base 32, and six check characters.

import { randomFrom } from '../boards/random.js';
import {
  type Board,
  type Cell,
  cellWorth,
  EMPTY,
  MIN_SIZE,
  pointsOf,
  type Side,
  WALL,
} from '../engine/board.js';
import { createBoard } from '../engine/create-board.js';
import { InputError } from '../engine/error.js';
import { stepsOf } from '../engine/line-of-play.js';
import { endingOf, type GameRecord } from '../engine/record.js';
import { firstPosition, type Move, play } from '../engine/rules.js';
import { columnOf, indexOf, rowOf, squareAt, squareOfIndex } from '../engine/square.js';
import { type Start, startOf } from '../engine/start.js';
import { type Choice, ChoiceReader, packChoices, type Take } from './code-choices.js';
import { exchangeChoices, TAKE_PREFACE, titleChoices } from './code-identity.js';
import { codeText, contentOf, DAMAGED_CODE, findCode, findWholeCodes } from './code-text.js';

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

/** The same on both friends' machines. It leaves out strictness, which either can add on their own. */
export function comparableCode(record: GameRecord): string {
  return writeCode({ ...record, strict: undefined });
}

/** The board and the rules, and the title if there is one, which takes version 3. */
export function boardCode(record: GameRecord): string {
  const board = { ...startOf(record), moves: [] };
  if (!record.title) return writeCode(board);
  return codeText({
    version: 3,
    number: packChoices([...titleChoices(record.title), ...gameChoices(board)]),
  });
}

/** A game that has begun also says which game it is and whose, which takes version 4. */
export function codeToSend(record: GameRecord): string {
  const game = record.id ? { ...record, id: idInCodes(record.id) } : withDerivedId(record);
  if (!game) return boardCode(record);
  return codeText({ version: 4, number: packChoices([...exchangeChoices(game), ...gameChoices(game)]) });
}

/** Games that began as one are saved as ID, ID+2 and so on. Each friend knows theirs as ID. */
export function idInCodes(id: string): string {
  return id.replace(/(?<=.)\+\d+$/, '');
}

/** An id that comes out the same on every machine. */
export function derivedId(facts: readonly unknown[]): string {
  const random = randomFrom(JSON.stringify(facts));
  return Array.from({ length: 8 }, () => random(36).toString(36)).join('');
}

/** A typed game has no id, and gets the same one each time that it is sent. Undefined for a board alone. */
function withDerivedId(record: GameRecord): GameRecord | undefined {
  if (record.moves.length === 0 && !record.resigned) return undefined;
  const id = derivedId([writeCode(record), record.blue, record.red, record.title]);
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
      const place = rowOf(from) === rowOf(to) ? columnOf(to) : size + rowOf(to);
      return [place + 1, 2 * size + 1];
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
  const preface = TAKE_PREFACE[version - 1](take);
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
    const place = take(2 * size + 1) - 1;
    const from = position.pieces[position.turn ?? 'blue'];
    const to = place < size ? squareAt(place, rowOf(from)) : squareAt(columnOf(from), place - size);
    const move = play(position, to);
    if (!move.legal) throw new InputError(DAMAGED_CODE);
    moves.push(move);
    position = move.position;
  }
  if (resigned && position.result) throw new InputError(DAMAGED_CODE);
  return { ...start, ...preface, moves, strict, resigned };
}

/**
 * Every game in a text, such as a reply that quotes older codes, the one with most behind it first. Throws an
 * `InputError` if the text has no whole code.
 */
export function readCodes(text: string): GameRecord[] {
  const whole = findWholeCodes(text);
  const takeBacksOf = (game: GameRecord): number => game.takeBacks?.length ?? 0;
  return (whole.length > 0 ? whole : [findCode(text) ?? text])
    .map(readCode)
    .sort((a, b) => takeBacksOf(b) - takeBacksOf(a) || stepsOf(b).length - stepsOf(a).length);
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
