import type { Keystroke } from '../../terminal/input.js';
import { characters, isPrintable } from '../../text/printable.js';
import { cut } from '../text.js';
import type { Theme } from '../theme.js';

/** Room for the longest name in emoji, and a stop to a stray paste of a whole file. */
const MAX_CODE_UNITS = 600;

/** The field's text after a keystroke. */
export function edited(text: string, keystroke: Keystroke): string {
  if (keystroke.kind === 'key') {
    if (keystroke.name === 'backspace') return characters(text).slice(0, -1).join('');
    return keystroke.name === 'ctrl-u' ? '' : text;
  }
  const typed = [...keystroke.text.slice(0, MAX_CODE_UNITS).replace(/[\t\r\n]+/g, ' ')]
    .filter(isPrintable)
    .join('');
  return text.length < MAX_CODE_UNITS ? text + typed : text;
}

/** The end of the text, which is where the typing is. */
export function drawField(text: string, hint: string, focused: boolean, width: number, theme: Theme): string {
  const caret = focused ? theme.gold(theme.glyphs.caret) : '';
  return text === '' ? caret + theme.muted(hint) : cut(text, width - 1, theme, 'start') + caret;
}
