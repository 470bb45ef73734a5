import { Box, type DOMElement, Text } from 'ink';
import {
  createContext,
  type ReactElement,
  type ReactNode,
  type RefObject,
  use,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { clamp } from '../../core/text/numbers.js';
import { useTheme, useWindow } from '../contexts.js';
import { useKeys } from '../hooks/use-keys.js';
import { pageFrame } from '../layout.js';
import { boundsOf } from '../runtime/element-bounds.js';
import { Room, useRoom } from './room.js';
import { Screen, type ScreenProps } from './screen.js';

/** Below this many rows, the border gives its two to the page. */
const BORDERED_HEIGHT = 11;

const RevealContext = createContext<(element: DOMElement) => void>(() => {});

/** A ref for a box that its page scrolls to while it is `wanted`. */
export function useKeptInView(wanted: boolean): RefObject<DOMElement | null> {
  const reveal = use(RevealContext);
  const { height } = useRoom();
  const box = useRef<DOMElement>(null);
  const revealedIn = useRef<number>(undefined);
  useLayoutEffect(() => {
    if (wanted && box.current && revealedIn.current !== height) reveal(box.current);
    revealedIn.current = wanted ? height : undefined;
  });
  return box;
}

/** Where a scrolling key leads, with `shown` rows in view and `hidden` out of it. */
export function scrolled(first: number, key: string, shown: number, hidden: number): number {
  const steps: Partial<Record<string, number>> = {
    up: -1,
    down: 1,
    'wheel-up': -3,
    'wheel-down': 3,
    'page-up': -shown,
    'page-down': shown,
    home: -hidden,
    end: hidden,
  };
  return clamp(first + (steps[key] ?? 0), 0, hidden);
}

interface PageProps {
  readonly title: ReactNode;
  /** Takes all its room whatever it holds, so that its top keeps still. */
  readonly isTall?: boolean;
  readonly children: ReactNode;
}

/** A titled box, no taller than its room. What does not fit scrolls. */
export function Page({ title, isTall, children }: PageProps): ReactElement {
  const theme = useTheme();
  const room = useRoom();
  const isBordered = room.height >= BORDERED_HEIGHT;
  const width = room.width - (isBordered ? 4 : 0);
  const shown = room.height - (isBordered ? 3 : 1);
  const content = useRef<DOMElement>(null);
  const [height, setHeight] = useState(0);
  const [wanted, setWanted] = useState(0);
  const hidden = Math.max(0, height - shown);
  const first = Math.min(wanted, hidden);
  const measure = (): void => setHeight(content.current ? boundsOf(content.current).height : 0);
  useLayoutEffect(measure);
  useKeys({ scroll: hidden > 0 && ((key) => setWanted(scrolled(first, key, shown, hidden))) }, 'page');

  const reveal = (element: DOMElement): void => {
    // Not `content`: on the first frame, a child's effect runs before that ref is set.
    let column = element;
    while (column.parentNode && column.parentNode.style.overflowY !== 'hidden') column = column.parentNode;
    const place = boundsOf(element);
    const top = place.top - boundsOf(column).top;
    setWanted((old) => clamp(old, top + place.height - shown, top));
  };
  const arrows = (first > 0 ? theme.glyphs.up : '') + (first < hidden ? theme.glyphs.below : '');
  return (
    <Box flexDirection="column" height={room.height} justifyContent="center">
      <Box
        flexDirection="column"
        borderStyle={isBordered ? theme.glyphs.border : undefined}
        borderDimColor
        flexGrow={Number(Boolean(isTall))}
        paddingX={isBordered ? 1 : 0}
      >
        <Box justifyContent="space-between" columnGap={1} flexShrink={0}>
          <Text bold wrap="truncate">
            {title}
          </Text>
          <Box flexShrink={0}>
            <Text {...theme.gold}>{arrows && `more ${arrows}`}</Text>
          </Box>
        </Box>
        <Box flexDirection="column" overflowY="hidden">
          <Box ref={content} flexDirection="column" marginTop={-first} flexShrink={0}>
            <RevealContext value={reveal}>
              <Room width={width} height={shown}>
                {children}
              </Room>
            </RevealContext>
          </Box>
        </Box>
      </Box>
    </Box>
  );
}

/** A page that has the window to itself. */
export function FullPage({
  widest = 78,
  messageRows = 0,
  title,
  isTall,
  children,
  ...screen
}: PageProps & ScreenProps & { widest?: number; messageRows?: number }): ReactElement {
  const frame = pageFrame(useWindow(), widest, messageRows);
  return (
    <Screen frame={frame} {...screen}>
      <Room width={Math.min(widest, frame.width - 2)} height={frame.bodyHeight}>
        <Page title={title} isTall={isTall}>
          {children}
        </Page>
      </Room>
    </Screen>
  );
}
