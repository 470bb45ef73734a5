import type { Level } from '../../core/engine/levels.js';
import { table } from '../../core/text/columns.js';
import { plural } from '../../core/text/numbers.js';
import { ideaRecords } from '../../core/training/idea-records.js';
import { type LevelRecord, TOP_LEVEL } from '../../core/training/ladder-history.js';
import type { Progress } from '../../core/training/progress.js';
import type { PuzzleMark } from '../../core/training/puzzle-history.js';
import { nameIdea } from '../reasons/idea-messages.js';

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
  8: 'Plays all but perfectly.',
};

export const MARK_NAMES: Record<PuzzleMark, string> = {
  clean: 'solved cleanly',
  helped: 'solved with help',
  tried: 'tried',
  new: 'new',
};

export function describeLevelRecord({ won, drawn, lost }: LevelRecord['duels']): string {
  return won + drawn + lost === 0 ? 'not played' : `${won} won, ${drawn} drawn, ${lost} lost`;
}

export function describeTop({ ladder }: Progress): string {
  return ladder.hasReachedTop
    ? 'You have reached the top of the ladder.'
    : `The top: draw a duel with level ${TOP_LEVEL}, unaided.`;
}

export function describeStreaks({ streaks }: Progress, today: string): string {
  return `Streak: ${plural(streaks.current(today), 'day')}. Best: ${streaks.best}.`;
}

/** Empty if none is waiting. */
export function describeWaitingMistakes({ mistakes }: Progress, today: string): string {
  const { length } = mistakes.waiting;
  if (length === 0) return '';
  const later = length - mistakes.dueOn(today).length;
  const when = later === length ? ' for tomorrow' : later > 0 ? `, ${later} of them for tomorrow` : '';
  return `${length} of your mistakes ${length === 1 ? 'is' : 'are'} waiting${when}.`;
}

/** The headings, and then a row for each idea. */
export function ideaTable(progress: Progress, isDetailed: boolean): string[] {
  const headings = isDetailed
    ? ['Puzzles solved', 'Missed in puzzles', 'In games', 'Waiting']
    : ['Solved', 'Missed'];
  const rows = ideaRecords(progress).map(
    ({ idea, solved, total, missed, missedInPuzzles, missedInGames, waiting }) => [
      nameIdea(idea),
      isDetailed ? `${solved} of ${String(total).padStart(3)}` : `${solved}/${total}`,
      ...(isDetailed ? [missedInPuzzles, missedInGames, waiting] : [missed]).map(String),
    ],
  );
  return table([['Idea', ...headings], ...rows], ['left', ...headings.map(() => 'right' as const)]);
}
