import { Box } from 'ink';
import type { ReactElement } from 'react';
import { clamp } from '../../text/numbers.js';
import { pageFrame } from '../layout.js';
import { spread } from '../text.js';
import { type KeyHint, keyBar } from './key-bar.js';
import { type Row, Rows } from './rows.js';
import { useScenery } from './scenery.js';
import { Stage } from './stage.js';

/** Which rows of a long page are in view. */
export class Scroll {
  first = 0;
  private shown = 1;

  /** Called as the page is drawn, when its height is known. */
  settle(total: number, shown: number, focus: number | undefined): void {
    const first = focus === undefined ? this.first : clamp(this.first, focus + 1 - shown, focus);
    this.first = clamp(first, 0, Math.max(0, total - shown));
    this.shown = shown;
  }

  press(key: string): void {
    const steps: Partial<Record<string, number>> = {
      up: -1,
      down: 1,
      'wheel-up': -3,
      'wheel-down': 3,
      'page-up': -this.shown,
      'page-down': this.shown,
      home: -Infinity,
      end: Number.MAX_SAFE_INTEGER,
    };
    this.first = Math.max(0, this.first + (steps[key] ?? 0));
  }
}

export interface PageContent {
  readonly title: string;
  /** The rows for a given room, and which of them has to be in view. */
  readonly content: (width: number, height: number) => { rows: readonly Row[]; focus?: number };
  readonly scroll: Scroll;
  readonly keys: readonly KeyHint[];
}

/** A titled box whose rows scroll. */
export function Page({
  page,
  width,
  height,
}: {
  page: PageContent;
  width: number;
  height: number;
}): ReactElement {
  const { theme } = useScenery();
  const { glyphs } = theme;
  const { scroll } = page;
  const inner = width - 4;
  const shown = height - 3;
  const { rows, focus } = page.content(inner, shown);
  scroll.settle(rows.length, shown, focus);
  const arrows =
    (scroll.first > 0 ? glyphs.up : '') + (scroll.first + shown < rows.length ? glyphs.below : '');
  const title = spread(theme.strong(page.title), arrows && theme.gold(`more ${arrows}`), inner, theme);
  const inside = [title, ...rows.slice(scroll.first, scroll.first + shown)];
  const border = ([top, bottom]: string): ReactElement => (
    <Rows
      rows={[top, ...inside.map(() => glyphs.down), bottom].map((glyph) => theme.muted(glyph))}
      width={1}
    />
  );
  const edge = <Rows rows={[theme.muted(glyphs.across.repeat(width - 2))]} width={width - 2} />;
  return (
    <Box flexShrink={0}>
      {border(glyphs.leftCorners)}
      <Box flexDirection="column" alignItems="center">
        {edge}
        <Rows rows={inside} width={inner} />
        {edge}
      </Box>
      {border(glyphs.rightCorners)}
    </Box>
  );
}

/** A page that has the window to itself. */
export function FullPage({ page, widest = Infinity }: { page: PageContent; widest?: number }): ReactElement {
  const { theme, window } = useScenery();
  const frame = pageFrame(window);
  return (
    <Stage frame={frame} keys={(width) => keyBar(page.keys, width, theme)}>
      <Page page={page} width={Math.min(widest, frame.width - 2)} height={frame.bodyHeight} />
    </Stage>
  );
}
