// Labels may stand on any side of a grid. The numbers 1 to 5 are also stars, so each way of telling labels from cells
// is tried, and exactly one must leave a square grid:
//
//   B 3 . 4 1      The last column could hold stars. But four rows of five cells are no square, and without
//   . # . 2 2      that column they are one. So it holds labels.
//   . . . . 3
//   . . . R 4
import { MIN_SIZE } from '../engine/board.js';
import { InputError } from '../engine/error.js';
import { readCell } from './cells.js';
import { findOversize, gridLinesOf, linesNearGrid, readGrid, UnclearEdgesError } from './grid.js';
import { type Reading, readingsByFirstLine, withoutLabels } from './label-readings.js';
import { columnLabelsIn, findSlip, isWhole } from './label-runs.js';
import { cellsOf, type Line, lineError, type Separator } from './lines.js';

const IF_STARS = 'if the numbers are stars, write them as *1, *2 and so on';

/** Whether the lines hold a square with every cell written out and nothing drawn around it, as the game writes one. */
export function isBareSquare(lines: readonly Line[], separator: Separator): boolean {
  const size = lines.filter(({ kind }) => kind === 'row').length;
  return lines.every((line) => {
    if (line.kind === 'key') return true;
    const cells = cellsOf(line, separator);
    if (line.kind === 'title') return !columnLabelsIn(cells);
    return line.kind === 'row' && cells.length === size && cells.every(readCell);
  });
}

/** Marks the lines of column labels as such, and takes the labels off the rows. Refuses labels that would mislead. */
export function setLabelsAside(
  unsplit: readonly Line[],
  separator: Separator,
  hasMoves: boolean,
): readonly Line[] {
  const firstRow = unsplit.findIndex(({ kind }) => kind === 'row');
  if (firstRow < 0 || findOversize(gridLinesOf(unsplit, separator))) return unsplit;
  // The rows are split once here, and not for each reading.
  const lines = unsplit.map((line) =>
    line.kind === 'row' ? { ...line, cells: cellsOf(line, separator) } : line,
  );
  const near = linesNearGrid(lines, separator);
  const groups = readingsByFirstLine(near, separator);
  const fitting =
    groups
      .map((readings) => readings.filter((reading) => fits(reading, near, separator)))
      .find((readings) => readings.length > 0) ?? [];
  const usual = fitting.filter((reading) => hasEmptyCorner(reading, separator));
  const likeliest = usual.length === 1 ? usual : fitting;
  if (likeliest.length > 1) throw ambiguityError(likeliest, hasMoves);

  const reading = likeliest[0] ?? nearestToSquare(groups.toReversed().flat(), near, separator);
  const rest = withoutLabels(lines, reading, separator);
  const size = sizeOf(rest, separator);
  const fault = findMisleadingLabels(reading, hasMoves) ?? findMiscount(reading, size);
  if (fault) throw fault;
  if (typeof size !== 'number') return rest;
  const rows = gridLinesOf(rest, separator);
  if (couldBeIndented(rows, size, separator)) throw new UnclearEdgesError(reading.rows[0]);
  if (size > MIN_SIZE && hasErasedLabel(rows.map((row) => cellsOf(row, separator).slice(0, size)))) {
    const cause = 'the numbers at the edges of the grid look like labels with one missing';
    throw lineError(rows[0], `${cause}; fill it in or, ${IF_STARS}`);
  }
  return rest;
}

/** The size of the grid that the lines hold. It is `unclear` if there is one, but empty fields hide its edges. */
function sizeOf(lines: readonly Line[], separator: Separator): number | 'unclear' | undefined {
  try {
    return readGrid(lines, separator).length;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return error instanceof UnclearEdgesError ? 'unclear' : undefined;
  }
}

/** Whether the reading leaves a square, with one label for each row or column on the sides that have any. */
function fits(reading: Reading, lines: readonly Line[], separator: Separator): boolean {
  if ([reading.left, reading.right].some((run) => run && !isWhole(run))) return false;
  const size = sizeOf(withoutLabels(lines, reading, separator), separator);
  return size !== undefined && !findMiscount(reading, size);
}

/** Whether the row labels meet the column labels in an empty field, as in any spreadsheet. */
function hasEmptyCorner(reading: Reading, separator: Separator): boolean {
  const { rows, top, bottom, left, right } = reading;
  const heading = top ?? bottom;
  if (!heading || !(left || right) || findMisleadingLabels(reading, true)) return false;
  const fields = cellsOf(rows[0], separator);
  const corner = left ? fields.findIndex(Boolean) : fields.findLastIndex(Boolean);
  return cellsOf(heading.line, separator)[corner] === '';
}

/** Whether the grid has an empty first column and room to start one field later. */
function couldBeIndented(rows: readonly Line[], size: number, separator: Separator): boolean {
  return rows
    .map((row) => cellsOf(row, separator))
    .every((fields) => fields[0] === '' && fields.length > size && !fields.slice(size).some(Boolean));
}

/** Whether two edges count 1, 2, 3… apart from their shared corner, but for one empty square. */
function hasErasedLabel(square: readonly (readonly string[])[]): boolean {
  const edges = [0, square.length - 1];
  return edges.some((row) =>
    edges.some((column) => {
      const across = square[row].toSpliced(column, 1);
      const down = square.map((fields) => fields[column]).toSpliced(row, 1);
      const wrong = [across, down].flatMap((labels) => labels.filter((label, at) => label !== `${at + 1}`));
      return wrong.length === 1 && ['', '.'].includes(wrong[0]);
    }),
  );
}

function ambiguityError(readings: readonly Reading[], hasMoves: boolean): InputError {
  const fault = readings.map((reading) => findMisleadingLabels(reading, hasMoves)).find(Boolean);
  if (fault) return new InputError(`${fault.message} (${IF_STARS})`);
  const cause = 'the numbers at the edges of the grid could be labels or stars';
  return lineError(readings[0].rows[0], `${cause}; remove the labels or, ${IF_STARS}`);
}

/** Where no reading fits, this one is refused for the real fault and not for a label. */
function nearestToSquare(
  readings: readonly Reading[],
  lines: readonly Line[],
  separator: Separator,
): Reading {
  const faults = readings.map((reading) => {
    const rows = gridLinesOf(withoutLabels(lines, reading, separator), separator);
    const miscounts = findMiscount(reading, rows.length) ? 1 : 0;
    return miscounts + countFaultyCells(rows.map((line) => cellsOf(line, separator)));
  });
  return readings[faults.indexOf(Math.min(...faults))];
}

/** The cells that are unknown, missing or too many. */
function countFaultyCells(rows: readonly (readonly string[])[]): number {
  const indent = Math.min(...rows.map((cells) => cells.findIndex(Boolean)).filter((first) => first >= 0));
  return rows.reduce((faults, cells) => {
    const unknown = cells.filter((cell) => cell !== '' && !readCell(cell)).length;
    const missing = Math.max(0, rows.length - cells.length);
    const tooMany = Math.max(0, cells.findLastIndex(Boolean) + 1 - indent - rows.length);
    return faults + unknown + missing + tooMany;
  }, 0);
}

function findMiscount(
  { top, bottom }: Reading,
  size: number | 'unclear' | undefined,
): InputError | undefined {
  if (typeof size !== 'number') return undefined;
  const run = [top, bottom].find((labels) => labels && labels.values.length !== size);
  return run && lineError(run.line, `there are ${run.values.length} labels for ${size} columns`);
}

/** Labels that run backwards may mean a mirrored board. Others that differ from the game's matter only to moves. */
function findMisleadingLabels(
  { rows, top, bottom, left, right }: Reading,
  hasMoves: boolean,
): InputError | undefined {
  for (const run of [left, right].filter((side) => side !== undefined)) {
    const slip = findSlip(run);
    if (slip >= 0) return lineError(rows[slip], 'the rows are not numbered one after another');
    const refusal = (cause: string): InputError =>
      lineError(rows[0], `the rows are ${run.isLettered ? 'lettered' : 'numbered'}${cause}`);
    const risk = hasMoves ? ', so the moves could be misread' : '';
    const [first] = run.values;
    if (run.step < 0) return refusal(' from the bottom; here row 1 is the top one');
    if (run.isLettered && hasMoves) return refusal(`${risk}; here letters are columns`);
    if (!run.isLettered && (first > 1 || (first === 0 && hasMoves)))
      return refusal(` from ${first}${risk}; here row 1 is the top one`);
  }
  const backwards = [top, bottom].find((run) => run?.step === -1);
  return (
    backwards &&
    lineError(backwards.line, 'the columns are labelled from the right; here column a is the left one')
  );
}
