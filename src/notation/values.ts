import { InputError } from '../engine/error.js';
import { checkStallLimit } from '../engine/rules.js';
import { parseWholeNumber } from '../text/numbers.js';
import { quoted } from '../text/printable.js';

// Values that read the same in a file and on the command line.

export function parseStallLimit(text: string): number {
  const limit = parseWholeNumber(text) ?? NaN;
  checkStallLimit(limit, quoted(text));
  return limit;
}

/** "a, b or c". */
export function alternatives(words: readonly string[]): string {
  return words.join(', ').replace(/, (?=[^,]*$)/, ' or ');
}

/** A parser for one of a few words, in either letter case. */
export function oneOf<T extends string>(subject: string, words: readonly T[]): (text: string) => T {
  return (text) => {
    const word = words.find((each) => each === text.toLowerCase());
    if (!word) throw new InputError(`${subject} must be ${alternatives(words)}, not ${quoted(text)}`);
    return word;
  };
}
