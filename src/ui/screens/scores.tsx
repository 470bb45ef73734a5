import type { ReactElement } from 'react';
import { allTimeStandings, type MondayBoard, mondayBoard, type Standing } from '../../scores/standings.js';
import type { Keystroke } from '../../terminal/input.js';
import { pad } from '../../text/columns.js';
import { mondayHeading, NO_MONDAY_YET, scoreTable } from '../../words/scores.js';
import type { Screen } from '../app.js';
import { FullPage, Scroll } from '../components/page.js';
import { type Command, runCommand, shortcutOf } from '../keys.js';
import type { Table } from '../table.js';
import { cut, wrap } from '../text.js';

/** Below this, games won, drawn and lost give way to the names. */
const FULL_TABLE_WIDTH = 48;

export class ScoresScreen implements Screen {
  private showsMonday = false;
  private scroll = new Scroll();
  private readonly allTime: readonly Standing[];
  private readonly monday: MondayBoard | null;

  constructor(private readonly table: Table) {
    const ledger = table.arcade.scorekeeper.read();
    const now = table.arcade.now();
    this.allTime = ledger ? allTimeStandings(ledger, now) : [];
    this.monday = ledger ? mondayBoard(ledger, now) : null;
  }

  press(keystroke: Keystroke): void {
    const key = shortcutOf(keystroke);
    const meaning = key === 'left' || key === 'right' ? 'tab' : key === 'enter' ? 'escape' : key;
    this.scroll.press(key);
    runCommand(this.commands(), meaning);
  }

  draw(): ReactElement {
    const title = this.showsMonday ? 'High scores: Monday' : 'High scores: all time';
    const keys = [{ key: this.table.app.host.theme.glyphs.upDown, label: 'scroll' }, ...this.commands()];
    return (
      <FullPage
        page={{ title, content: (width) => ({ rows: this.rows(width) }), scroll: this.scroll, keys }}
        widest={72}
      />
    );
  }

  private commands(): Command[] {
    const { app } = this.table;
    const turnOver = (): void => {
      this.showsMonday = !this.showsMonday;
      this.scroll = new Scroll();
    };
    return [
      { key: 'tab', label: this.showsMonday ? 'all time' : 'Monday', run: turnOver },
      { key: 'escape', label: 'back', run: () => app.close() },
      { key: 'q', label: 'quit', run: () => app.host.quit() },
    ];
  }

  private rows(width: number): string[] {
    const { theme } = this.table.app.host;
    const warnings = this.table.arcade.warnings.all.flatMap((warning) => wrap(theme.danger(warning), width));
    const intro = this.showsMonday
      ? wrap(this.monday ? mondayHeading(this.monday) : NO_MONDAY_YET, width)
      : [];
    const standings = this.showsMonday ? this.monday?.standings : this.allTime;
    if (!standings) return [...warnings, '', ...intro];
    const withNamesOf = (columns: number): string[] =>
      scoreTable(
        standings.map((each) => ({ ...each, name: pad(cut(each.name, columns, theme), columns) })),
        width < FULL_TABLE_WIDTH,
      );
    const excess = withNamesOf(width)[0].length - width;
    const [heading, ...lines] = withNamesOf(Math.max(1, width - excess));
    const ranked = lines.map((line, index) => (standings[index].rank === 1 ? theme.gold(line) : line));
    return [...warnings, ...intro, '', theme.muted(heading), ...ranked];
  }
}
