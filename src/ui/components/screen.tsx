import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import stringWidth from 'string-width';
import { useTheme } from '../contexts.js';
import type { Frame } from '../layout.js';
import { cut } from '../text.js';
import { KeyBar } from './key-bar.js';
import { Paragraph } from './paragraph.js';

export interface ScreenProps {
  /** What the heading says on the right, in parts. */
  readonly about?: readonly string[];
  /** A word beside the title, where there is room. */
  readonly badge?: string;
  /** The line under the heading, where there is room. */
  readonly banner?: ReactNode;
  /** What there is to say, the most important first. Those that are false or empty take no row. */
  readonly messages?: readonly ReactNode[];
  /** Stands left of the key bar. */
  readonly buttons?: ReactNode;
}

const TITLE_WIDTH = 13;
const BUTTONS_WIDTH = 23;

/** The heading, messages and keys around every screen's body. */
export function Screen(props: ScreenProps & { frame: Frame; children: ReactNode }): ReactElement {
  const { frame, about = [], banner, messages = [], buttons, children } = props;
  const width = frame.width - 2;
  return (
    <Box flexDirection="column" width={frame.width} alignItems="center" flexShrink={0}>
      <Heading about={about} badge={props.badge} width={width} />
      {frame.showsGoal && (
        <Box width={width} height={1}>
          {banner}
        </Box>
      )}
      <Box width={frame.width} height={frame.bodyHeight} justifyContent="center" alignItems="center">
        {children}
      </Box>
      {/* Each message gets one row before any gets a second. The most important lies next to the keys. */}
      <Box width={width} height={frame.messageRows} flexDirection="column-reverse">
        {messages
          .filter(Boolean)
          .slice(0, frame.messageRows)
          .map((message, place) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: a message is known only by its place
            <Box key={place} minHeight={1} overflowY="hidden">
              <Paragraph>{message}</Paragraph>
            </Box>
          ))}
      </Box>
      <Box width={width}>
        {buttons && <Box width={BUTTONS_WIDTH}>{buttons}</Box>}
        <KeyBar width={buttons ? width - BUTTONS_WIDTH : width} />
      </Box>
    </Box>
  );
}

interface HeadingProps {
  readonly about: readonly string[];
  readonly badge?: string;
  readonly width: number;
}

function Heading({ about, badge, width }: HeadingProps): ReactElement {
  const theme = useTheme();
  const shownBadge = badge && width >= 70 ? `  ${badge}` : '';
  const room = width - TITLE_WIDTH - shownBadge.length;
  const parts = about.map((part) => cut(part, Math.max(20, room - 26)));
  // The first parts give way.
  const endings = parts.map((_, first) => parts.slice(first).join(` ${theme.glyphs.separator} `));
  return (
    <Box width={width} justifyContent="space-between">
      <Text>
        <Text {...theme.gold}>{theme.glyphs.star}</Text> <Text bold>Star Duel</Text>
        <Text {...theme.gold}>{shownBadge}</Text>
      </Text>
      <Text {...theme.muted}>{endings.find((text) => stringWidth(text) <= room)}</Text>
    </Box>
  );
}
