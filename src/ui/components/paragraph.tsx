import { Text, type TextProps, Transform } from 'ink';
import type { ReactElement } from 'react';
import stripAnsi from 'strip-ansi';

const ESCAPE = '\x1b';
const STYLES = new RegExp(`${ESCAPE}\\[[\\d;]*m`, 'g');

/** Text that may wrap. Left to itself, Ink can start a wrapped line with a space, and without its colour. */
export function Paragraph(props: TextProps): ReactElement {
  let styles = '';
  const mend = (line: string, index: number): string => {
    const carried = index > 0 ? styles : '';
    styles = carried + (line.match(STYLES)?.join('') ?? '');
    return carried + (index > 0 && stripAnsi(line).startsWith(' ') ? line.replace(' ', '') : line);
  };
  return (
    <Transform transform={mend}>
      <Text {...props} />
    </Transform>
  );
}
