// How a code's number is spelt and checked. Later versions keep all this, so that an old release can tell
// a newer code from a mistyped one.
import { InputError } from '../engine/error.js';

const NEWEST_VERSION = 4;
/** Crockford's base 32: one letter case, and no i, l or o to mistake for a digit. */
const DIGITS = '0123456789abcdefghjkmnpqrstvwxyz';
const CHECK_LENGTH = 6;
/** The largest prime that six digits hold. No one wrong character or swapped pair leaves the same remainder. */
const CHECK_PRIME = 2 ** 30 - 35;
/** More than the longest game on the largest board takes, with the longest title, id and names. */
const MAX_LENGTH = 40_000;

export const DAMAGED_CODE = 'the code is cut or mistyped; copy the whole of it again';

/** The start of a code, wherever it stands. Readers mistake 1 for i and l, and chats replace the hyphen. */
const CODE_START = /sd[\dil]{1,2}\p{Pd}/giu;
/** A wrapped code comes in pieces. This bounds the work on a long text. */
const MOST_PIECES = 1000;
const MOST_CODES = 20;

export interface CodeContent {
  readonly version: number;
  readonly number: bigint;
}

export function codeText({ version, number }: CodeContent): string {
  const digits = spell(number);
  return `sd${version}-${digits}${checkOf(version, digits)}`;
}

export function contentOf(text: string): CodeContent {
  const code = withStart(tidy(text)) ?? tidy(text);
  if (!/^sd[\dil]/.test(code)) throw new InputError(`${DAMAGED_CODE}, from its "sd"`);
  const checked = checkedParts(code);
  if (!checked) throw new InputError(DAMAGED_CODE);
  const { version, digits } = checked;
  if (version > NEWEST_VERSION) {
    throw new InputError(`a code of version ${version} is newer than this Star Duel reads; update it`);
  }
  const bits = Array.from(digits, (digit) => DIGITS.indexOf(digit).toString(2).padStart(5, '0'));
  return { version, number: BigInt(`0b${bits.join('')}`) };
}

/** Undefined unless the code's check is true. */
function checkedParts(code: string): { version: number; digits: string } | undefined {
  const plain = code.replace(/[il]/g, '1').replaceAll('o', '0');
  const [, version, rest] = /^sd([1-9]\d?)-([0-9a-hj-km-np-tv-z]+)$/.exec(plain) ?? [];
  const digits = rest?.slice(0, -CHECK_LENGTH);
  const isWhole = digits && code.length <= MAX_LENGTH && rest === digits + checkOf(Number(version), digits);
  return isWhole ? { version: Number(version), digits } : undefined;
}

/** The whole code, if the word is one that has lost just its start: in xterm, a double click stops at the hyphen. */
function withStart(word: string): string | undefined {
  const codes = Array.from({ length: NEWEST_VERSION }, (_, index) => `sd${index + 1}-${word}`);
  return codes.find(checkedParts);
}

/** The first code in a message. If none is whole, the first that was meant as one, so that reading it can say what is wrong. */
export function findCode(message: string): string | undefined {
  return findWholeCodes(message).at(0) ?? /(?<![a-z\d])sd\d\p{Pd}[a-z\d]{8,}/iu.exec(searched(message))?.[0];
}

/** Finds them even if they are wrapped. */
export function findWholeCodes(message: string): string[] {
  const text = searched(message);
  const found = [...text.matchAll(CODE_START)].slice(0, MOST_CODES).flatMap(({ 0: start, index }) => {
    const pieces = text.slice(index + start.length, index + 2 * MAX_LENGTH).match(/[a-z\d]+/gi) ?? [];
    let code = tidy(start);
    for (const piece of pieces.slice(0, MOST_PIECES)) {
      code += piece.toLowerCase();
      if (checkedParts(code)) return [code];
    }
    return [];
  });
  return found.length > 0 ? found : [withStart(tidy(text))].filter((code) => code !== undefined);
}

/** The start of a code that runs to the end of the line, and so may go on in the next. */
export function codeAtEnd(line: string): string | undefined {
  return /(?<![a-z\d])sd\d\p{Pd}[a-z\d]*$/iu.exec(searched(line).trimEnd())?.[0];
}

function searched(message: string): string {
  return message.slice(0, 4 * MAX_LENGTH).replace(/\p{Cf}/gu, '');
}

/** Whether the text begins as a code does, and is no file's name. */
export function startsAsCode(text: string): boolean {
  const code = tidy(text);
  return /^sd(?:[\dil]{1,2}-|\d$)/.test(code) && !/[\\/]|\.[a-z]{2,4}$/.test(code);
}

/** Also true of what is left of a code that has lost its start. */
export function looksLikeCode(text: string): boolean {
  const code = tidy(text);
  const isJumble =
    /^[^\\/.]{0,6}[0-9a-hjkmnp-tv-z]{12,}$/.test(code) && /\d[a-z]+\d|[a-z]\d+[a-z]/.test(code);
  return startsAsCode(text) || (isJumble && /\w{12}/.test(text));
}

/** Without what a chat or a mail puts in and around a word. */
function tidy(text: string): string {
  const word = text.slice(0, 2 * MAX_LENGTH).replace(/[\s\p{Cf}>]/gu, '');
  return word
    .replace(/^["'`“‘(<]{1,4}|["'`”’).,!]{1,4}$/g, '')
    .replace(/\p{Pd}/gu, '-')
    .toLowerCase();
}

function spell(number: bigint): string {
  return number.toString(32).replace(/./g, (digit) => DIGITS[Number.parseInt(digit, 32)]);
}

function checkOf(version: number, digits: string): string {
  let check = version;
  for (const digit of digits) check = (check * 37 + DIGITS.indexOf(digit) + 1) % CHECK_PRIME;
  // Scattered, so that a slip in the last digit is not made good by one in the check.
  return spell((BigInt(check) * 663_608_941n) % BigInt(CHECK_PRIME)).padStart(CHECK_LENGTH, '0');
}
