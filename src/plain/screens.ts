// What plain mode makes of each screen: a narrator for one that is stayed in, or a report for one that is only read.

import { scoreTable } from '../app/scores/messages.js';
import type { App } from '../app/screens/app.js';
import type { OpenScreen } from '../app/screens/screen-stack.js';
import { scoreSentences } from './by-ear.js';
import { ExerciseNarrator } from './exercise-narrator.js';
import { GameNarrator } from './game-narrator.js';
import { TrialNarrator } from './match-narrator.js';
import type { Narrator, PlainStyle } from './narrator.js';
import { listLadder, progressReport, progressSummary } from './progress-report.js';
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
    default:
      throw new Error(`plain mode has no ${open.screen} screen`);
  }
}

/** For a screen that is printed, once its work is done, and then closed. */
export function reportOf(
  open: OpenScreen,
  app: App,
  { interactive, byEar }: PlainStyle,
): (() => string[]) | undefined {
  switch (open.screen) {
    case 'scores':
      return () => (byEar ? scoreSentences : scoreTable)(open.controller.standings ?? []);
    case 'progress': {
      const { page, progress } = open.controller;
      return () =>
        page === 'Computer'
          ? listLadder(progress, byEar)
          : (byEar ? progressSummary : progressReport)(progress, app.today);
    }
    case 'send': {
      const { toSend, reply, isCopied } = open.controller;
      return () => [...(byEar && isCopied ? [] : toSend.text.split('\n')), ...(reply ? [reply.text] : [])];
    }
    case 'review':
      return interactive || byEar
        ? undefined
        : () => reviewReport(open.controller.record, open.controller.review);
    default:
      return undefined;
  }
}
