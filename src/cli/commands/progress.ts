import { App } from '../../app/screens/app.js';
import { LEVELS } from '../../core/engine/levels.js';
import { ideaRecords } from '../../core/training/idea-records.js';
import { LESSONS } from '../../core/training/lessons.js';
import { RECENT_GAMES } from '../../core/training/points-lost.js';
import type { Progress } from '../../core/training/progress.js';
import type { PuzzleMark } from '../../core/training/puzzle-history.js';
import { GRADES, numbersOf } from '../../core/training/puzzles/grades.js';
import { PROGRESS_REPORTS } from '../../plain/progress-report.js';
import { catchUp } from '../catch-up.js';
import { type DisplayOptions, voiceOf, wantsPlain } from '../display.js';
import { presentOnScreen } from '../front-ends.js';
import { printJson, printVerbatim, warn } from '../output.js';

export async function progress(options: DisplayOptions & { readonly json?: boolean }): Promise<void> {
  const app = new App();
  if (!options.json && !wantsPlain(options)) return presentOnScreen(app, options, { screen: 'progress' });
  catchUp(app);
  const found = app.progress.read();
  if (options.json) printJson(asJson(found, app.today));
  else printVerbatim(PROGRESS_REPORTS[voiceOf(options)](found, app.today));
  app.warnings.all.forEach(warn);
}

function asJson(found: Progress, today: string): object {
  const { puzzles, dailies, streaks, lessons, pointsLost } = found;
  const numbers = GRADES.flatMap(numbersOf);
  const marked = (mark: PuzzleMark): number[] => numbers.filter((number) => puzzles.markOf(number) === mark);
  return {
    puzzles: {
      solved: puzzles.solvedCount,
      total: numbers.length,
      next: puzzles.next ?? null,
      clean: marked('clean'),
      helped: marked('helped'),
      tried: marked('tried'),
    },
    daily: {
      solved: dailies.size,
      streak: streaks.current(today),
      bestStreak: streaks.best,
      dates: [...dailies.keys()].sort(),
    },
    lessons: { solved: LESSONS.filter(({ name }) => lessons.has(name)).length, total: LESSONS.length },
    ladder: LEVELS.map((level) => ({ level, ...found.ladder.levelRecord(level) })),
    pointsLost: {
      games: pointsLost.games.length,
      perMove: pointsLost.perMove ?? null,
      average: pointsLost.average ?? null,
      best: pointsLost.best ?? null,
      level: found.ladder.suggestedLevel ?? null,
      recent: pointsLost.games.slice(-RECENT_GAMES).map(({ lost }) => lost.points),
    },
    ideas: ideaRecords(found),
    mistakesWaiting: found.mistakes.waiting.length,
  };
}
