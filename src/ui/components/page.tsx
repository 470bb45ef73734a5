import { Box, type DOMElement, Text } from 'ink';
import {
  createContext,
  type ReactElement,
  type ReactNode,
  type RefObject,
  use,
  useLayoutEffect,
  useRef,
} from 'react';
import { clamp } from '../../core/text/numbers.js';
import { useTheme, useWindow } from '../contexts.js';
import { useKeystrokes } from '../hooks/use-keys.js';
import { useViewState } from '../hooks/use-view-state.js';
import { keysOf } from '../keymap.js';
import { pageFrame } from '../layout.js';
import { boundsInScrolled, boundsOf } from '../runtime/element-bounds.js';
import { Room, useRoom } from './room.js';
import { Screen, type ScreenProps, useSaid } from './screen.js';

/** Below this many rows, the border gives its two to the page. */
const BORDERED_HEIGHT = 11;
const WIDEST = 78;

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

/** The first row in view, of a list with `shown` rows in view and `hidden` out of it. Keys and the wheel move it. */
export function useScrolling(
  shown: number,
  hidden: number,
): [first: number, scrollTo: (first: number) => void] {
  const [wanted, scrollTo] = useViewState(0);
  const first = Math.min(wanted, hidden);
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
  useKeystrokes('scroll', (keystroke) => {
    const step = hidden > 0 && steps[keysOf(keystroke).at(-1) ?? ''];
    if (step) scrollTo(clamp(first + step, 0, hidden));
    return Boolean(step);
  });
  return [first, scrollTo];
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
  const [hidden, setHidden] = useViewState(0);
  const [first, scrollTo] = useScrolling(shown, hidden);

  useLayoutEffect(() =>
    setHidden(Math.max(0, (content.current ? boundsOf(content.current).height : 0) - shown)),
  );

  const reveal = (element: DOMElement): void => {
    const { top, height } = boundsInScrolled(element);
    scrollTo(clamp(first, top + height - shown, top));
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

interface FullPageProps extends PageProps, ScreenProps {
  readonly widest?: number;
  readonly messageRows?: number;
}

/** A page that has the window to itself. */
export function FullPage({
  widest = WIDEST,
  messageRows = 0,
  title,
  isTall,
  children,
  ...screen
}: FullPageProps): ReactElement {
  const said = useSaid(screen);
  const frame = pageFrame(useWindow(), widest, said.length > 0 ? Math.max(2, messageRows) : messageRows);
  return (
    <Screen frame={frame} {...screen} messages={[...said, ...(screen.messages ?? [])]}>
      <Room width={Math.min(widest, frame.width - 2)} height={frame.bodyHeight}>
        <Page title={title} isTall={isTall}>
          {children}
        </Page>
      </Room>
    </Screen>
  );
}

/** At least this many columns lie inside a `FullPage` of the usual width. */
export function useFullPageWidth(): number {
  return Math.min(WIDEST, useWindow().columns - 2) - 4;
}
