import { SIDES } from '../engine/board.js';
import { InputError } from '../engine/error.js';
import { firstPosition, MAX_MOVES, type Move, type Position, play } from '../engine/rules.js';
import { isSquare } from '../engine/square.js';
import { DEFAULT_STALL_LIMIT, type Start } from '../engine/start.js';
import { checkTwoPlayers, parseName } from '../scores/names.js';
import { grouped } from '../text/numbers.js';
import { printable, quoted } from '../text/printable.js';
import {
  atLine,
  findSeparator,
  type Line,
  lineError,
  readLines,
  type Separator,
  textOf,
  wordsOf,
} from './lines.js';
import { readBoard } from './read-board.js';
import { COMPUTER_SIDES, computerFrom, FORMAT, type GameRecord, LEVELS, MAX_FILE_BYTES } from './record.js';
import { oneOf, parseHeadStart, parseStallLimit } from './values.js';

const KEYS = [
  'format',
  'title',
  'seed',
  'id',
  'blue',
  'red',
  'computer',
  'computer-side',
  'stall-limit',
  'head-start',
  'strict',
  'helped',
  'counts',
  'moves',
  'undone',
  'resigned',
] as const;
export type Key = (typeof KEYS)[number];

interface Field {
  readonly line: Line;
  readonly key: Key;
  readonly value: string;
}

export const TOO_LARGE = 'the file is larger than the limit of 1 MiB';

/** Reads the text of a board or game file. Throws an `InputError` that names the line and the cause. */
export function readRecord(text: string): GameRecord {
  if (text.length > MAX_FILE_BYTES) throw new InputError(TOO_LARGE);
  const lines = readLines(text);
  refuseNewerFormat(lines);
  const separator = findSeparator(lines.filter((line) => line.kind === 'row'));
  const fields = readFields(lines, separator);
  const read = <T>(key: Key, parse: (value: string) => T): T | undefined => {
    const [field, second] = fields.filter((each) => each.key === key);
    if (second) throw lineError(second.line, `"${key}" is given a second time`);
    return field && atLine(field.line, () => parse(field.value));
  };

  const answer = (key: Key): 'yes' | 'no' | undefined => read(key, oneOf(key, ['yes', 'no']));

  read('format', oneOf('format', ['1', String(FORMAT)]));
  const start: Start = {
    board: readBoard(lines, separator),
    stallLimit: read('stall-limit', parseStallLimit) ?? DEFAULT_STALL_LIMIT,
    headStart: read('head-start', parseHeadStart),
  };
  const blue = read('blue', parseName);
  const red = read('red', (value) => {
    checkTwoPlayers(blue, value);
    return parseName(value);
  });
  const first = firstPosition(start);
  const moves = readMoves(fields, 'moves', first);
  const last = moves.at(-1)?.position ?? first;
  const title = read('title', printable);
  const titleLines = lines.filter((line) => line.kind === 'title');
  const bareTitle = titleLines.map((line) => textOf(line, separator)).join(' ');
  if (title && bareTitle) {
    throw lineError(titleLines[0], `${quoted(bareTitle)} is a second title; a key is one word and a colon`);
  }
  return {
    ...start,
    moves,
    undone: readMoves(fields, 'undone', last),
    title: title ?? (printable(bareTitle) || undefined),
    seed: read('seed', printable),
    id: read('id', printable),
    blue,
    red,
    computer: computerFrom(
      read('computer', oneOf('computer', LEVELS)),
      read('computer-side', oneOf('computer-side', COMPUTER_SIDES)),
    ),
    counts: answer('counts') !== 'no',
    strict: answer('strict') === 'yes' || undefined,
    helped: answer('helped') === 'yes' || undefined,
    resigned: read('resigned', (value) => {
      if (last.result) throw new InputError('the game was over before anyone could resign');
      return oneOf('resigned', SIDES)(value);
    }),
  };
}

/** Comes before all other checks, since a newer file may well fail those too. */
function refuseNewerFormat(lines: readonly Line[]): void {
  for (const line of lines.filter(({ kind }) => kind === 'key')) {
    const format = Number(/^[\s,;"]*format *:[\s,;"]*(\d+)/i.exec(line.text)?.[1]);
    if (format > FORMAT)
      throw lineError(line, `format ${format} is newer than this Star Duel reads; update it`);
  }
}

function readFields(lines: readonly Line[], separator: Separator): Field[] {
  return lines
    .filter((line) => line.kind === 'key')
    .map((line) => {
      const text = textOf(line, separator);
      const colon = text.indexOf(':');
      const word = text.slice(0, colon).trim();
      const key = KEYS.find((each) => each === word.toLowerCase());
      if (!key) throw lineError(line, `unknown key ${quoted(word)}`);
      return { line, key, value: text.slice(colon + 1).trim() };
    })
    .filter((field) => field.value !== '');
}

function readMoves(fields: readonly Field[], key: Key, from: Position): Move[] {
  const written = fields
    .filter((field) => field.key === key)
    .flatMap(({ line, value }) => wordsOf(value).map((word) => ({ line, word })));
  if (written.length > MAX_MOVES) {
    throw lineError(written[MAX_MOVES].line, `more than the limit of ${grouped(MAX_MOVES)} moves`);
  }
  let position = from;
  return written.map(({ line, word }) => {
    const name = `move ${position.moveCount + 1}`;
    const to = word.toLowerCase();
    if (!isSquare(to)) throw lineError(line, `${name} is ${quoted(word)}, which is not a square`);
    const move = play(position, to);
    if (!move.legal) {
      const fault = move.reason === 'finished' ? 'comes after the end' : 'is illegal';
      throw lineError(line, `${name} (${to}) ${fault}: ${move.message}`);
    }
    position = move.position;
    return move;
  });
}
