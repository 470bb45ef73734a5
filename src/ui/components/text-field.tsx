import { Text } from 'ink';
import type { ReactElement } from 'react';
import stringWidth from 'string-width';
import { useTheme } from '../contexts.js';
import { useKeystrokes } from '../hooks/use-keys.js';
import { useViewState } from '../hooks/use-view-state.js';
import { cut } from '../text.js';
import { edited, type TextAtCaret } from '../text-editing.js';

interface TextFieldProps {
  readonly text: string;
  /** Shown while it is empty. */
  readonly hint: string;
  readonly width: number;
  /** Given while the field is the one being typed in. */
  readonly onChange?: (text: string) => void;
  /** Whether a text that was not typed here starts selected, so that typing replaces it. */
  readonly startsSelected?: boolean;
}

/** Shows as much of its text as fits around the caret. */
export function TextField({ text, hint, width, onChange, startsSelected }: TextFieldProps): ReactElement {
  const theme = useTheme();
  const [lastEdit, setLastEdit] = useViewState<TextAtCaret | undefined>(undefined);
  const field =
    onChange && lastEdit && lastEdit.before + lastEdit.after === text
      ? lastEdit
      : { before: text, after: '', isSelected: startsSelected && onChange && text !== '' };
  useKeystrokes('text', (keystroke) => {
    const next = onChange && edited(field, keystroke);
    if (!next) return false;
    if (field.isSelected || next.before !== field.before || next.after !== field.after) setLastEdit(next);
    if (next.before + next.after !== text) onChange(next.before + next.after);
    return true;
  });
  const room = width - 1;
  const before = cut(field.before, room - Math.min(stringWidth(field.after), Math.floor(room / 3)), 'start');
  return (
    <Text wrap="truncate">
      <Text inverse={field.isSelected}>{before}</Text>
      <Text {...theme.gold}>{onChange && theme.glyphs.caret}</Text>
      {cut(field.after, room - stringWidth(before))}
      <Text {...theme.muted}>{text === '' && hint}</Text>
    </Text>
  );
}
