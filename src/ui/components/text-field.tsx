import { Text } from 'ink';
import type { ReactElement } from 'react';
import { characters, isPrintable } from '../../core/text/printable.js';
import { useTheme } from '../contexts.js';
import { useLettersAsText, useTyping } from '../hooks/use-keys.js';
import type { Keystroke } from '../runtime/input.js';
import { cut } from '../text.js';

/** Room for the longest name in emoji, and a stop to a stray paste of a whole file. */
const MAX_CODE_UNITS = 600;

interface TextFieldProps {
  readonly text: string;
  /** Shown while it is empty. */
  readonly hint: string;
  readonly width: number;
  readonly focused: boolean;
  /** Without this, the field takes no typing. */
  readonly onChange?: (text: string) => void;
}

/** Shows the end of its text, which is where the typing is. */
export function TextField({ text, hint, width, focused, onChange }: TextFieldProps): ReactElement {
  const theme = useTheme();
  useLettersAsText(onChange !== undefined);
  useTyping((keystroke) => {
    const next = onChange && edited(text, keystroke);
    if (next !== undefined) onChange?.(next);
    return next !== undefined;
  });
  return (
    <Text wrap="truncate">
      {cut(text, width - 1, 'start')}
      <Text {...theme.gold}>{focused && theme.glyphs.caret}</Text>
      <Text {...theme.muted}>{text === '' && hint}</Text>
    </Text>
  );
}

/** The text after a keystroke; undefined for one that is not typing. */
function edited(text: string, keystroke: Keystroke): string | undefined {
  if (keystroke.kind === 'key') {
    if (keystroke.name === 'backspace') return characters(text).slice(0, -1).join('');
    return keystroke.name === 'ctrl-u' ? '' : undefined;
  }
  const typed = [...keystroke.text.slice(0, MAX_CODE_UNITS).replace(/[\t\r\n]+/g, ' ')]
    .filter(isPrintable)
    .join('');
  return text.length < MAX_CODE_UNITS ? text + typed : text;
}
