import { Text } from 'ink';
import type { ReactElement } from 'react';
import stringWidth from 'string-width';
import { FONT_HEIGHT, inBlocks } from '../../core/text/block-font.js';
import { useTheme } from '../contexts.js';
import { cut } from '../text.js';
import type { Tone } from '../theme.js';

export function bigHeight(scale: number): number {
  return Math.ceil((FONT_HEIGHT * scale) / 2);
}

export function bigWidth(text: string, scale: number): number {
  return (scale > 0 && inBlocks(text, scale)?.[0].length) || stringWidth(text);
}

interface BigProps {
  readonly text: string;
  /** 0 for ordinary text. */
  readonly scale: number;
  readonly tone?: Tone;
  readonly width?: number;
}

/** Text to read from across a room. What has no room, or no block letters, stays ordinary text. */
export function Big({ text, scale, tone, width = Infinity }: BigProps): ReactElement {
  const theme = useTheme();
  const lines = theme.ascii || scale === 0 ? undefined : inBlocks(text, scale);
  if (scale > 1 && lines && lines[0].length > width)
    return <Big text={text} scale={scale - 1} tone={tone} width={width} />;
  const fits = lines !== undefined && lines[0].length <= width;
  return (
    <Text bold={!fits && scale > 0} {...tone}>
      {fits ? lines.join('\n') : cut(text, width)}
    </Text>
  );
}
