import { InputError } from '../engine/error.js';
import { parseWholeNumber } from '../text/numbers.js';
import { quoted } from '../text/printable.js';

// Values that read the same in a file and on the command line.

export function parseStallLimit(text: string): number {
  const limit = parseWholeNumber(text);
  if (limit === null || limit < 0) {
    throw new InputError(`the stall limit must be a whole number, 0 or more, not ${quoted(text)}`);
  }
  return limit;
}

/** A parser for one of a few words, in either letter case. */
export function oneOf<T extends string>(subject: string, words: readonly T[]): (text: string) => T {
  return (text) => {
    const word = words.find((each) => each === text.toLowerCase());
    if (!word) throw new InputError(`${subject} must be ${words.join(' or ')}, not ${quoted(text)}`);
    return word;
  };
}
