// How a code's number is spelt and checked. Later versions keep all this, so that an old release can tell
// a newer code from a mistyped one.
import { InputError } from '../engine/error.js';

const VERSION = 1;
/** Crockford's base 32: one letter case, and no i, l or o to mistake for a digit. */
const DIGITS = '0123456789abcdefghjkmnpqrstvwxyz';
const CHECK_LENGTH = 6;
/** The largest prime that six digits hold. No one wrong character or swapped pair leaves the same remainder. */
const CHECK_PRIME = 2 ** 30 - 35;
/** More than the longest game on the largest board takes. */
const MAX_LENGTH = 25_000;

export const DAMAGED_CODE = 'the code is cut or mistyped; copy the whole of it again';

export function codeText(number: bigint): string {
  const digits = spell(number);
  return `sd${VERSION}-${digits}${checkOf(VERSION, digits)}`;
}

export function numberIn(text: string): bigint {
  const code = tidy(text);
  if (!/^sd[\dil]/.test(code)) throw new InputError(`${DAMAGED_CODE}, from its "sd${VERSION}-"`);
  const plain = code.replace(/[il]/g, '1').replaceAll('o', '0');
  const [, version, rest] = /^sd([1-9]\d?)-([0-9a-hj-km-np-tv-z]+)$/.exec(plain) ?? [];
  const digits = rest?.slice(0, -CHECK_LENGTH);
  if (!digits || code.length > MAX_LENGTH || rest !== digits + checkOf(Number(version), digits)) {
    throw new InputError(DAMAGED_CODE);
  }
  if (Number(version) > VERSION) {
    throw new InputError(`a code of version ${version} is newer than this Star Duel reads; update it`);
  }
  return BigInt(
    `0b${Array.from(digits, (digit) => DIGITS.indexOf(digit).toString(2).padStart(5, '0')).join('')}`,
  );
}

/** Whether the text begins as a code does, and is no file's name. */
export function startsAsCode(text: string): boolean {
  const code = tidy(text);
  return /^sd(?:[\dil]{1,2}-|\d$)/.test(code) && !/[\\/]|\.[a-z]{2,4}$/.test(code);
}

/** Also true of what is left of a code that has lost its start. */
export function looksLikeCode(text: string): boolean {
  const code = tidy(text);
  const isJumble = /^[^\\/.]{0,6}[a-z\d]{12,}$/.test(code) && /\d[a-z]+\d|[a-z]\d+[a-z]/.test(code);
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
