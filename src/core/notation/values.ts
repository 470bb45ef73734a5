import { SIDES } from '../engine/board.js';
import { InputError } from '../engine/error.js';
import { checkHeadStart, checkStallLimit, type HeadStart } from '../engine/start.js';
import { parseWholeNumber } from '../text/numbers.js';
import { printable, quoted } from '../text/printable.js';

// Values that read the same in a file and on the command line.

const MAX_NOTE_LENGTH = 1000;

/** A title, seed or id. It is cut short, so that a game saved with it is never too large to reopen. */
export function asNote(text: string): string {
  const start = printable(text.trim().slice(0, MAX_NOTE_LENGTH)).slice(0, MAX_NOTE_LENGTH);
  return start.replace(/\p{Cs}$/u, '').trimEnd();
}

export function parseStallLimit(text: string): number {
  const limit = parseWholeNumber(text) ?? NaN;
  checkStallLimit(limit, quoted(text));
  return limit;
}

/** `red:10` or `red 10`. */
export function parseHeadStart(text: string): HeadStart {
  const [, side, points] = /^([a-z]+)[\s:,;]+([+-]?\d+)$/i.exec(text.trim()) ?? [];
  if (!side)
    throw new InputError(`a head start is a side and its points, such as red:10, not ${quoted(text)}`);
  checkHeadStart(Number(points));
  return { side: oneOf('the side', SIDES)(side), points: Number(points) };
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
