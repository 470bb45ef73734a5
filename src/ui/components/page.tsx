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
import type { GameRecord } from '../../core/engine/record.js';
import { inBlocks } from '../../core/text/block-font.js';
import { clamp } from '../../core/text/numbers.js';
import { Preview, previewWidth } from '../board/preview.js';
import { useTheme, useWindow } from '../contexts.js';
import { useKeystrokes } from '../hooks/use-keys.js';
import { useViewState } from '../hooks/use-view-state.js';
import { keysOf } from '../keymap.js';
import { isLarge, PANEL_GAP, pageFrame } from '../layout.js';
import { boundsInScrolled, boundsOf } from '../runtime/element-bounds.js';
import { Room, useRoom } from './room.js';
import { Screen, type ScreenProps, useSaid } from './screen.js';

/** Below this many rows, the border gives its two to the page. */
const BORDERED_HEIGHT = 11;
const WIDEST = 78;
/** The rows that a window needs for a title in block letters, and for one of twice that size. */
const TITLE_ROWS = [36, 46];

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
  /** Lines of block letters, which stand over the box. */
  readonly largeTitle?: readonly string[];
  readonly children: ReactNode;
}

/** A titled box, no taller than its room. What does not fit scrolls. */
export function Page({ title, isTall, largeTitle = [], children }: PageProps): ReactElement {
  const theme = useTheme();
  const room = useRoom();
  const isBordered = room.height >= BORDERED_HEIGHT;
  const width = room.width - (isBordered ? 4 : 0);
  const shown = room.height - (isBordered ? 3 : 1) - largeTitle.length;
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
      <Box justifyContent="center" flexShrink={0}>
        <Text {...theme.gold}>{largeTitle.join('\n')}</Text>
      </Box>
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

export interface FullPageProps extends Omit<PageProps, 'largeTitle'>, ScreenProps {
  readonly title: string;
  readonly widest?: number;
  readonly messageRows?: number;
  /** A board to show beside the page, if that leaves the page `leastWidth`. With no record, its place is kept free. */
  readonly board?: { readonly record: GameRecord | undefined; readonly leastWidth?: number };
}

/** A page that has the window to itself. */
export function FullPage({
  widest = WIDEST,
  messageRows = 0,
  title,
  isTall,
  board,
  children,
  ...screen
}: FullPageProps): ReactElement {
  const said = useSaid(screen);
  const window = useWindow();
  const { ascii, lined } = useTheme();
  const leastWidth = board?.leastWidth ?? (isLarge(window) ? 44 : 36);
  const forBoard = { width: window.columns - 2 - leastWidth - PANEL_GAP, height: window.rows - 2 };
  const boardWidth = board ? previewWidth(forBoard, lined) : 0;
  const taken = boardWidth && boardWidth + PANEL_GAP;
  const width = Math.min(widest, window.columns - 2 - taken);
  const frame = pageFrame(window, taken + width, said.length > 0 ? Math.max(2, messageRows) : messageRows);
  const largeTitle = TITLE_ROWS.map((rows, index) =>
    !ascii && window.rows >= rows ? inBlocks(title, index + 1) : undefined,
  ).findLast((lines) => lines && lines[0].length <= width);
  return (
    <Screen frame={frame} {...screen} messages={[...said, ...(screen.messages ?? [])]}>
      {taken > 0 && (
        <Box width={boardWidth} marginRight={PANEL_GAP} justifyContent="center" flexShrink={0}>
          {board?.record && (
            <Preview record={board.record} room={{ width: boardWidth, height: frame.bodyHeight }} />
          )}
        </Box>
      )}
      <Room width={width} height={frame.bodyHeight}>
        <Page
          title={largeTitle ? ' ' : title}
          largeTitle={largeTitle && [' ', ...largeTitle]}
          isTall={isTall}
        >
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
