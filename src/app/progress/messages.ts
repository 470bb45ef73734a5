import type { Level } from '../../core/engine/levels.js';
import { plural } from '../../core/text/numbers.js';
import type { LevelRecord } from '../../core/training/ladder-history.js';
import type { Progress } from '../../core/training/progress.js';
import type { PuzzleMark } from '../../core/training/puzzle-history.js';

export const UNAIDED = 'marks a win with no hint, undo or head start.';

/** How each level plays. */
export const LEVEL_STYLES: Record<Level, string> = {
  1: 'Wanders after one star.',
  2: 'Grabs the stars that it notices.',
  3: 'Grabs the most, and seldom plans.',
  4: 'Often thinks of your reply.',
  5: 'Usually plans its next move too.',
  6: 'Always looks three turns ahead.',
  7: 'Thinks hard for a second.',
  8: 'Proves a win when it can.',
};

export const MARK_NAMES: Record<PuzzleMark, string> = {
  clean: 'solved cleanly',
  helped: 'solved with help',
  tried: 'tried',
  new: 'new',
};

export function describeLevelRecord({ won, drawn, lost }: LevelRecord): string {
  return won + drawn + lost === 0 ? 'not played' : `${won} won, ${drawn} drawn, ${lost} lost`;
}

export function describeStreaks({ streaks }: Progress, today: string): string {
  return `Streak: ${plural(streaks.current(today), 'day')}. Best: ${streaks.best}.`;
}
