import { SIDES } from '../engine/board.js';
import { InputError } from '../engine/error.js';
import { parseLevel } from '../engine/levels.js';
import { COMPUTER_SIDES, computerFrom, type GameRecord, type Rules } from '../engine/record.js';
import { firstPosition } from '../engine/rules.js';
import { DEFAULT_STALL_LIMIT } from '../engine/start.js';
import { checkTwoPlayers, isSamePlayer, parseName } from '../scores/names.js';
import { readCodes } from './code.js';
import { findCode } from './code-text.js';
import { readBoard } from './read-board.js';
import { readMoves } from './read-moves.js';
import { Sheet } from './sheet.js';
import { asNote, oneOf, parseHeadStart, parseStallLimit } from './values.js';

/** Reads the text of a board or game file. Throws an `InputError` that names the line and the cause. */
export function readRecord(text: string): GameRecord {
  const sheet = new Sheet(text);
  const code = sheet.codes;
  if (code) return readCodes(code)[0];
  const start = { board: readBoard(sheet.lines, sheet.separator), ...readRules(sheet) };
  const blue = sheet.read('blue', parseName);
  const id = sheet.read('id', asNote);
  const red = sheet.read('red', (value) => {
    // Release 0.2.0 could save a game with one name on both sides. Only a saved game has an id.
    if (id && isSamePlayer(blue, value)) return undefined;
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
    id,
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

/** The part of the text that has the codes, if it holds any in place of a grid. */
export function codesIn(text: string): string | undefined {
  return findCode(text) ? new Sheet(text).codes : undefined;
}
