import { Text } from 'ink';
import type { ReactElement } from 'react';
import { FONT_HEIGHT, inBlocks } from '../../core/text/block-font.js';
import { useTheme } from '../contexts.js';
import { cut } from '../text.js';
import type { Tone } from '../theme.js';

export function bigHeight(scale: number): number {
  return Math.ceil((FONT_HEIGHT * scale) / 2);
}

interface BigProps {
  readonly text: string;
  readonly scale: number;
  readonly tone?: Tone;
  readonly width?: number;
}

/** Text to read from across a room. What has no room, or no block letters, stays ordinary text. */
export function Big({ text, scale, tone, width = Infinity }: BigProps): ReactElement {
  const theme = useTheme();
  const lines = theme.ascii ? undefined : inBlocks(text, scale);
  if (scale > 1 && lines && lines[0].length > width)
    return <Big text={text} scale={scale - 1} tone={tone} width={width} />;
  const fits = lines !== undefined && lines[0].length <= width;
  return (
    <Text bold={!fits} {...tone}>
      {fits ? lines.join('\n') : cut(text, width)}
    </Text>
  );
}
