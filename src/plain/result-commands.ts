import type { App } from '../app/screens/app.js';
import { allTimeStandings } from '../core/scores/standings.js';
import type { TellingCommand } from './commands.js';
import type { Voice } from './narrator.js';
import { listLadder, PROGRESS_REPORTS } from './progress-report.js';
import { WORDING } from './voices.js';

/** The commands that print the scores and the player's progress, on any screen. */
export function resultCommands(app: App, voice: Voice): TellingCommand[] {
  const scores = (): string[] => {
    const ledger = app.scores.read();
    return WORDING[voice].scores(ledger ? allTimeStandings(ledger, app.now()) : []);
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
      help: 'those, and your puzzles, dailies and lessons',
      tell: () => PROGRESS_REPORTS[voice](app.progress.read(), app.today),
    },
  ];
  return commands.map((command) => ({ ...command, group: 'Results' }));
}
