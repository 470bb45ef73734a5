import type { ReactElement } from 'react';
import { otherSide, type Side } from '../../engine/board.js';
import { InputError } from '../../engine/error.js';
import { personOn, SIDE_NAMES } from '../../match/seats.js';
import { playerKey } from '../../scores/names.js';
import { createScoreBoard } from '../../scores/score-board.js';
import type { Keystroke } from '../../terminal/input.js';
import { plural } from '../../text/numbers.js';
import { describeState, sentence } from '../../words/sentences.js';
import type { Screen } from '../app.js';
import { BoardStage } from '../components/board-stage.js';
import { choosingKeys, listRow, stepSelection } from '../components/menu-list.js';
import { type PageContent, Scroll } from '../components/page.js';
import type { Row } from '../components/rows.js';
import { drawField, edited } from '../components/text-field.js';
import type { Table } from '../table.js';
import { wrap } from '../text.js';

const EARLIER_NAMES_SHOWN = 7;

/** Asks an unnamed player for a name to put on the high-score board. */
export class NameScreen implements Screen {
  private text = '';
  /** 0 is the field; then come the earlier names, and Skip. */
  private index = 0;
  private problem = '';
  private readonly earlierNames: readonly string[];
  private readonly points: number | undefined;
  private readonly scroll = new Scroll();

  constructor(
    private readonly table: Table,
    private readonly side: Side,
  ) {
    const { record } = table.match;
    const ledger = table.arcade.scorekeeper.read();
    const taken = [...createScoreBoard().keys(), personOn(record, otherSide(side)) ?? ''].map(playerKey);
    this.earlierNames = (ledger?.players ?? [])
      .sort((a, b) => b.won + b.drawn + b.lost - (a.won + a.drawn + a.lost))
      .map(({ name }) => name)
      .filter((name) => !taken.includes(playerKey(name)));
    this.points = ledger?.unclaimedPoints(record.id ?? '', side);
  }

  press(keystroke: Keystroke): void {
    const key = keystroke.kind === 'key' ? keystroke.name : '';
    const names = this.matchingNames();
    const text = edited(this.text, keystroke);
    this.problem = '';
    this.index = text === this.text ? stepSelection(this.index, names.length + 2, key) : 0;
    this.text = text;
    if (key === 'escape') this.finish(undefined);
    else if (key === 'enter') this.finish([this.text, ...names].at(this.index));
  }

  draw(): ReactElement {
    const { table } = this;
    const { theme } = table.app.host;
    const page: PageContent = {
      title: `${theme.side[this.side](SIDE_NAMES[this.side])}, enter your name`,
      content: (width) => this.content(width),
      scroll: this.scroll,
      keys: [...choosingKeys(theme), { key: 'escape', label: 'skip', run: () => this.finish(undefined) }],
    };
    const state = describeState(table.match.record, table.match.position);
    return <BoardStage {...table.boardProps(theme.strong(state))} page={page} />;
  }

  private content(width: number): { rows: Row[]; focus: number } {
    const { theme } = this.table.app.host;
    const prize = this.points === undefined ? 'your score' : plural(this.points, 'point');
    const field = `${this.index === 0 ? theme.glyphs.turn : ' '} ${drawField(this.text, 'type a name', this.index === 0, width - 2, theme)}`;
    const top = [
      ...wrap(this.problem ? theme.danger(this.problem) : `Put ${prize} on the high-score board.`, width),
      '',
      field,
      '',
    ];
    const choices = [...this.matchingNames(), undefined].map((name, place): Row => {
      const text = listRow(name ?? 'Skip', name ? '' : 'esc', this.index === place + 1, width, theme);
      return [{ text, target: { id: `name ${this.side} ${name}`, click: () => this.finish(name) } }];
    });
    return { rows: [...top, ...choices], focus: top.length + (this.index === 0 ? -2 : this.index - 1) };
  }

  private matchingNames(): string[] {
    const start = playerKey(this.text.trim());
    return this.earlierNames
      .filter((name) => playerKey(name).startsWith(start))
      .slice(0, EARLIER_NAMES_SHOWN);
  }

  /** Undefined skips. */
  private finish(name: string | undefined): void {
    // A held Enter from the last move must not skip the question.
    if (name?.trim() === '') {
      this.problem = 'Type a name, or press Esc to skip.';
      return;
    }
    try {
      if (name) this.table.match.name(this.side, name);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.problem = sentence(error.message);
      return;
    }
    this.table.asked.add(this.side);
    this.table.app.close();
  }
}
