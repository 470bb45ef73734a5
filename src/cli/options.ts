import { Option } from 'commander';
import { parseSeed } from '../core/boards/seed.js';
import { checkSize, DEFAULT_SIZE, MAX_SIZE, MIN_SIZE } from '../core/engine/board.js';
import { InputError } from '../core/engine/error.js';
import { parseWholeNumber } from '../core/text/numbers.js';
import { quoted } from '../core/text/printable.js';

/** An option whose value goes through `parse`, with the option's name on any error. */
export function parsedOption<T>(flags: string, description: string, parse: (text: string) => T): Option {
  const option = new Option(flags, description);
  return option.argParser((text: string) => {
    try {
      return parse(text);
    } catch (error) {
      throw error instanceof InputError ? new InputError(`${option.long}: ${error.message}`) : error;
    }
  });
}

export function wholeNumber(text: string): number {
  const number = parseWholeNumber(text);
  if (number === null) throw new InputError(`${quoted(text)} is not a whole number`);
  return number;
}

export function sizeOption(): Option {
  return parsedOption(
    '--size <n>',
    `a fresh board, ${MIN_SIZE} to ${MAX_SIZE} a side (usually ${DEFAULT_SIZE})`,
    (text) => {
      const size = wholeNumber(text);
      checkSize(size);
      return size;
    },
  );
}

export function seedOption(): Option {
  return parsedOption('--seed <text>', 'the same size and seed give the same board', parseSeed);
}

export function displayOptions(): Option[] {
  return [
    new Option('--screen-reader', 'play by ear: short sentences, and no grid'),
    new Option('--plain', 'lines of text in and out, no full screen'),
    new Option('--ascii', 'draw in ASCII only'),
    new Option('--no-color', 'no colour (or set NO_COLOR)'),
    new Option('--no-mouse', 'leave the mouse to the terminal'),
  ];
}
