import chalk from 'chalk';
import { BackgroundThinker } from '../computer/thinker.js';
import type { Arcade } from '../match/arcade.js';
import type { GameRecord } from '../notation/record.js';
import { FullScreen } from '../terminal/full-screen.js';
import { App, type Screen } from './app.js';
import { GameScreen } from './screens/game.js';
import { ReplayScreen } from './screens/replay.js';
import { Table } from './table.js';
import { createTheme } from './theme.js';

export interface Display {
  readonly color: boolean;
  readonly ascii: boolean;
  readonly mouse: boolean;
}

/** `farewell` runs once the terminal is given back; then the process ends. */
export function playOnScreen(arcade: Arcade, display: Display, farewell: () => void): void {
  run((app) => new GameScreen(new Table(app, arcade)), display, farewell);
}

export function replayOnScreen(record: GameRecord, display: Display): void {
  run(
    (app) => new ReplayScreen(app, record, 'quit'),
    display,
    () => {},
  );
}

function run(firstScreen: (app: App) => Screen, display: Display, farewell: () => void): void {
  if (!display.color) chalk.level = 0;
  const screen = new FullScreen(display.mouse, {
    input: (inputs) => app.receive(inputs),
    repaint: () => app.redraw(),
    interrupted: farewell,
  });
  const app: App = new App({
    theme: createTheme(chalk.level, display.ascii),
    thinker: new BackgroundThinker(),
    size: () => screen.size,
    paint: (rows) => screen.paint(rows),
    quit: () => {
      screen.close();
      farewell();
      process.exit();
    },
  });
  app.open(firstScreen(app));
  // The message of a crash has to land on the main screen.
  process.prependListener('uncaughtException', () => screen.close());
  screen.open();
  app.redraw();
}
