// A mistake from a game against the computer, as the progress log has it.
import { IDEAS, type Idea } from '../computer/reasons/idea.js';
import type { ByMove, Claim, Lines } from '../computer/reasons/reason.js';
import { SIDES } from '../engine/board.js';
import { isSquare, type Square } from '../engine/square.js';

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
    readonly claims: readonly Claim[];
  };
}

/** Format 3 kept any move that changed the result, however hard the better one was to find. */
export interface UncheckedMistake extends MistakePlace {
  /** The line that begins with the mistake. */
  readonly worse: readonly Square[];
}

type Fields = Partial<Record<string, unknown>>;

const fieldsOf = (value: unknown): Fields => Object(value);
const isSquareText = (value: unknown): boolean => typeof value === 'string' && isSquare(value);
const isSquares = (list: unknown): boolean =>
  Array.isArray(list) && list.length > 0 && list.every(isSquareText);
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
  const { lines, margins, claims } = fieldsOf(entry.evidence);
  return (
    namesMistake(entry) &&
    (entry.idea === undefined || IDEAS.some((idea) => idea === entry.idea)) &&
    holdsForBoth(lines, isSquares) &&
    holdsForBoth(margins, isMargin) &&
    Array.isArray(claims) &&
    claims.map(fieldsOf).every(isClaim)
  );
}

function isClaim({ after, side, squares, within, price, by }: Fields): boolean {
  return (
    (after === 'better' || after === 'worse') &&
    SIDES.some((each) => each === side) &&
    isSquares(squares) &&
    [within, price].every(Number.isSafeInteger) &&
    (by === undefined || isSquareText(by))
  );
}
