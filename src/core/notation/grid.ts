import { checkSize, MAX_SIZE, MIN_SIZE } from '../engine/board.js';
import { InputError } from '../engine/error.js';
import { plural } from '../text/numbers.js';
import { quoted } from '../text/printable.js';
import { readCell } from './cells.js';
import { atLine, cellsOf, type Line, lineError, namesSquare, type Separator, wordsOf } from './lines.js';

/** A grid with more rows or columns than this is refused at once, without a look at its labels or cells. */
const FAR_TOO_MANY = 4 * MAX_SIZE;

/** The cells fit in a square, but empty fields around them could be part of it or not. */
export class UnclearEdgesError extends InputError {
  constructor(
    line: Line,
    cause: string = 'the empty fields around the grid leave its edges in doubt; put a "." in each empty square',
  ) {
    super(lineError(line, cause).message);
  }
}

export interface Row {
  readonly line: Line;
  readonly cells: readonly string[];
}

/** The square of known cells that the lines hold. */
export function readGrid(allLines: readonly Line[], separator: Separator): readonly Row[] {
  const lines = withoutBlankLines(allLines, separator);
  const first = lines.findIndex(isRow);
  const last = lines.findLastIndex(isRow);
  if (first < 0)
    throw new InputError('there is no grid: rows of cells such as B . 3 #, with a space between cells');
  const gridLines = gridLinesOf(lines, separator);
  const oversize = findOversize(gridLines);
  if (oversize) throw oversize;

  const rows = gridLines.map((line, row) => readRow(line, separator, adviceOn(line, row)));
  // A first row of mostly unknown cells looks like a title. If the grid lacks just that row, say what is wrong with it.
  const title = lines[first - 1];
  const width = rows[0].cells.length;
  if (
    title?.kind === 'title' &&
    separator === ' ' &&
    rows.length === width - 1 &&
    wordsOf(title.text).length === width
  ) {
    readRow(title, separator);
  }
  const misplaced = rows.find((row) => row.line.kind === 'key');
  if (misplaced) throw lineError(misplaced.line, 'a key stands inside the grid; move it above or below');
  const above = leadingGaps(lines.slice(0, first).reverse());
  const below = leadingGaps(lines.slice(last + 1));
  const square = makeSquare(rows, above, below);
  atLine(rows[0].line, () => checkSize(square.length));
  checkSizeLine(lines, square.length);
  return square;
}

export function findOversize(gridLines: readonly Line[]): InputError | undefined {
  if (gridLines.length > FAR_TOO_MANY)
    return lineError(gridLines[0], `the grid has more than ${MAX_SIZE} rows`);
  const row = gridLines.findIndex(({ kind, text }) => kind === 'row' && wordsOf(text).length > FAR_TOO_MANY);
  if (row < 0) return undefined;
  return lineError(gridLines[row], `the row has more than ${MAX_SIZE} cells${adviceOn(gridLines[row], row)}`);
}

/** The lines from the first row to the last, without labels and borders. */
export function gridLinesOf(lines: readonly Line[], separator: Separator): Line[] {
  const between = lines.slice(lines.findIndex(isRow), lines.findLastIndex(isRow) + 1);
  return withoutBlankLines(between, separator).filter(
    (line) => line.kind !== 'labels' && line.kind !== 'border',
  );
}

/** The lines that can bear on the grid, which are few even in a very long file. */
export function linesNearGrid(allLines: readonly Line[], separator: Separator): Line[] {
  const lines = withoutBlankLines(allLines, separator).filter((line) => line.kind !== 'border');
  const start = Math.max(0, lines.findIndex(isRow) - FAR_TOO_MANY);
  return lines.slice(start, lines.findLastIndex(isRow) + FAR_TOO_MANY);
}

/** Between spaced cells a line of tabs or commas is only a blank line. */
export function isRowOfEmptyFields(line: Line, separator: Separator): boolean {
  return line.kind === 'gap' && separator !== ' ' && line.text.includes(separator);
}

function withoutBlankLines(lines: readonly Line[], separator: Separator): Line[] {
  return lines.filter((line) => line.kind !== 'gap' || isRowOfEmptyFields(line, separator));
}

function isRow({ kind }: Line): boolean {
  return kind === 'row';
}

/** What a line that is no row may have been meant as. */
function adviceOn(line: Line, row: number): string {
  if (row === 0) return '; a title can start with "title:"';
  return namesSquare(line.text) || /moves/i.test(line.text) ? '; moves go after "moves:"' : '';
}

function checkSizeLine(lines: readonly Line[], size: number): void {
  const line = lines.find(({ kind }) => kind === 'size');
  const given = wordsOf(line?.text ?? '');
  if (line && given.some((word) => Number(word) !== size)) {
    const sizes = `the size is given as ${quoted(given.join(' '))}, but the grid is ${size} by ${size}`;
    throw lineError(line, `${sizes}; correct this line or remove it`);
  }
}

function readRow(line: Line, separator: Separator, advice = ''): Row {
  const cells = line.kind === 'key' ? [] : cellsOf(line, separator);
  const unknown = cells.findIndex((cell) => cell !== '' && !readCell(cell));
  if (unknown >= 0) {
    const known = '. # B R, a star 1 to 5, or a mine -5 -10 -15 -20';
    throw lineError(
      line,
      `unknown cell ${quoted(cells[unknown])} (a cell is ${known})${advice}`,
      unknown + 1,
    );
  }
  return { line, cells };
}

function leadingGaps(lines: readonly Line[]): Line[] {
  const end = lines.findIndex((line) => line.kind !== 'gap');
  return lines.slice(0, end < 0 ? undefined : end);
}

/** Decides which empty rows and fields at the edges are part of the board. */
function makeSquare(rows: readonly Row[], above: readonly Line[], below: readonly Line[]): readonly Row[] {
  const width = rows[0].cells.length;
  const missing = width - rows.length;
  const emptyRows = above.length + below.length;
  const uneven = rows.find((row) => row.cells.length !== width);
  if (!uneven && width <= MAX_SIZE && missing >= 0 && missing <= emptyRows) {
    const onTop = Math.min(missing, above.length);
    if (onTop !== Math.max(0, missing - below.length)) {
      const cause =
        'the empty rows above or those below could complete the grid; put a "." in the ones that do';
      throw new UnclearEdgesError(above[0], cause);
    }
    const emptyRow = (line: Line): Row => ({ line, cells: Array<string>(width).fill('') });
    return [
      ...above.slice(0, onTop).map(emptyRow),
      ...rows,
      ...below.slice(0, missing - onTop).map(emptyRow),
    ];
  }

  // Where every square is written out, empty fields around them are indentation or padding.
  const written = rows.map(({ line, cells }) => ({
    line,
    cells: cells.slice(cells.findIndex(Boolean), cells.findLastIndex(Boolean) + 1),
  }));
  const isWrittenOut = written.every(({ cells }) => cells.length === rows.length && cells.every(Boolean));
  if (isWrittenOut && (rows.length >= MIN_SIZE || emptyRows === 0)) return written;

  // Otherwise the board starts at the first field, or else is the only square that holds every cell.
  const filled = rows.map(({ cells }) => cells).filter((cells) => cells.some(Boolean));
  const start = Math.min(...filled.map((cells) => cells.findIndex(Boolean)));
  const end = Math.max(...filled.map((cells) => cells.findLastIndex(Boolean) + 1));
  const size = Math.max(rows.length, end - start);
  // The first and the last field in which such a square could start.
  const leftmost = Math.max(0, end - size);
  const rightmost = Math.min(start, ...rows.map(({ cells }) => cells.length - size));
  if (leftmost <= rightmost && size <= rows.length + emptyRows) {
    // An empty row, with an empty column, could as well belong to a larger board.
    if (emptyRows > 0 || (leftmost > 0 && rightmost > leftmost)) throw new UnclearEdgesError(rows[0].line);
    return rows.map(({ line, cells }) => ({ line, cells: cells.slice(leftmost, leftmost + size) }));
  }

  const culprit = (uneven && rows.find((row) => row.cells.length !== rows.length)) ?? rows[0];
  const shape = `it has ${plural(rows.length, 'row')}, and this one has ${plural(culprit.cells.length, 'cell')}`;
  throw lineError(culprit.line, `the grid is not square: ${shape}`);
}
