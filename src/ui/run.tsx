import chalk from 'chalk';
import { BackgroundThinker } from '../background/thinker.js';
import type { Arcade } from '../match/arcade.js';
import { colourDepth } from '../terminal/colour-depth.js';
import { FullScreen } from '../terminal/full-screen.js';
import { App } from './app.js';
import { fontFor } from './glyphs.js';
import { Host } from './host.js';
import type { Route } from './routes.js';
import { createTheme } from './theme.js';

export interface Display {
  readonly color: boolean;
  readonly ascii: boolean;
  readonly mouse: boolean;
}

/** `farewell` runs once the terminal is given back; then the process ends. */
export function runOnScreen(arcade: Arcade, first: Route, display: Display, farewell: () => void): void {
  chalk.level = display.color ? colourDepth(process.env, chalk.level) : 0;
  const screen = new FullScreen(display.mouse, {
    input: (inputs) => host.receive(inputs),
    repaint: () => host.draw(),
    interrupted: farewell,
  });
  const host: Host = new Host(<App first={first} />, screen, {
    arcade,
    theme: createTheme(chalk.level, fontFor(display.ascii, process.env.TERM)),
    thinker: new BackgroundThinker(),
    quit: () =>
      screen.leave(() => {
        farewell();
        process.exit();
      }),
  });
  // The message of a crash has to land on the main screen.
  process.prependListener('uncaughtException', () => screen.close());
  screen.open();
  host.draw();
}
