import { SIDES } from '../engine/board.js';
import { InputError } from '../engine/error.js';
import { parseLevel } from '../engine/levels.js';
import { COMPUTER_SIDES, computerFrom, type GameRecord, type Rules } from '../engine/record.js';
import { firstPosition, MAX_MOVES, type Move, type Position, play } from '../engine/rules.js';
import { isSquare } from '../engine/square.js';
import { DEFAULT_STALL_LIMIT } from '../engine/start.js';
import { checkTwoPlayers, parseName } from '../scores/names.js';
import { grouped } from '../text/numbers.js';
import { quoted } from '../text/printable.js';
import { readCode } from './code.js';
import { startsAsCode } from './code-text.js';
import { lineError, wordsOf } from './lines.js';
import { readBoard } from './read-board.js';
import { type Field, Sheet } from './sheet.js';
import { asNote, oneOf, parseHeadStart, parseStallLimit } from './values.js';

/** Reads the text of a board or game file. Throws an `InputError` that names the line and the cause. */
export function readRecord(text: string): GameRecord {
  const sheet = new Sheet(text);
  if (holdsCode(sheet)) return readCode(sheet.fenced.inside);
  const start = { board: readBoard(sheet.lines, sheet.separator), ...readRules(sheet) };
  const blue = sheet.read('blue', parseName);
  const red = sheet.read('red', (value) => {
    checkTwoPlayers(blue, value);
    return parseName(value);
  });
  const first = firstPosition(start);
  const moves = readMoves(sheet.given('moves'), first);
  const last = moves.at(-1)?.position ?? first;
  return {
    ...start,
    moves,
    title: sheet.title(),
    undone: readMoves(sheet.given('undone'), last),
    seed: sheet.read('seed', asNote),
    id: sheet.read('id', asNote),
    blue,
    red,
    computer: computerFrom(
      sheet.read('computer', parseLevel),
      sheet.read('computer-side', oneOf('computer-side', COMPUTER_SIDES)),
    ),
    counts: sheet.answer('counts') !== 'no',
    helped: sheet.answer('helped') === 'yes' || undefined,
    resigned: sheet.read('resigned', (value) => {
      if (last.result) throw new InputError('the game was over before anyone could resign');
      return oneOf('resigned', SIDES)(value);
    }),
  };
}

export function readRules(sheet: Sheet): Rules {
  return {
    stallLimit: sheet.read('stall-limit', parseStallLimit) ?? DEFAULT_STALL_LIMIT,
    headStart: sheet.read('head-start', parseHeadStart),
    strict: sheet.answer('strict') === 'yes' || undefined,
  };
}

/** A wrapped code may end in a line that looks like one cell, but never in a grid. */
function holdsCode({ lines, fenced }: Sheet): boolean {
  return lines.filter((line) => line.kind === 'row').length <= 1 && startsAsCode(fenced.inside);
}

function readMoves(fields: readonly Field[], from: Position): Move[] {
  const written = fields.flatMap(({ line, value }) => wordsOf(value).map((word) => ({ line, word })));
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
