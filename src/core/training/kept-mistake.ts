// A mistake from a game against the computer, as the progress log has it.

import { reasonFrom } from '../computer/reasons/from-evidence.js';
import type { Idea } from '../computer/reasons/idea.js';
import type { ByMove, Lines, Reason } from '../computer/reasons/reason.js';
import { InputError } from '../engine/error.js';
import { playedOn } from '../engine/game.js';
import { type GameRecord, positionAfter } from '../engine/record.js';
import { isSquare, type Square } from '../engine/square.js';
import { readCode } from '../notation/code.js';
import { type Fields, fieldsOf } from '../text/fields.js';

interface MistakePlace {
  /** The game's id. */
  readonly game: string;
  /** The game up to the move before the mistake. */
  readonly code: string;
}

/** One that is worth teaching, with what its review proved, so that asking and explaining it need no search. */
export interface KeptMistake extends MistakePlace {
  readonly idea?: Idea;
  readonly evidence: {
    readonly lines: Lines;
    /** As text, because JSON has no infinity. */
    readonly margins: ByMove<string>;
  };
}

/** A move that changed the result, and has yet to be found worth teaching. */
export interface UncheckedMistake extends MistakePlace {
  /** The line that begins with the mistake. */
  readonly worse: readonly Square[];
}

const isSquares = (list: unknown): boolean =>
  Array.isArray(list) && list.length > 0 && list.every((each) => typeof each === 'string' && isSquare(each));
const isMargin = (margin: unknown): boolean =>
  typeof margin === 'string' && /^-?(\d+|Infinity)$/.test(margin);
const holdsForBoth = (pair: unknown, check: (value: unknown) => boolean): boolean =>
  check(fieldsOf(pair).better) && check(fieldsOf(pair).worse);

export function namesMistake({ game, code }: Fields): boolean {
  return typeof game === 'string' && typeof code === 'string';
}

export function isUncheckedMistake(entry: Fields): boolean {
  return namesMistake(entry) && isSquares(entry.worse);
}

export function isKeptMistake(entry: Fields): boolean {
  const { lines, margins } = fieldsOf(entry.evidence);
  return namesMistake(entry) && holdsForBoth(lines, isSquares) && holdsForBoth(margins, isMargin);
}

/** Undefined for a damaged entry. Playing through every entry would make the log slow to read, so it is found here. */
export function unpacked({
  code,
  evidence,
}: KeptMistake): { record: GameRecord; reason: Reason } | undefined {
  const record = gameBefore(code);
  if (!record) return undefined;
  const { lines } = evidence;
  const position = positionAfter(record);
  const isWhole = [lines.better, lines.worse].every(
    (line) => playedOn(position, line).length === line.length,
  );
  const margins = { better: Number(evidence.margins.better), worse: Number(evidence.margins.worse) };
  return isWhole ? { record, reason: reasonFrom(position, { lines, margins }) } : undefined;
}

/** The game of a mistake's code. Undefined if the code is damaged. */
export function gameBefore(code: string): GameRecord | undefined {
  try {
    return readCode(code);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
