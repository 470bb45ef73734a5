import stringWidth from 'string-width';
import { characters } from '../core/text/printable.js';

/** For people's own words. Ink's cutting can split an emoji, and then miscounts the whole row. */
export function cut(text: string, width: number, position: 'start' | 'end' = 'end'): string {
  if (stringWidth(text) <= width) return text;
  const all = position === 'end' ? characters(text) : characters(text).reverse();
  let room = width - 1;
  const kept = all.slice(
    0,
    all.findIndex((character) => {
      room -= stringWidth(character);
      return room < 0;
    }),
  );
  return position === 'end' ? `${kept.join('')}…` : `…${kept.reverse().join('')}`;
}

export function firstThatFits(width: number, long: string, short: string): string {
  return stringWidth(long) <= width ? long : short;
}
