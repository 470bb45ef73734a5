import { InputError } from '../engine/error.js';
import { isPrintable, quoted } from '../text/printable.js';

export function parseSeed(text: string): string {
  const seed = text.trim().toLowerCase().normalize('NFC');
  if (seed === '') throw new InputError('a seed cannot be empty');
  if (!isPrintable(seed)) throw new InputError(`the seed ${quoted(seed)} has a control character`);
  return seed;
}

/** Five digits: short enough to read aloud. */
export function chooseSeed(): string {
  return String(10_000 + Math.floor(Math.random() * 90_000));
}
