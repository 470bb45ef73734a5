import type { ReactElement } from 'react';
import { burns, gainOf, previews } from '../../engine/game.js';
import { legalMoves, type Move, play } from '../../engine/rules.js';
import { columnOf, rowOf, type Square, squareAt } from '../../engine/square.js';
import { labelOf } from '../../match/seats.js';
import type { Keystroke } from '../../terminal/input.js';
import { clamp } from '../../text/numbers.js';
import { sentence } from '../../words/sentences.js';
import type { Screen } from '../app.js';
import { commandsFor } from '../commands.js';
import { BoardStage } from '../components/board-stage.js';
import { type KeyHint, keyBar } from '../components/key-bar.js';
import { gainsOf, recentMoves } from '../components/players.js';
import { type Command, runCommand, shortcutOf } from '../keys.js';
import type { Target } from '../surfaces.js';
import type { Table } from '../table.js';
import { BurnScreen } from './burn.js';
import { EndScreen } from './end.js';
import { MenuScreen } from './menu.js';
import { NameScreen } from './name.js';

const FAR = 99;
const CURSOR_STEPS: Partial<Record<string, readonly [across: number, down: number]>> = {
  left: [-1, 0],
  right: [1, 0],
  up: [0, -1],
  down: [0, 1],
  home: [-FAR, 0],
  end: [FAR, 0],
  'page-up': [0, -FAR],
  'page-down': [0, FAR],
};

export class GameScreen implements Screen {
  private readonly commands: readonly Command[];
  private readonly hints: readonly KeyHint[];

  constructor(private readonly table: Table) {
    const { app } = table;
    const { undo, redo, hint, newGame, scores, help, quit } = commandsFor(table);
    const menu = { key: 'escape', label: 'Menu', run: () => app.open(new MenuScreen(table)) };
    this.commands = [undo, redo, hint, newGame, scores, help, menu, quit];
    this.hints = [
      { key: app.host.theme.glyphs.arrows, label: 'move' },
      { key: 'enter', label: 'go' },
      { ...undo, minor: true },
      { ...hint, minor: true },
      { key: 'tab', label: 'stars', minor: true, run: () => this.stepThroughGains(1) },
      help,
      menu,
      quit,
    ];
  }

  enter(): void {
    const { table } = this;
    const { result } = table.match.position;
    if (!result) {
      table.wakeComputer();
      return;
    }
    const side = table.unnamedSides.find((each) => !table.asked.has(each));
    table.app.open(side ? new NameScreen(table, side) : new EndScreen(table, result));
  }

  leave(): void {
    this.table.rest();
  }

  press(keystroke: Keystroke): void {
    const key = shortcutOf(keystroke);
    const step = CURSOR_STEPS[key];
    if (step) this.stepCursor(...step);
    else if (key === 'tab' || key === 'shift-tab') this.stepThroughGains(key === 'tab' ? 1 : -1);
    else if (key === 'enter') this.go();
    else runCommand(this.commands, key);
  }

  draw(): ReactElement {
    const { table } = this;
    const { theme } = table.app.host;
    return (
      <BoardStage
        {...table.boardProps(this.prompt())}
        targetFor={(squares) => this.targetFor(squares)}
        panel={(width, height) => recentMoves(table.match.record.moves, width, height, theme)}
        keys={(width) => keyBar(this.hints, width, theme)}
      />
    );
  }

  private stepCursor(across: number, down: number): void {
    const { cursor, match } = this.table;
    const last = match.position.grid.length - 1;
    this.table.moveCursor(
      squareAt(clamp(columnOf(cursor) + across, 0, last), clamp(rowOf(cursor) + down, 0, last)),
    );
  }

  /** The richest move first; of equals, the shortest. */
  private stepThroughGains(direction: 1 | -1): void {
    const { table } = this;
    if (!table.isPersonsTurn) return;
    const squares = previews(table.match.position)
      .filter((move) => gainOf(move) > 0 && !burns(move))
      .sort((a, b) => gainOf(b) - gainOf(a) || a.path.length - b.path.length)
      .map((move) => move.to);
    const index = squares.indexOf(table.cursor);
    const next = squares.at((index < 0 ? Math.min(direction, 0) : index + direction) % squares.length);
    if (next) table.moveCursor(next);
    else table.note = 'No move gains points this turn.';
  }

  private go(): void {
    const { table } = this;
    if (!table.isPersonsTurn) return;
    const move = play(table.match.position, table.cursor);
    if (move.legal && burns(move)) table.app.open(new BurnScreen(table, move));
    else table.play(table.cursor);
  }

  /** Between two squares, the mouse means the one already lit, or else the only one in reach. */
  private targetFor(squares: readonly Square[]): Target | undefined {
    const { table } = this;
    const legal = legalMoves(table.match.position);
    const inReach = squares.filter((each) => legal.includes(each));
    const square = inReach.find((each) => each === table.cursor) ?? inReach.at(0) ?? squares.at(0);
    if (!square) return undefined;
    const isClear = inReach.length < 2 || square === table.cursor;
    const hover = (): void => table.moveCursor(square, true);
    const click = (): void => {
      hover();
      if (isClear) this.go();
    };
    return { id: `square ${square}`, hover, click };
  }

  private prompt(): string {
    const { match, cursor, app } = this.table;
    const { record, position } = match;
    const { theme } = app.host;
    if (!position.turn) return '';
    const who = theme.strong(theme.side[position.turn](labelOf(record, position.turn)));
    if (match.computerToMove) return `${who} is thinking...`;
    const move = play(position, cursor);
    if (move.legal) return this.preview(move);
    return move.reason === 'same-square'
      ? `${who} to move: choose a square in line with ${cursor}.`
      : sentence(`out of reach: ${move.message}`);
  }

  private preview(move: Move): string {
    const { theme } = this.table.app.host;
    const who = labelOf(this.table.match.record, move.side);
    const score = move.position.scores[move.side];
    const outcome = burns(move)
      ? theme.danger(`${who} would burn on ${move.position.pieces[move.side]}`)
      : `${who} would ${move.events.length > 0 ? 'have' : 'stay on'} ${theme.strong(String(score))}`;
    const route = theme.strong(`${move.from} ${theme.glyphs.arrow} ${move.to}`);
    return [route, gainsOf(move, theme), outcome].filter((part) => part !== '').join('   ');
  }
}
