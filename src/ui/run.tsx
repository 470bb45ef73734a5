import chalk from 'chalk';
import type { App } from '../app/app.js';
import { BackgroundThinker } from '../app/background/thinker.js';
import { characters } from '../core/text/printable.js';
import { fontFor } from './glyphs.js';
import type { Route } from './routes.js';
import { copyThroughTerminal } from './runtime/clipboard.js';
import { colourDepth } from './runtime/colour-depth.js';
import { FullScreen } from './runtime/full-screen.js';
import type { Terminal } from './runtime/host.js';
import { Host } from './runtime/host.js';
import { ScreenStack } from './screen-stack.js';
import { createTheme } from './theme.js';

export interface Display {
  readonly color: boolean;
  readonly ascii: boolean;
  readonly mouse: boolean;
}

/** `farewell` runs once the terminal is given back; then the process ends. */
export function runOnScreen(app: App, first: Route, display: Display, farewell: () => void): void {
  chalk.level = display.color ? colourDepth(process.env, chalk.level) : 0;
  const screen = new FullScreen(display.mouse, {
    input: (inputs) => host.receive(inputs),
    repaint: () => host.draw(),
    interrupted: farewell,
  });
  const terminal: Terminal = {
    get size() {
      return screen.size;
    },
    paint: (lines) => screen.paint(lines),
    copy: copyThroughTerminal,
    quit: () =>
      screen.leave(() => {
        farewell();
        process.exit();
      }),
  };
  const host: Host = new Host(<ScreenStack first={first} />, terminal, {
    app,
    theme: createTheme(chalk.level, fontFor(display.ascii, process.env.TERM)),
    thinker: new BackgroundThinker(),
  });
  // The message of a crash has to land on the main screen.
  process.prependListener('uncaughtException', () => screen.close());
  // A Node built with small ICU dies on its first segmenting, and could not give the terminal back.
  characters('a');
  screen.open();
  host.draw();
}
