import type { ReactElement } from 'react';
import { InputError } from '../../engine/error.js';
import type { Keystroke } from '../../terminal/input.js';
import { pad } from '../../text/columns.js';
import { sentence } from '../../words/sentences.js';
import type { Screen } from '../app.js';
import { listRow, stepSelection } from '../components/menu-list.js';
import { FullPage, Scroll } from '../components/page.js';
import type { Part, Row } from '../components/rows.js';
import { drawField, edited } from '../components/text-field.js';
import { shortcutOf } from '../keys.js';
import { type ChoiceField, type Field, NewGameForm } from '../new-game-form.js';
import type { Table } from '../table.js';
import { wrap } from '../text.js';

const LABEL_WIDTH = 12;
const OPTION_WIDTH = 10;

export class NewGameScreen implements Screen {
  private readonly form: NewGameForm;
  /** Past the last field is Start. */
  private index = 0;
  private problem = '';
  private readonly scroll = new Scroll();

  constructor(private readonly table: Table) {
    this.form = new NewGameForm(table.match.record);
  }

  press(keystroke: Keystroke): void {
    const { fields } = this.form;
    const field = fields.at(this.index);
    const isTyping = field && 'text' in field;
    const key = isTyping && keystroke.kind !== 'key' ? '' : shortcutOf(keystroke);
    this.problem = '';
    this.index = stepSelection(this.index, fields.length + 1, key);
    if (key === 'escape') this.table.app.close();
    else if (key === 'enter') this.start();
    else if (isTyping) field.text = edited(field.text, keystroke);
    else if (field && (key === 'left' || key === 'right')) turn(field, key === 'left' ? -1 : 1);
  }

  draw(): ReactElement {
    const { app } = this.table;
    const { glyphs } = app.host.theme;
    const keys = [
      { key: glyphs.upDown, label: 'field' },
      { key: glyphs.leftRight, label: 'change' },
      { key: 'enter', label: 'start', run: () => this.start() },
      { key: 'escape', label: 'back', run: () => app.close() },
    ];
    return (
      <FullPage
        page={{ title: 'New game', content: (width) => this.content(width), scroll: this.scroll, keys }}
        widest={56}
      />
    );
  }

  private content(width: number): { rows: Row[]; focus: number } {
    const { theme } = this.table.app.host;
    const { fields } = this.form;
    const start = listRow('Start', 'enter', this.index === fields.length, width, theme);
    const rows: Row[] = ['', ...fields.map((field, index) => this.fieldRow(field, index, width)), ''];
    rows.push([{ text: start, target: { id: 'start', click: () => this.start() } }]);
    const focus = this.index === fields.length ? rows.length - 1 : 1 + this.index;
    const note = wrap(
      this.problem ? theme.danger(this.problem) : theme.muted(this.form.boardDescription),
      width,
    );
    // A steady height keeps the arrows under the mouse while the fields come and go.
    const filler = Array<string>(Math.max(1, 14 - rows.length - note.length)).fill('');
    const all = [...rows, ...filler, ...note];
    return { rows: all, focus: this.problem ? all.length - 1 : focus };
  }

  private fieldRow(field: Field, index: number, width: number): Row {
    const { theme } = this.table.app.host;
    const focused = index === this.index;
    const part = (text: string, name: string, act?: () => void): Part => {
      const click = (): void => {
        this.index = index;
        act?.();
      };
      return { text, target: { id: `${field.label} ${name}`, click } };
    };
    const label = pad(
      focused ? theme.strong(`${theme.glyphs.turn} ${field.label}`) : `  ${field.label}`,
      LABEL_WIDTH,
    );
    if ('text' in field) {
      const text = drawField(field.text, field.hint, focused, width - LABEL_WIDTH - 3, theme);
      return [part(pad(`${label}   ${text}`, width), 'field')];
    }
    const arrow = focused ? theme.gold : theme.muted;
    const option = pad(String(field.options[field.index]), OPTION_WIDTH);
    return [
      part(label, 'field'),
      part(arrow(` ${theme.glyphs.left} `), 'back', () => turn(field, -1)),
      part(`${focused ? theme.strong(option) : option}${arrow(` ${theme.glyphs.right} `)}`, 'on', () =>
        turn(field, 1),
      ),
    ];
  }

  private start(): void {
    try {
      this.table.arcade.sit(this.form.setup());
      this.table.changed();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.problem = sentence(error.message);
    }
  }
}

function turn(field: ChoiceField, step: number): void {
  field.index = (field.index + step + field.options.length) % field.options.length;
}
