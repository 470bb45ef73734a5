import type { ReactElement } from 'react';
import { SIDES } from '../../engine/board.js';
import type { Result } from '../../engine/rules.js';
import { labelOf, sideOf } from '../../match/seats.js';
import type { Standing } from '../../scores/standings.js';
import type { Keystroke } from '../../terminal/input.js';
import { grouped } from '../../text/numbers.js';
import { describeReason, describeState, describeWinner, sentence } from '../../words/sentences.js';
import type { Screen } from '../app.js';
import { commandsFor } from '../commands.js';
import { BoardStage } from '../components/board-stage.js';
import { choosingKeys, MenuList } from '../components/menu-list.js';
import { type PageContent, Scroll } from '../components/page.js';
import type { Row } from '../components/rows.js';
import { type Command, runCommand, shortcutOf } from '../keys.js';
import type { Table } from '../table.js';
import { cut, spread, wrap } from '../text.js';
import { MenuScreen } from './menu.js';

const MOST_RANKS = 7;
/** Leaves room for "wins" in the narrowest title. */
const TITLE_NAME_WIDTH = 14;

export class EndScreen implements Screen {
  private readonly list: MenuList;
  private readonly otherCommands: readonly Command[];
  private readonly standings: readonly Standing[];
  private readonly page: PageContent;

  constructor(
    private readonly table: Table,
    private readonly result: Result,
  ) {
    const { app, arcade, match } = table;
    const { theme } = app.host;
    const { rematch, newBoard, review, quit, undo, newGame, scores, help } = commandsFor(table);
    const menu = { key: 'escape', label: 'Menu', run: () => app.open(new MenuScreen(table)) };
    // Nothing is selected at first, so that a held Enter cannot sweep the result away.
    this.list = new MenuList([rematch, newBoard, review, quit], -1);
    this.otherCommands = [undo, newGame, scores, help, menu];
    this.standings = table.sitting.counts ? (arcade.standings() ?? []) : [];
    const paint = result.winner ? theme.side[result.winner] : theme.strong;
    const [blue, red] = SIDES.map((side) => cut(labelOf(match.record, side), TITLE_NAME_WIDTH, theme));
    this.page = {
      title: `${theme.gold(theme.glyphs.star)} ${paint(describeWinner({ blue, red }, result))}`,
      content: (width, height) => this.content(width, height),
      scroll: new Scroll(),
      keys: [
        ...choosingKeys(theme),
        ...[undo, newGame, scores].map((hint) => ({ ...hint, minor: true })),
        menu,
      ],
    };
  }

  press(keystroke: Keystroke): void {
    const key = shortcutOf(keystroke);
    this.list.press(key);
    runCommand(this.otherCommands, key);
  }

  draw(): ReactElement {
    const { table } = this;
    const state = describeState(table.match.record, table.match.position);
    return <BoardStage {...table.boardProps(table.app.host.theme.strong(state))} page={this.page} />;
  }

  private content(width: number, height: number): { rows: Row[]; focus?: number } {
    const { theme } = this.table.app.host;
    const { record, position } = this.table.match;
    const reason = describeReason(record, position, this.result);
    const scores = SIDES.map((side) => theme.side[side](`${labelOf(record, side)} ${position.scores[side]}`));
    // A burn is told name first, and a name keeps its letter case.
    const why = this.result.reason === 'burnt' ? `${reason}.` : sentence(reason);
    const top = [...wrap(why, width), ...wrap(scores.join(', '), width), ''];
    const choices = this.list.rows(width, theme);
    const ranks = this.rankRows(width, Math.min(MOST_RANKS, height - top.length - choices.length - 2));
    const rows = [...top, ...(ranks.length > 0 ? [theme.muted('High scores'), ...ranks, ''] : [])];
    return {
      rows: [...rows, ...choices],
      focus: this.list.index < 0 ? undefined : rows.length + this.list.index,
    };
  }

  /** The top of the board, and this game's players wherever they stand. */
  private rankRows(width: number, room: number): string[] {
    if (room < 1) return [];
    const { theme } = this.table.app.host;
    const { record } = this.table.match;
    const players = this.standings.filter(({ name }) => sideOf(record, name));
    const others = this.standings
      .filter((each) => !players.includes(each))
      .slice(0, Math.max(1, room - players.length));
    return this.standings
      .filter((each) => players.includes(each) || others.includes(each))
      .map((standing) => {
        const side = sideOf(record, standing.name);
        const name = `${side ? theme.glyphs.star : ' '}${String(standing.rank).padStart(3)} ${standing.name}`;
        const row = spread(name, `${grouped(standing.score)} `, width, theme);
        return side ? theme.strong(theme.side[side](row)) : row;
      });
  }
}
