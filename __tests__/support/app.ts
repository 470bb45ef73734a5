import { jest } from '@jest/globals';
import { advise } from '../../src/computer/levels.js';
import { reviewGame } from '../../src/computer/review.js';
import { Arcade } from '../../src/match/arcade.js';
import { fileSetup } from '../../src/match/setup.js';
import { InputDecoder } from '../../src/terminal/input.js';
import { pad } from '../../src/text/columns.js';
import { App } from '../../src/ui/app.js';
import { GameScreen } from '../../src/ui/screens/game.js';
import { Table } from '../../src/ui/table.js';
import { createTheme } from '../../src/ui/theme.js';
import { Sandbox } from './program.js';
import { mouseReport } from './screen-text.js';

/** The screens in this process, with no terminal and no thread. Needs Jest's fake timers. */
export class DrawnGame {
  rows = [];
  hasQuit = false;
  /** Delivers the answer that the computer is working on, if it is. */
  answer = undefined;

  constructor(
    record,
    { columns = 80, rows = 24, colours = 0, ascii = false, now = 0, box = new Sandbox() } = {},
  ) {
    this.window = { columns, rows };
    this.arcade = new Arcade(box.home, false, () => now);
    this.arcade.sit(fileSetup({ file: 'game.txt', record }, false));
    this.app = new App({
      theme: createTheme(colours, ascii),
      thinker: {
        advise: (position, level, deliver) => {
          this.answer = () => deliver(advise(position, level, { nodes: 5000 }));
        },
        review: (game, deliver) => {
          this.answer = () => [...reviewGame(game)].forEach(deliver);
        },
        cancel: () => {
          this.answer = undefined;
        },
      },
      size: () => this.window,
      paint: (painted) => {
        this.rows = painted;
      },
      quit: () => {
        this.hasQuit = true;
      },
    });
    this.decoder = new InputDecoder((inputs) => this.app.receive(inputs));
    this.app.open(new GameScreen(new Table(this.app, this.arcade)));
    this.app.redraw();
  }

  /** Not cut at the window's edge, so that a row that is too long shows. */
  get lines() {
    return Array.from(this.rows, (row = '') => {
      const pieces = row
        .split('\x1b[')
        .slice(1)
        .map((piece) => /^(?:(\d+)G|[\d;]*m)(.*)/s.exec(piece));
      return pieces.reduce((line, [, column, text]) => (column ? pad(line, column - 1) : line) + text, '');
    });
  }

  get text() {
    return this.lines.join('\n');
  }

  get moves() {
    return this.arcade.sitting.match.record.moves.map(({ to }) => to).join(' ');
  }

  type(keys) {
    this.decoder.write(keys);
    if (keys.endsWith('\x1b')) jest.advanceTimersByTime(100);
    return this;
  }

  click(target) {
    return this.type(mouseReport(this.lines, target));
  }

  resize(columns, rows) {
    this.window = { columns, rows };
    this.app.redraw();
    return this;
  }
}
