// Labels may stand on any side of a grid. The numbers 1 to 5 are also stars, so each way of telling labels from cells
// is tried, and the one that leaves a square grid is taken:
//
//   1 B 3 . 4      The first column could hold stars. But four rows of five cells are no square, and without
//   2 . # . 2      that column they are one. So it holds labels.
//   3 . . . .
//   4 . . . R
import { MAX_SIZE, MIN_SIZE } from '../engine/board.js';
import { InputError } from '../engine/error.js';
import { readCell } from './cells.js';
import { gridLinesOf, MOST_GRID_LINES, readGrid } from './grid.js';
import { columnLabelsIn, couldBeLabel, findSlip, isWhole, type LabelRun, labelRunOf } from './label-runs.js';
import { cellsOf, haveWidth, type Line, lineError, type Separator, wordsOf } from './lines.js';

interface ColumnLabels extends LabelRun {
  readonly line: Line;
}

/** One way of telling labels from cells. */
interface Reading {
  readonly rows: readonly Line[];
  readonly top?: ColumnLabels;
  readonly bottom?: ColumnLabels;
  readonly left?: LabelRun;
  readonly right?: LabelRun;
}

/** Marks the lines of column labels as such, and takes the labels off the rows. Refuses labels that would mislead. */
export function setLabelsAside(
  lines: readonly Line[],
  separator: Separator,
  hasMoves: boolean,
): readonly Line[] {
  if (gridLinesOf(lines, separator).length > MOST_GRID_LINES) return lines;
  const gaps = separator === ' ' ? [] : lines.filter(({ kind }) => kind === 'gap');
  const readings = readingsOf(lines);
  if (readings.length === 0) return lines;
  const usual = readings.find((reading) => isUsual(reading, separator, gaps.length > 0));
  // Plain grids come first. Once the rows have labels, whatever else looks like labels most likely is.
  const rankOf = (reading: Reading): number =>
    reading !== usual && (reading.left || reading.right) ? 10 - sidesOf(reading) : sidesOf(reading);
  const possible = readings
    .filter(({ top, left }) => !usual || (top === usual.top && left))
    .sort((a, b) => oddSidesOf(a, gaps) - oddSidesOf(b, gaps) || rankOf(a) - rankOf(b));
  const best = possible.length === 1 ? possible[0] : likeliestOf(possible, lines, separator);
  checkLabels(best, hasMoves);
  return withoutLabels(lines, best, separator);
}

function readingsOf(lines: readonly Line[]): Reading[] {
  const rows = lines.filter(({ kind }) => kind === 'row');
  if (rows.length === 0) return [];
  const titles = lines
    .filter(({ kind, number }) => kind === 'title' && number < rows[0].number)
    .slice(-MAX_SIZE);
  const readings = readingsUnder(titles.at(-1), rows);
  // In a spreadsheet, a first row with little more than its label has been taken for a title.
  for (let title = titles.pop(); title && couldBeLabelledRow(title); title = titles.pop()) {
    rows.unshift(title);
    readings.push(
      ...readingsUnder(titles.at(-1), rows).filter(
        (reading) => reading.rows[0] === title && (reading.left || reading.right),
      ),
    );
  }
  return readings;
}

function couldBeLabelledRow(line: Line): boolean {
  return wordsOf(line.text).every((word) => readCell(word) || couldBeLabel(word));
}

function readingsUnder(title: Line | undefined, lines: readonly Line[]): Reading[] {
  const orNone = <T>(labels: T | undefined): (T | undefined)[] =>
    labels ? [undefined, labels] : [undefined];
  const inTitle = title && columnLabelsOn(title);
  // Any other title is a title, even one such as "a b c" or "d c b a".
  const isHeading = inTitle?.step === 1 && inTitle.values.length >= MIN_SIZE;
  const [first, last] = [lines[0], lines[lines.length - 1]].map(columnLabelsOn);
  // Numbers that face as many letters are no stars.
  const facesLetters = last?.isLettered && last.values.join(' ') === wordsOf(lines[0].text).join(' ');
  const tops = isHeading ? [inTitle] : facesLetters ? [first] : orNone(first);
  return orNone(last).flatMap((bottom) =>
    tops.flatMap((top) => {
      const rows = lines.filter((line) => line !== top?.line && line !== bottom?.line);
      if (rows.length === 0) return [];
      const words = rows.map(({ text }) => wordsOf(text));
      const [lefts, rights] = [0, -1].map((end) => orNone(labelRunOf(words.map((row) => row.at(end) ?? ''))));
      return rights.flatMap((right) => lefts.map((left) => ({ rows, top, bottom, left, right })));
    }),
  );
}

function columnLabelsOn(line: Line): ColumnLabels | undefined {
  const run = columnLabelsIn(wordsOf(line.text));
  return run && { ...run, line };
}

function sidesOf({ top, bottom, left, right }: Reading): number {
  return [top, bottom, left, right].filter(Boolean).length;
}

/** The sides whose labels do not count the grid's columns or rows, and so are more likely stars. */
function oddSidesOf({ rows, top, bottom, left, right }: Reading, gaps: readonly Line[]): number {
  const [from, to] = [top?.line ?? rows[0], bottom?.line ?? rows[rows.length - 1]];
  const emptyRows =
    left || right ? [] : gaps.filter(({ number }) => number > from.number && number < to.number);
  const height = rows.length + emptyRows.length;
  const miscounts = [top, bottom].filter((run) => run?.isLettered === false && run.values.length !== height);
  return miscounts.length + [left, right].filter((run) => run && !isWhole(run)).length;
}

/** Whether the labels stand as a spreadsheet's do. Those are labels even where they could be stars on a larger board. */
function isUsual(
  { rows, top, bottom, left, right }: Reading,
  separator: Separator,
  hasGaps: boolean,
): boolean {
  if (!left || right || bottom?.isLettered === false) return false;
  if (left.isLettered || !isWhole(left) || left.values.includes(0)) return false;
  if (!top) return left.step === 1 && !hasGaps && haveWidth(rows, rows.length + 1, separator);
  const heading = cellsOf(top.line, separator);
  const firstLabel = heading.findIndex((cell) => /^[a1]$/i.test(cell));
  if (top.step < 0 || heading.slice(0, firstLabel).some((corner) => readCell(corner))) return false;
  if (!top.isLettered && top.values.length !== rows.length) return false;
  return (
    rows.every((row) => cellsOf(row, separator).findIndex(Boolean) < firstLabel) ||
    haveWidth(rows, heading.length + 1, separator)
  );
}

/** The first reading that leaves a grid. If none does, the one that comes nearest, so that the real fault is named. */
function likeliestOf(readings: readonly Reading[], lines: readonly Line[], separator: Separator): Reading {
  const faults: number[] = [];
  for (const reading of readings) {
    const rest = withoutLabels(lines, reading, separator);
    try {
      readGrid(rest, separator);
      return reading;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      faults.push(countFaults(rest, separator));
    }
  }
  return readings[faults.indexOf(Math.min(...faults))];
}

/** The cells that are unknown, missing or too many. */
function countFaults(lines: readonly Line[], separator: Separator): number {
  const rows = gridLinesOf(lines, separator).map((line) => cellsOf(line, separator));
  const indent = Math.min(...rows.map((cells) => cells.findIndex(Boolean)).filter((first) => first >= 0));
  return rows.reduce((faults, cells) => {
    const unknown = cells.filter((cell) => cell !== '' && !readCell(cell)).length;
    const missing = Math.max(0, rows.length - cells.length);
    const tooMany = Math.max(0, cells.findLastIndex(Boolean) + 1 - indent - rows.length);
    return faults + unknown + missing + tooMany;
  }, 0);
}

function withoutLabels(lines: readonly Line[], reading: Reading, separator: Separator): Line[] {
  const { rows, top, bottom, left, right } = reading;
  return lines.map((line) => {
    if (line === top?.line || line === bottom?.line) return { ...line, kind: 'labels' };
    if (!left && !right) return line;
    // Every row has its label, so no row of empty fields belongs to the grid.
    if (line.kind === 'gap') return { ...line, kind: 'labels' };
    if (!rows.includes(line)) return line;
    const cells = cellsOf(line, separator);
    const start = left ? cells.findIndex(Boolean) + 1 : 0;
    const end = right ? cells.findLastIndex(Boolean) : undefined;
    return { ...line, kind: 'row', text: cells.slice(start, end).join(separator) };
  });
}

/** Labels that run backwards may mean a mirrored board. Others that differ from the game's matter only to moves. */
function checkLabels({ rows, top, bottom, left, right }: Reading, hasMoves: boolean): void {
  for (const run of [left, right].filter((side) => side !== undefined)) {
    const slip = findSlip(run);
    const labelled = run.isLettered ? 'lettered' : 'numbered';
    if (slip >= 0) throw lineError(rows[slip], 'the rows are not numbered one after another');
    if (run.step < 0) {
      throw lineError(rows[0], `the rows are ${labelled} from the bottom; here row 1 is the top one`);
    }
    if (run.isLettered && hasMoves) {
      throw lineError(
        rows[0],
        'the rows are lettered, so the moves could be misread; here letters are columns',
      );
    }
    const [first] = run.values;
    if (!run.isLettered && (first > 1 || (first === 0 && hasMoves))) {
      const risk = hasMoves ? ', so the moves could be misread' : '';
      throw lineError(rows[0], `the rows are numbered from ${first}${risk}; here row 1 is the top one`);
    }
  }
  const backwards = [top, bottom].find((run) => run?.step === -1);
  if (backwards) {
    throw lineError(backwards.line, 'the columns are labelled from the right; here column a is the left one');
  }
}
