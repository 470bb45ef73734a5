import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { GOAL } from '../../words/sentences.js';
import type { Frame } from '../layout.js';
import { cut, spread } from '../text.js';
import { fitMessages } from './messages.js';
import { type Row, Rows } from './rows.js';
import { useScenery } from './scenery.js';

export interface StageProps {
  readonly frame: Frame;
  /** What the heading says on the right, in parts. */
  readonly about?: readonly string[];
  readonly bonusIsOn?: boolean;
  readonly messages?: readonly string[];
  readonly keys: (width: number) => Row;
  readonly children: ReactNode;
}

/** The heading, messages and keys around every screen's body. */
export function Stage({
  frame,
  about = [],
  bonusIsOn,
  messages = [],
  keys,
  children,
}: StageProps): ReactElement {
  const { theme } = useScenery();
  const { glyphs } = theme;
  const width = frame.width - 2;
  const title = `${theme.gold(glyphs.star)} ${theme.strong('Star Duel')}`;
  const bonus = bonusIsOn && width >= 70 ? `  ${theme.gold('Monday bonus is on')}` : '';
  const room = width - 13 - (bonus ? 20 : 0);
  const parts = about.map((part) => cut(part, Math.max(10, room - 26), theme));
  const details = cut(parts.join(` ${glyphs.separator} `), room, theme, 'start');
  const top = [
    spread(title + bonus, theme.muted(details), width, theme),
    ...(frame.showsGoal ? [theme.muted(GOAL)] : []),
  ];
  return (
    <Box flexDirection="column" width={frame.width} alignItems="center">
      <Rows rows={top} width={width} />
      <Box width={frame.width} height={frame.bodyHeight} justifyContent="center" alignItems="center">
        {children}
      </Box>
      <Rows rows={[...fitMessages(messages, frame.messageRows, width, theme), keys(width)]} width={width} />
    </Box>
  );
}
