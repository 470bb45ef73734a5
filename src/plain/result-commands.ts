import { describeBacklog } from '../app/progress/points-messages.js';
import type { App } from '../app/screens/app.js';
import { allTimeStandings } from '../core/scores/standings.js';
import type { TellingCommand } from './commands.js';
import type { PlainStyle } from './narrator.js';
import { listLadder, PROGRESS_REPORTS } from './progress-report.js';
import type { Output } from './replies.js';
import { WORDING } from './voices.js';

/** The commands that print the scores and the player's progress, on any screen. */
export function resultCommands(
  app: App,
  { voice, interactive, print }: PlainStyle & Output,
): TellingCommand[] {
  const scores = (): string[] => {
    const ledger = app.scores.read();
    return WORDING[voice].scores(ledger ? allTimeStandings(ledger, app.now()) : []);
  };
  const progress = (): string[] => {
    app.backlog.catchUp((count) => interactive && print(describeBacklog(count)));
    return PROGRESS_REPORTS[voice](app.progress.read(), app.today);
  };
  const commands: Omit<TellingCommand, 'group'>[] = [
    { word: 'scores', help: 'the high-score board', tell: scores },
    {
      word: 'ladder',
      help: 'your results against each level',
      tell: () => listLadder(app.progress.read(), voice),
    },
    {
      word: 'progress',
      help: 'how you are doing in games and puzzles',
      tell: progress,
    },
  ];
  return commands.map((command) => ({ ...command, group: 'Results' }));
}
