// The labels along one side of a grid: `a b c d`, `0 1 2 3` or `4. 3. 2. 1.`.
import { MIN_SIZE } from '../engine/board.js';
import { columnOf } from '../engine/square.js';
import { readCell } from './cells.js';

export interface LabelRun {
  readonly isLettered: boolean;
  /** The letter `a` is 1. */
  readonly values: readonly number[];
  readonly step: 1 | -1;
}

export interface ColumnLabels extends LabelRun {
  /** The index of the first label's field. */
  readonly start: number;
}

const NUMBER = /^\d{1,2}[.):]?$/;
const LETTER = /^[a-z][.)]?$/i;

export function couldBeLabel(word: string): boolean {
  return NUMBER.test(word) || LETTER.test(word);
}

/** Numbers or letters that go up or down. A number may be left out or repeated, so that such a slip can be named. */
export function labelRunOf(words: readonly string[]): LabelRun | undefined {
  const isLettered = words.every((word) => LETTER.test(word));
  if (words.length < 2 || !(isLettered || words.every((word) => NUMBER.test(word)))) return undefined;
  const values = words.map((word) =>
    isLettered ? columnOf(word.toLowerCase()) + 1 : Number.parseInt(word, 10),
  );
  const step = Math.sign(values[values.length - 1] - values[0]);
  if (step !== 1 && step !== -1) return undefined;
  const run: LabelRun = { isLettered, values, step };
  const isSorted = values.slice(1).every((value, before) => (value - values[before]) * step >= 0);
  return (isLettered ? findSlip(run) < 0 : isSorted) ? run : undefined;
}

/** The place of the first label that does not follow from the one before it, or -1. */
export function findSlip({ values, step }: LabelRun): number {
  return values.findIndex((value, place) => value !== values[0] + place * step);
}

/** Whether no label is missing, from 0, 1 or `a` on. */
export function isWhole(run: LabelRun): boolean {
  return findSlip(run) < 0 && Math.min(...run.values) <= 1;
}

/** The labels among the fields of a line that names the columns, which may have something in either corner. */
export function columnLabelsIn(fields: readonly string[]): ColumnLabels | undefined {
  const isCorner = (field = ''): boolean => field === '.' || field === '#' || !readCell(field);
  const [first, last] = [fields.findIndex(Boolean), fields.findLastIndex(Boolean)];
  // In `a 1 2 3 4 a` the letters label a row of stars.
  const endsInCorner = isCorner(fields[last]) && !couldBeLabel(fields[last] ?? '');
  for (const start of isCorner(fields[first]) ? [first, first + 1] : [first]) {
    for (const end of endsInCorner ? [last + 1, last] : [last + 1]) {
      const run = labelRunOf(fields.slice(start, end));
      // A grid that is just too small should be refused for its size, and not for its labels.
      if (run && run.values.length >= MIN_SIZE - 1 && isWhole(run)) return { ...run, start };
    }
  }
  return undefined;
}
