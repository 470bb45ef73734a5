// What plain mode makes of each screen: a narrator for one that is stayed in, or a report for one that is only read.

import type { App } from '../app/screens/app.js';
import type { OpenScreen } from '../app/screens/screen-stack.js';
import { ExerciseNarrator } from './exercise-narrator.js';
import { GameNarrator } from './game-narrator.js';
import type { Narrator, PlainStyle } from './narrator.js';
import { pastGamesNarrator } from './past-games-narrator.js';
import { TrialNarrator } from './play-narrator.js';
import { ReviewNarrator } from './review-narrator.js';
import { reviewReport } from './review-report.js';

export function narratorFor(open: OpenScreen, app: App, style: PlainStyle): Narrator {
  switch (open.screen) {
    case 'game':
      return new GameNarrator(open.controller, app, style);
    case 'trial':
      return new TrialNarrator(open.controller, style);
    case 'exercise':
      return new ExerciseNarrator(open.controller, app, style);
    case 'review':
      return new ReviewNarrator(open.controller, style);
    case 'pastGames':
      return pastGamesNarrator(open.controller, style);
    default:
      throw new Error(`plain mode has no ${open.screen} screen`);
  }
}

/** For a screen that is printed, once its work is done, and then closed. */
export function reportOf(open: OpenScreen, { interactive, voice }: PlainStyle): (() => string[]) | undefined {
  switch (open.screen) {
    case 'send': {
      const { toSend, reply, isCopied } = open.controller;
      return () => [
        ...(voice === 'spoken' && isCopied ? [] : toSend.text.split('\n')),
        ...(reply ? [reply.text] : []),
      ];
    }
    case 'review':
      return interactive || voice === 'spoken'
        ? undefined
        : () => reviewReport(open.controller.record, open.controller.review);
    default:
      return undefined;
  }
}
