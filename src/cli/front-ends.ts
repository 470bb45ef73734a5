// Runs something on the full screen, or else in lines of text.

import { BackgroundThinker } from '../app/background/thinker.js';
import { afterTimer } from '../app/base/front-end.js';
import { describeState } from '../app/game/messages.js';
import type { App } from '../app/screens/app.js';
import type { Route } from '../app/screens/screen-stack.js';
import { copy } from '../app/terminal/clipboard.js';
import { Conversation } from '../plain/conversation.js';
import { linesFrom } from '../plain/input-lines.js';
import { type DisplayOptions, displayOf, loadFullScreen, voiceOf, wantsPlain } from './display.js';
import { farewell, playedGame } from './farewell.js';
import { print, printVerbatim, warn } from './output.js';

export async function present(app: App, options: DisplayOptions, route: Route): Promise<void> {
  await (wantsPlain(options) ? presentInLines : presentOnScreen)(app, options, route);
}

export async function presentOnScreen(app: App, options: DisplayOptions, route: Route): Promise<void> {
  (await loadFullScreen()).runOnScreen(app, route, displayOf(options), () => {
    app.close();
    const game = playedGame(app);
    if (game && !game.isByMessage) print(describeState(game.record, game.position));
    printVerbatim(farewell(app, game, options.ascii === true));
    app.warnings.all.forEach(warn);
  });
}

async function presentInLines(app: App, display: DisplayOptions, route: Route): Promise<void> {
  const { ascii = false } = display;
  const warned = new Set<string>();
  const printNewWarnings = (): void => {
    for (const warning of app.warnings.all) {
      if (!warned.has(warning)) warn(warning);
      warned.add(warning);
    }
  };
  let lastLine = '';
  const interactive = process.stdin.isTTY === true;
  const options = {
    interactive,
    idle: interactive ? { thinker: new BackgroundThinker(), after: afterTimer } : undefined,
    ascii,
    voice: voiceOf(display),
    columns: () => process.stdout.columns || 80,
    print: (line: string) => {
      lastLine = line;
      print(line);
    },
    copy: process.stdout.isTTY ? copy : undefined,
    afterSaying: printNewWarnings,
  };
  try {
    await new Conversation(app, route, options).run(() => linesFrom(process.stdin));
  } finally {
    app.close();
    // A script may have been run for these very lines.
    const game = !options.interactive && app.series.hasGame ? app.series.game : playedGame(app);
    const lines = farewell(app, game, ascii, options.voice);
    // The code to send may have been printed just now.
    printVerbatim(lines.filter((line) => line !== lastLine));
    printNewWarnings();
    process.stdin.destroy();
  }
}
