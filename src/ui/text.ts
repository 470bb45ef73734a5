import cliTruncate from 'cli-truncate';
import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import { pad } from '../text/columns.js';
import type { Theme } from './theme.js';

export function cut(
  text: string,
  width: number,
  { glyphs }: Theme,
  position: 'start' | 'end' = 'end',
): string {
  if (stringWidth(text) <= width) return text;
  return cliTruncate(text, width, { truncationCharacter: glyphs.ellipsis, position });
}

export function wrap(text: string, width: number): string[] {
  return stringWidth(text) <= width ? [text] : wrapAnsi(text, width, { hard: true }).split('\n');
}

export function firstThatFits(width: number, long: string, short: string): string {
  return stringWidth(long) <= width ? long : short;
}

/** One text at each end of the width. The left one gives way. */
export function spread(left: string, right: string, width: number, theme: Theme): string {
  const room = width - stringWidth(right);
  return pad(cut(left, room - 1, theme), room) + right;
}
