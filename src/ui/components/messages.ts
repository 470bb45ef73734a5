import { cut, wrap } from '../text.js';
import type { Theme } from '../theme.js';

/**
 * Fits messages, the most important first, into a fixed number of rows. Each gets one row before any gets a
 * second. The most important is drawn last, next to the keys.
 */
export function fitMessages(
  messages: readonly string[],
  rows: number,
  width: number,
  theme: Theme,
): string[] {
  const shown = messages.filter((message) => message !== '').slice(0, rows);
  let spare = rows - shown.length;
  const blocks = shown.map((message) => {
    const lines = wrap(message, width);
    const extra = Math.min(spare, lines.length - 1);
    spare -= extra;
    return [...lines.slice(0, extra), cut(lines.slice(extra).join(' '), width, theme)];
  });
  return [...Array<string>(spare).fill(''), ...blocks.reverse().flat()];
}
