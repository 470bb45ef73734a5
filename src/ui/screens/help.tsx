import type { ReactElement } from 'react';
import type { Keystroke } from '../../terminal/input.js';
import { pad } from '../../text/columns.js';
import { rules } from '../../words/sentences.js';
import type { App, Screen } from '../app.js';
import { legend } from '../board/legend.js';
import { FullPage, Scroll } from '../components/page.js';
import { shortcutOf } from '../keys.js';
import { wrap } from '../text.js';

const COLUMN_WIDTH = 24;

export class HelpScreen implements Screen {
  private readonly scroll = new Scroll();

  constructor(
    private readonly app: App,
    private readonly stallLimit: number,
  ) {}

  press(keystroke: Keystroke): void {
    const key = shortcutOf(keystroke);
    this.scroll.press(key);
    if (key === 'q') this.app.host.quit();
    else if (['escape', 'enter', '?'].includes(key)) this.app.close();
  }

  draw(): ReactElement {
    const keys = [
      { key: this.app.host.theme.glyphs.upDown, label: 'scroll' },
      { key: 'escape', label: 'back', run: () => this.app.close() },
    ];
    return (
      <FullPage
        page={{
          title: 'How to play',
          content: (width) => ({ rows: this.rows(width) }),
          scroll: this.scroll,
          keys,
        }}
      />
    );
  }

  private rows(width: number): string[] {
    const { theme } = this.app.host;
    const keys = [
      ['arrows', 'cursor (or hjkl)'],
      ['enter', 'go (or space)'],
      ['click', 'go there'],
      ['tab', 'moves that gain'],
      ['u r', 'undo, redo'],
      ['t', 'hint'],
      ['n', 'new game'],
      ['s', 'high scores'],
      ['esc q', 'menu, quit'],
    ].map(([key, meaning]) => `${theme.strong(key.padEnd(6))} ${meaning}`);
    const paragraphs = rules(this.stallLimit).flatMap((rule) =>
      wrap(rule, width - 2).map(
        (line, index) => `${index === 0 ? theme.gold(theme.glyphs.star) : ' '} ${line}`,
      ),
    );
    return [...paragraphs, '', ...inColumns(legend(theme), width), '', ...inColumns(keys, width)];
  }
}

function inColumns(items: readonly string[], width: number): string[] {
  const count = Math.max(1, Math.floor(width / COLUMN_WIDTH));
  return Array.from({ length: Math.ceil(items.length / count) }, (_, row) =>
    items
      .slice(row * count, (row + 1) * count)
      .map((item) => pad(item, COLUMN_WIDTH))
      .join(''),
  );
}
