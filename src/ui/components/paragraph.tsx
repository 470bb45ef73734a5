import { Text, type TextProps, Transform } from 'ink';
import type { ReactElement } from 'react';
import stripAnsi from 'strip-ansi';

/** Text that may wrap. When a line fills its width exactly, Ink starts the next with the space between them. */
export function Paragraph(props: TextProps): ReactElement {
  return (
    <Transform
      transform={(line, index) =>
        index > 0 && stripAnsi(line).startsWith(' ') ? line.replace(' ', '') : line
      }
    >
      <Text {...props} />
    </Transform>
  );
}
