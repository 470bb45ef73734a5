import { commandLine } from '../app/base/command-line.js';
import { sentence } from '../app/base/sentences.js';
import { withoutBlanks } from '../app/base/without-blanks.js';
import { levelToTry } from '../app/progress/ladder.js';
import {
  describeLevelRecord,
  describeStreaks,
  describeTop,
  describeWaitingMistakes,
  ideaTable,
  LEVEL_STYLES,
  MARK_NAMES,
  UNAIDED,
} from '../app/progress/messages.js';
import { describeAverage, explainAverage, figureOf, suggestLevel } from '../app/progress/points-messages.js';
import { nameIdea } from '../app/reasons/idea-messages.js';
import { LEVELS } from '../core/engine/levels.js';
import { gamesOf } from '../core/scores/ledger.js';
import { dateOfDay, dayNumber, weekdayOf } from '../core/text/dates.js';
import { ideaRecords, ideaToPractise } from '../core/training/idea-records.js';
import { LESSONS } from '../core/training/lessons.js';
import { RECENT_GAMES } from '../core/training/points-lost.js';
import type { Progress } from '../core/training/progress.js';
import { GRADES, numbersOf, PUZZLE_COUNT } from '../core/training/puzzles/grades.js';
import type { Voice } from './narrator.js';

/** How many days back the dailies are listed. */
const RECENT_DAYS = 14;

export const PROGRESS_REPORTS: Record<Voice, typeof progressReport> = {
  written: progressReport,
  spoken: progressSummary,
};

function progressReport(progress: Progress, today: string): string[] {
  return [
    ...tellPoints(progress),
    `${suggestLevel(progress)}: ${commandLine(['--computer', String(levelToTry(progress))])}`,
    '',
    ...listIdeas(progress, today),
    '',
    ...listPuzzles(progress),
    '',
    ...listDailies(progress, today),
    '',
    ...listLessons(progress),
    '',
    'Against the computer:',
    ...listLadder(progress, 'written'),
  ];
}

/** The same in a few sentences. */
function progressSummary(progress: Progress, today: string): string[] {
  const { puzzles, dailies, lessons, ladder } = progress;
  const met = ideaRecords(progress).filter(({ solved, missed }) => solved + missed > 0);
  return withoutBlanks([
    ...(ladder.games.length > 0 ? tellPoints(progress) : []),
    `${suggestLevel(progress)}.`,
    describeWaitingMistakes(progress, today),
    `Puzzles: ${puzzles.solvedCount} of ${PUZZLE_COUNT} solved.`,
    `Dailies: ${dailies.size} solved. ${describeStreaks(progress, today)}`,
    `Lessons: ${LESSONS.filter(({ name }) => lessons.has(name)).length} of ${LESSONS.length} done.`,
    ...met.map(({ idea, solved, missed }) => `${nameIdea(idea)}: ${solved} solved, ${missed} missed.`),
    met.length > 0 && `To practise an idea, type puzzles ${ideaToPractise(progress)} in a game.`,
  ]);
}

function tellPoints(progress: Progress): string[] {
  const recent = progress.pointsLost.games
    .slice(-RECENT_GAMES)
    .map((game) => `${figureOf(game)} against level ${game.level}`);
  return withoutBlanks([
    describeAverage(progress),
    explainAverage(progress),
    recent.length > 1 && `Each game, the newest last: ${recent.join(', ')}.`,
  ]);
}

function listIdeas(progress: Progress, today: string): string[] {
  const idea = ideaToPractise(progress);
  return withoutBlanks([
    ...ideaTable(progress, true),
    describeWaitingMistakes(progress, today),
    `Practise any: ${commandLine(['puzzle', idea])}, or puzzles ${idea} in a game.`,
  ]);
}

function listPuzzles({ puzzles }: Progress): string[] {
  const grades = GRADES.map((grade) => {
    const marked = (['clean', 'helped', 'tried'] as const).flatMap((mark) => {
      const numbers = numbersOf(grade).filter((number) => puzzles.markOf(number) === mark);
      return numbers.length > 0 ? sentence(`${MARK_NAMES[mark]}: ${inRanges(numbers)}`) : [];
    });
    return `${sentence(`${grade.name}, ${grade.first} to ${grade.last}`)} ${marked.join(' ') || 'All new.'}`;
  });
  return [
    `Puzzles: ${puzzles.solvedCount} of ${PUZZLE_COUNT} solved.`,
    ...grades,
    `Open any by its number: ${commandLine(['puzzle', String(puzzles.next ?? 1)])}`,
  ];
}

/** Such as "1 to 4, 7". */
function inRanges(numbers: readonly number[]): string {
  const firsts = numbers.filter((number) => !numbers.includes(number - 1));
  const lasts = numbers.filter((number) => !numbers.includes(number + 1));
  return firsts
    .map((first, index) => (first === lasts[index] ? first : `${first} to ${lasts[index]}`))
    .join(', ');
}

function listDailies(progress: Progress, today: string): string[] {
  const recent = Array.from({ length: RECENT_DAYS }, (_, back) => dateOfDay(dayNumber(today) - back));
  const marked = recent.filter((date) => progress.dailyMark(date) !== 'new');
  const open = recent.find((date) => !progress.dailies.has(date));
  return [
    `Dailies: ${progress.dailies.size} solved. ${describeStreaks(progress, today)}`,
    ...marked.map((date) => `${weekdayOf(date)} ${date}: ${MARK_NAMES[progress.dailyMark(date)]}.`),
    ...(open ? [`Open any by its date: ${commandLine(['daily', '--date', open])}`] : []),
  ];
}

function listLessons({ lessons }: Progress): string[] {
  return [
    'Lessons:',
    ...LESSONS.map(
      ({ name, title }, index) => `${index + 1}. ${title}: ${lessons.has(name) ? 'done' : 'new'}.`,
    ),
  ];
}

export function listLadder(progress: Progress, voice: Voice): string[] {
  const { mark, key } = {
    written: { mark: ' *', key: [`* ${UNAIDED}`] },
    spoken: { mark: ', and beaten unaided', key: [] },
  }[voice];
  const levels = LEVELS.map((level) => {
    const record = progress.ladder.levelRecord(level);
    const duels = gamesOf(record.duels) > 0 ? ` Duels: ${describeLevelRecord(record.duels)}.` : '';
    return `Level ${level}: ${describeLevelRecord(record)}${record.unaided ? mark : ''}.${duels} ${LEVEL_STYLES[level]}`;
  });
  return [...levels, ...key, describeTop(progress)];
}
