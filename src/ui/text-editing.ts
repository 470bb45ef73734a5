import { characters, isPrintable } from '../core/text/printable.js';
import type { Keystroke } from './runtime/input-types.js';

/** Room for the longest name in emoji, and a stop to a stray paste of a whole file. */
const MAX_CODE_UNITS = 600;

/** As in a shell, a word ends at a space or at punctuation. */
const LAST_WORD = /[^\s\p{P}]*[\s\p{P}]*$/u;
const FIRST_WORD = /^[\s\p{P}]*[^\s\p{P}]*/u;

/** A text field's text, on each side of the caret. */
export interface TextAtCaret {
  readonly before: string;
  readonly after: string;
  /** Whether all of it is selected, so that typing replaces it. */
  readonly isSelected?: boolean;
}

/** The field after a keystroke; undefined for one that a field has no use for. */
export function edited(
  { before, after, isSelected }: TextAtCaret,
  keystroke: Keystroke,
): TextAtCaret | undefined {
  const kept = isSelected ? { before: '', after: '' } : { before, after };
  if (keystroke.kind !== 'key') {
    const typed = [...keystroke.text.slice(0, MAX_CODE_UNITS).replace(/[\t\r\n]+/g, ' ')]
      .filter(isPrintable)
      .join('');
    return kept.before.length + kept.after.length < MAX_CODE_UNITS
      ? { ...kept, before: kept.before + typed }
      : kept;
  }
  const byWord = keystroke.byWord || keystroke.name === 'delete-word';
  const last = (byWord ? LAST_WORD.exec(before)?.[0] : characters(before).at(-1)) ?? '';
  const first = (byWord ? FIRST_WORD.exec(after)?.[0] : characters(after).at(0)) ?? '';
  const withoutLast = (text: string): string => text.slice(0, text.length - last.length);
  switch (keystroke.name) {
    case 'left':
      return { before: withoutLast(before), after: last + after };
    case 'right':
      return { before: before + first, after: after.slice(first.length) };
    case 'home':
    case 'ctrl-a':
      return { before: '', after: before + after };
    case 'end':
    case 'ctrl-e':
      return { before: before + after, after: '' };
    case 'backspace':
      return { ...kept, before: withoutLast(kept.before) };
    case 'delete':
    case 'delete-word':
      return { ...kept, after: kept.after.slice(first.length) };
    case 'ctrl-w':
      return { before: before.replace(/\S*\s*$/, ''), after };
    case 'ctrl-k':
      return { ...kept, after: '' };
    case 'ctrl-u':
      return { ...kept, before: '' };
    default:
      return undefined;
  }
}
