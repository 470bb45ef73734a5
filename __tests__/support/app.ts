import { afterEach, expect, jest } from '@jest/globals';
import chalk from 'chalk';
import { createElement } from 'react';
import stringWidth from 'string-width';
import stripAnsi from 'strip-ansi';
import { JOBS } from '../../src/app/background/jobs.js';
import { afterTimer } from '../../src/app/base/front-end.js';
import { App } from '../../src/app/screens/app.js';
import { ScreenStack } from '../../src/app/screens/screen-stack.js';
import { fileSetup } from '../../src/app/setup/setup.js';
import { characters } from '../../src/core/text/printable.js';
import { FrontScreen } from '../../src/ui/front-screen.js';
import { availableIn, KEYMAP } from '../../src/ui/keymap.js';
import { Host } from '../../src/ui/runtime/host.js';
import { InputDecoder } from '../../src/ui/runtime/input.js';
import { createTheme } from '../../src/ui/theme.js';
import { Sandbox } from './program.js';
import { mouseReport } from './screen-text.js';

export const ESC = '\x1b';
export const UP = '\x1b[A';
export const DOWN = '\x1b[B';
export const RIGHT = '\x1b[C';
export const LEFT = '\x1b[D';

export const ENTER = '\r';
export const TAB = '\t';

const NAMED_KEYS = {
  escape: ESC,
  enter: ENTER,
  tab: TAB,
  up: UP,
  down: DOWN,
  left: LEFT,
  right: RIGHT,
  'shift-tab': '\x1b[Z',
  home: '\x1b[H',
  end: '\x1b[F',
  'page-up': '\x1b[5~',
  'page-down': '\x1b[6~',
  backspace: '\x7f',
  delete: '\x1b[3~',
  'wheel-up': '\x1b[<64;9;9M',
  'wheel-down': '\x1b[<65;9;9M',
  'wheel-left': '\x1b[<66;9;9M',
  'wheel-right': '\x1b[<67;9;9M',
};

/** What a terminal sends for a key of the keymap. */
export const bytesOf = (key) => NAMED_KEYS[key] ?? key;

/** Taken before the timers are faked. */
export const nextTurn = setImmediate;
const shown = new Set();
afterEach(() => {
  for (const { host } of shown) {
    // It has failed its test already, and would be thrown again from the last frame.
    host.failure = undefined;
    host.ink.unmount();
  }
  shown.clear();
});

/** A row as a terminal would show it, with the board's cells painted over Ink's text. */
function textOf(row) {
  const cellsOf = (painted) => {
    const text = stripAnsi(painted);
    if (!/[\u0300-\u1fff\u2e80-\uffff]/.test(text)) return [...text];
    return characters(text).flatMap((each) =>
      each > '\u2e7f' && stringWidth(each) > 1 ? [each, ''] : [each],
    );
  };
  const [text, ...rest] = row.split(new RegExp(`${ESC}\\[(\\d+)G`));
  const cells = cellsOf(text);
  for (let part = 0; part < rest.length; part += 2) {
    cellsOf(rest[part + 1]).forEach((cell, index) => {
      cells[rest[part] - 1 + index] = cell;
    });
  }
  return Array.from(cells, (cell) => cell ?? ' ').join('');
}

/** The screens in this process, with no terminal and no thread. Needs Jest's fake timers. */
export class Drawn {
  rows = [];
  hasQuit = false;
  /** How often Ink has turned the window into text. */
  frames = 0;
  /** Delivers the answers that the computer is working on, if it is. */
  answer = undefined;

  /** `routeFor` is given the app. */
  constructor(
    routeFor,
    {
      columns = 80,
      rows = 24,
      colours = 0,
      font = 'unicode',
      now = 0,
      practice = false,
      box = new Sandbox(),
    } = {},
  ) {
    chalk.level = colours;
    this.box = box;
    this.now = now;
    this.size = { columns, rows };
    this.app = new App(box.home, practice, () => this.now);
    const ask = (job, input, deliver) => {
      const answer = (cancelled = () => false) => {
        this.answer = undefined;
        for (const each of JOBS[job](input, cancelled)) deliver(each);
        return this.wait(0);
      };
      this.answer = answer;
      return () => {
        if (this.answer === answer) this.answer = undefined;
      };
    };
    const theme = createTheme(colours, font);
    const frontEnd = {
      isInteractive: true,
      showsBoard: true,
      ascii: theme.ascii,
      thinker: { ask },
      after: afterTimer,
      idle: { thinker: { ask }, after: afterTimer },
      copy: async (text) => {
        this.clipboard = text;
        return 'clipboard';
      },
      quit: () => {
        this.app.close();
        this.hasQuit = true;
      },
    };
    this.screens = new ScreenStack(this.app, frontEnd, routeFor(this.app));
    this.host = new Host(createElement(FrontScreen, { screens: this.screens }), this, {
      app: this.app,
      theme,
    });
    const { write } = this.host.stdout;
    this.host.stdout.write = (frame) => {
      this.frames++;
      return write(frame);
    };
    this.decoder = new InputDecoder((inputs) => this.host.receive(inputs));
    shown.add(this);
    this.host.draw();
  }

  releaseMouse(isReleased) {
    this.isMouseReleased = isReleased;
  }

  paint(rows, wrapped) {
    this.wrapped = wrapped;
    this.rows = rows;
  }

  /** Not cut at the window's edge, so that a row that is too long shows. */
  get lines() {
    return this.rows.map(textOf);
  }

  get text() {
    return this.lines.join('\n');
  }

  get record() {
    return this.app.series.game.record;
  }

  /** The actions that a key can reach just now. */
  get offered() {
    const { keys = {}, takesText } = this.host.services.keyboard.screen ?? {};
    return availableIn(keys).filter((name) => KEYMAP[name].keys[0]?.length > Number(takesText));
  }

  /** The timers that are set, less the one that waits for midnight. */
  get timers() {
    return jest.getTimerCount() - 1;
  }

  /** Waits for something that is copied. */
  async until(condition) {
    do await new Promise(nextTurn);
    while (!condition(this.wait(0)));
    return this;
  }

  /** What a failed test shows of it, in place of every object that it can reach. */
  toJSON() {
    return this.text;
  }

  get moves() {
    return this.record.moves.map(({ to }) => to).join(' ');
  }

  type(keys) {
    this.send(keys).settle();
    return this;
  }

  /** As `type`, but React is left to draw in its own time. */
  send(keys) {
    // In one piece, Escape and a key would be Alt with that key.
    const pieces = keys.split(ESC).map((piece, at, all) => (at < all.length - 1 ? `${piece}\x1b` : piece));
    const isApart = pieces.slice(1).some((piece) => /^[^[O]/.test(piece));
    for (const piece of isApart ? pieces.filter(Boolean) : [keys]) this.decoder.write(piece);
    if (keys.endsWith(ESC)) jest.advanceTimersByTime(100);
    return this;
  }

  /** Presses the key of each action in the keymap, as in `press('undo', 'redo')`. */
  press(...actions) {
    for (const action of actions) this.type(bytesOf(KEYMAP[action].keys[0]));
    return this;
  }

  /** Moves down a form or a menu to the line with this label. */
  select(label) {
    for (let tries = 0; !this.text.includes(`► ${label}`); tries++) {
      if (tries > 20) throw new Error(`no line ${label} in:\n${this.text}`);
      this.type(DOWN);
    }
    return this;
  }

  /** Moves the cursor to the square, by its name. */
  goTo(square) {
    return this.type(`/${square}`);
  }

  play(...squares) {
    for (const square of squares) this.goTo(square).type(ENTER);
    return this;
  }

  /** On `FIRST_STEPS`, the quickest end: Blue moves onto the mine, and says yes. */
  burn() {
    return this.play('c1').press('yes');
  }

  paste(text) {
    return this.type(`\x1b[200~${text}\x1b[201~`);
  }

  /** The text with its rows joined, for a sentence that may be wrapped. */
  get prose() {
    return this.text.replace(/\s+/g, ' ');
  }

  get keyBar() {
    return this.lines.findLast((line) => line.trim());
  }

  click(target) {
    return this.type(mouseReport(this.lines, target));
  }

  /** Lets that much time pass, with React at work between the timers. */
  wait(milliseconds = 1500) {
    this.settle();
    for (let left = milliseconds; left > 0; left -= 100) {
      jest.advanceTimersByTime(Math.min(left, 100));
      this.settle();
    }
    return this;
  }

  settle() {
    this.host.commit();
    this.host.paint();
  }

  resize(columns, rows) {
    this.size = { columns, rows };
    this.host.draw();
    return this;
  }
}

export class DrawnGame extends Drawn {
  constructor(record, options) {
    super((app) => {
      app.series.start(fileSetup({ file: 'game.txt', record }));
      return { screen: 'game' };
    }, options);
  }
}

export class DrawnCourse extends Drawn {
  constructor(course, number, options) {
    super((app) => ({ screen: 'exercise', training: app.train(course, number) }), options);
  }

  /** Plays the square, and waits for its judgement and the answer on the board. */
  try(square) {
    return this.play(square).wait(400).answer().wait();
  }
}

export function expectToFit({ lines, size: window }) {
  const overflow = lines.filter((line, row) => stringWidth(line) > window.columns || row >= window.rows);
  expect([window, overflow]).toEqual([window, []]);
}
