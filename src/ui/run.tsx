import chalk from 'chalk';
import type { Arcade } from '../app/app.js';
import { BackgroundThinker } from '../app/background/thinker.js';
import { fontFor } from './glyphs.js';
import type { Route } from './routes.js';
import { colourDepth } from './runtime/colour-depth.js';
import { FullScreen } from './runtime/full-screen.js';
import { Host } from './runtime/host.js';
import { App } from './screen-stack.js';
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
