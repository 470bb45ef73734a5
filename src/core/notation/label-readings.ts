// The ways in which the lines and fields at the edges of a grid could be labels.
import { MAX_SIZE, MIN_SIZE } from '../engine/board.js';
import { readCell } from './cells.js';
import { isRowOfEmptyFields } from './grid.js';
import { type ColumnLabels, columnLabelsIn, couldBeLabel, type LabelRun, labelRunOf } from './label-runs.js';
import { cellsOf, type Line, type Separator, wordsOf } from './lines.js';

interface LabelLine extends ColumnLabels {
  readonly line: Line;
}

/** One way of telling labels from cells. */
export interface Reading {
  readonly rows: readonly Line[];
  readonly top?: LabelLine;
  readonly bottom?: LabelLine;
  readonly left?: LabelRun;
  readonly right?: LabelRun;
}

/**
 * The readings, grouped by the line that they start on, from the highest down. The grid may start above its first
 * `row`, since column labels, or a row with little more than its label, look like a title or a size.
 */
export function readingsByFirstLine(lines: readonly Line[], separator: Separator): Reading[][] {
  let rows = lines.filter(({ kind }) => kind === 'row');
  const above = lines.filter(
    ({ kind, number }) => (kind === 'title' || kind === 'size') && number < rows[0].number,
  );
  const groups = [readingsOf(rows, separator)];
  for (const line of above.slice(-MAX_SIZE).reverse()) {
    rows = [line, ...rows];
    const top = labelLineOn(line, separator);
    if (top && top.values.length >= MIN_SIZE) {
      // This is no title, so no reading may start below it.
      return [readingsOf(rows, separator).filter((reading) => reading.top)];
    }
    if (!wordsOf(line.text).every((word) => readCell(word) || couldBeLabel(word))) break;
    if (cellsOf(line, separator).length < MIN_SIZE) break;
    const readings = readingsOf(rows, separator);
    // Only a row's label can make it look like a title.
    groups.unshift(line.kind === 'size' ? readings : readings.filter(({ left, right }) => left || right));
  }
  return groups;
}

function readingsOf(lines: readonly Line[], separator: Separator): Reading[] {
  const orNone = <T>(labels: T | undefined): (T | undefined)[] =>
    labels ? [undefined, labels] : [undefined];
  const [tops, bottoms] = [lines[0], lines[lines.length - 1]].map((line) =>
    orNone(labelLineOn(line, separator)),
  );
  return bottoms.flatMap((bottom) =>
    tops.flatMap((top) => {
      const rows = lines.filter((line) => line !== top?.line && line !== bottom?.line);
      if (rows.length === 0) return [];
      const fields = rows.map((row) => cellsOf(row, separator));
      const leftmost = Math.min(...fields.map((row) => row.findIndex(Boolean)));
      const lefts = orNone(labelRunOf(fields.map((row) => row[leftmost] ?? '')));
      const rights = orNone(labelRunOf(fields.map((row) => row.findLast(Boolean) ?? '')));
      return rights.flatMap((right) => lefts.map((left) => ({ rows, top, bottom, left, right })));
    }),
  );
}

function labelLineOn(line: Line, separator: Separator): LabelLine | undefined {
  const labels = columnLabelsIn(cellsOf(line, separator));
  return labels && { ...labels, line };
}

/** Marks the lines of column labels as such, and leaves each row with its cells alone. */
export function withoutLabels(lines: readonly Line[], reading: Reading, separator: Separator): Line[] {
  const { rows, top, bottom, left, right } = reading;
  const columns = separator === ' ' ? undefined : labelledColumns(reading, separator);
  return lines.map((line) => {
    if (line === top?.line || line === bottom?.line) return { ...line, kind: 'labels' };
    if (columns && isRowOfEmptyFields(line, separator)) {
      // Where every row has its label, no row of empty fields belongs to the grid.
      if (left || right) return { ...line, kind: 'labels' };
      return { ...line, cells: Array<string>(columns.end - columns.start).fill('') };
    }
    if (!rows.includes(line)) return line;
    const fields = cellsOf(line, separator);
    const start = left ? fields.findIndex(Boolean) + 1 : 0;
    const cells = fields.slice(start, right ? fields.findLastIndex(Boolean) : undefined);
    return {
      ...line,
      kind: 'row',
      cells: columns ? cellsIn(cells, columns.start - start, columns.end - start) : cells,
    };
  });
}

/** Where the labels of a spreadsheet put its grid. Empty fields outside these columns are no squares. */
function labelledColumns(
  { rows, top, bottom, left, right }: Reading,
  separator: Separator,
): { start: number; end: number } | undefined {
  const fields = cellsOf(rows[0], separator);
  const afterLeft = left ? fields.findIndex(Boolean) + 1 : 0;
  const heading = top ?? bottom;
  if (heading) {
    const lacksCorner = cellsOf(heading.line, separator).length < fields.length;
    const start = lacksCorner ? Math.max(heading.start, afterLeft) : heading.start;
    return { start, end: start + heading.values.length };
  }
  if (!right) return left && { start: afterLeft, end: afterLeft + rows.length };
  const end = Math.max(...rows.map((row) => cellsOf(row, separator).findLastIndex(Boolean)));
  return { start: left ? afterLeft : end - rows.length, end };
}

/** The fields from `start` to `end`, with a "." in each empty one. Filled ones outside stay, so the row is too long. */
function cellsIn(fields: readonly string[], start: number, end: number): string[] {
  return fields.filter((field, at) => field !== '' || (at >= start && at < end)).map((field) => field || '.');
}
