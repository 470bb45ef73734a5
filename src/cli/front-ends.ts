// Runs something on the full screen, or else in lines of text.

import type { App } from '../app/app.js';
import { describeState } from '../app/play/messages.js';
import { type Activity, converse, type PlainOptions } from '../plain/conversation.js';
import { linesFrom } from '../plain/input-lines.js';
import type { Route } from '../ui/routes.js';
import { copyThroughTerminal } from '../ui/runtime/clipboard.js';
import { type DisplayOptions, displayOf, loadFullScreen, wantsPlain } from './display.js';
import { farewell, playedGame } from './farewell.js';
import { print, printVerbatim, warn } from './output.js';

export async function present(
  app: App,
  options: DisplayOptions,
  route: Route,
  inLines: (options: PlainOptions) => Activity,
): Promise<void> {
  if (wantsPlain(options)) await presentInLines(app, options, inLines);
  else await presentOnScreen(app, options, route);
}

export async function presentOnScreen(app: App, options: DisplayOptions, route: Route): Promise<void> {
  (await loadFullScreen()).runOnScreen(app, route, displayOf(options), () => {
    app.close();
    const game = playedGame(app);
    if (game && !game.isByMessage) print(describeState(game.match.record, game.match.position));
    printVerbatim(farewell(app, game, options.ascii === true));
    app.warnings.all.forEach(warn);
  });
}

async function presentInLines(
  app: App,
  { ascii = false }: DisplayOptions,
  inLines: (options: PlainOptions) => Activity,
): Promise<void> {
  const warned = new Set<string>();
  const printNewWarnings = (): void => {
    for (const warning of app.warnings.all) {
      if (!warned.has(warning)) warn(warning);
      warned.add(warning);
    }
  };
  let lastLine = '';
  const options = {
    interactive: process.stdin.isTTY === true,
    ascii,
    print: (line: string) => {
      lastLine = line;
      print(line);
    },
    copy: process.stdout.isTTY ? copyThroughTerminal : undefined,
    afterSaying: printNewWarnings,
  };
  try {
    await converse(inLines(options), () => linesFrom(process.stdin), options);
  } finally {
    app.close();
    // A script may have been run for these very lines.
    const game = !options.interactive && app.series.hasGame ? app.series.game : playedGame(app);
    const lines = farewell(app, game, ascii);
    // The code to send may have been printed just now.
    printVerbatim(lines.filter((line) => line !== lastLine));
    printNewWarnings();
    process.stdin.destroy();
  }
}
