import chalk from 'chalk';
import { BackgroundThinker } from '../app/background/thinker.js';
import { afterTimer, type FrontEnd } from '../app/base/front-end.js';
import type { App } from '../app/screens/app.js';
import { type Route, ScreenStack } from '../app/screens/screen-stack.js';
import { copy } from '../app/terminal/clipboard.js';
import { characters } from '../core/text/printable.js';
import { FrontScreen } from './front-screen.js';
import { fontFor } from './glyphs.js';
import { colourDepth } from './runtime/colour-depth.js';
import { FullScreen } from './runtime/full-screen.js';
import { Host } from './runtime/host.js';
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
  const theme = createTheme(chalk.level, fontFor(display.ascii, process.env.TERM));
  const thinker = new BackgroundThinker();
  const frontEnd: FrontEnd = {
    isInteractive: true,
    showsBoard: true,
    ascii: theme.ascii,
    thinker,
    after: afterTimer,
    idle: { thinker, after: afterTimer },
    copy,
    quit: () =>
      screen.leave(() => {
        farewell();
        process.exit();
      }),
  };
  const screens = new ScreenStack(app, frontEnd, first);
  const host: Host = new Host(<FrontScreen screens={screens} />, screen, { app, theme });

  // The message of a crash has to land on the main screen.
  process.prependListener('uncaughtException', () => screen.close());
  // A Node built with small ICU dies on its first segmenting, and could not give the terminal back.
  characters('a');
  screen.open();
  host.draw();
}
