// A grid with lines drawn in it: a Markdown table, or a frame of ASCII or box-drawing characters.
import { MIN_SIZE } from '../engine/board.js';
import { readCell } from './cells.js';
import { columnLabelsIn, couldBeLabel } from './label-runs.js';

const BAR = /[|│┃║]/;
/** `+---+`, `|:-:|`, `├───┤` or `|___|___|`, and corners as in `.---.` and `'---'`. */
const BORDER = /^(?=.*(?:[-=─━═‾]|__|\|_))(?:[.'](?=\S))?[\s|:+=_‾\-\u2500-\u257f]+(?:(?<=\S)[.'])?$/;

interface TableRow {
  /** The index of its line. */
  readonly at: number;
  readonly cells: readonly string[];
}

/**
 * Rewrites the rows of a table with spaces between the cells, and a "." in each empty one. A line that is only drawn
 * becomes null: a border, a table's unused header, or the blank part of a tall row.
 */
export function withoutTable(
  lines: readonly string[],
  isNoRow: (line: string) => boolean,
): (string | null)[] {
  const isBorder = lines.map((line) => BORDER.test(line.trim()));
  const bars = lines.map((line, at) => (isBorder[at] || isNoRow(line) ? 0 : line.split(BAR).length - 1));
  const mostBars = bars.reduce((most, count) => Math.max(most, count));
  // A title may have a bar too.
  const barred = [...lines.keys()].filter((at) => bars[at] * 2 > mostBars);
  // With no table, `- - - -` is more likely a row than a border.
  if (barred.length < MIN_SIZE)
    return lines.map((line, at) => (isBorder[at] && /\S{3}/.test(line) ? null : line));

  const table = withoutFrame(barred.map((at) => ({ at, cells: lines[at].split(BAR).map(withoutMarkdown) })));
  const rows = withoutSpacing(table, isBorder);
  const result = lines.map((line, at): string | null => {
    if (isBorder[at]) return null;
    return columnLabelsIn(line.trim().split(/\s+/)) ? asLabels(line) : line;
  });
  const [header] = table;
  for (const row of table) result[row.at] = null;
  const startsOutsideFrame = rows.every(({ at }) => /^\s*\d.*[|│┃║]\s*$/.test(lines[at]));
  const hasRowLabels = isNumbered(rows)
    ? startsOutsideFrame
    : isNumbered(rows.slice(1)) && hasCorner(rows[0], header, rows);
  for (const row of rows) {
    const [first, ...rest] = row.cells;
    const cells = hasCorner(row, header, rows) ? rest : [hasRowLabels ? asLabels(first) : first, ...rest];
    result[row.at] = cells.map((cell) => cell || '.').join(' ');
  }
  return result;
}

/** For numbers outside the frame or below its corner. With a full stop, they cannot be taken for stars. */
function asLabels(text: string): string {
  return text.replace(/\d(?!\S)/g, '$&.');
}

/** Whether the row's first cell is the corner beside the column labels, which must not become a ".". */
function hasCorner(row: TableRow, header: TableRow, rows: readonly TableRow[]): boolean {
  const [first, ...rest] = row.cells;
  if (/^a b\b/i.test(rest.join(' '))) return true;
  if (row !== header || first !== '' || !isNumbered(rows.slice(1))) return false;
  const isRowOfGrid = rest.every(
    (text, at) => isCell(text) || (at === rest.length - 1 && couldBeLabel(text)),
  );
  return !isRowOfGrid || columnLabelsIn(rest) !== undefined;
}

/** A bar at the start or the end of every row is the frame, with no cell beyond it. */
function withoutFrame(rows: readonly TableRow[]): TableRow[] {
  const isFramedAt = (end: 0 | -1): boolean => rows.every(({ cells }) => cells.at(end) === '');
  const [start, end] = [isFramedAt(0) ? 1 : 0, isFramedAt(-1) ? -1 : undefined];
  return rows.map(({ at, cells }) => ({ at, cells: cells.slice(start, end) }));
}

/** Drops the blank lines that cannot be rows of empty squares. */
function withoutSpacing(table: readonly TableRow[], isBorder: readonly boolean[]): readonly TableRow[] {
  const rows = hasUnusedHeader(table) ? table.slice(1) : table;
  const width = rows.reduce((most, row) => Math.max(most, wordsIn(row).length), 0);
  const height = rows.filter((row) => !columnLabelsIn(wordsIn(row))).length;
  if (height <= width) return rows.filter((row) => !isBlank(row) || row.cells.length === width);

  // The rows are several lines tall. One that is blank from border to border is a row of empty squares.
  return splitAtBorders(table, isBorder).flatMap((lines) =>
    lines.length > 1 && lines.every(isBlank) ? [lines[0]] : lines.filter((line) => !isBlank(line)),
  );
}

function splitAtBorders(table: readonly TableRow[], isBorder: readonly boolean[]): TableRow[][] {
  const parts: TableRow[][] = [];
  for (const row of table) {
    if (parts.length === 0 || isBorder[row.at - 1]) parts.push([]);
    parts[parts.length - 1].push(row);
  }
  return parts;
}

/** Markdown has no table without a header, so people leave it empty. It is a row only if the grid needs one. */
function hasUnusedHeader([header, ...body]: readonly TableRow[]): boolean {
  const hasLabels = isNumbered(body) || body.some(({ cells }) => !isCell(cells[0]) || !isCell(cells.at(-1)));
  return isBlank(header) && (hasLabels || body.length + 1 !== header.cells.length);
}

function isNumbered(rows: readonly TableRow[]): boolean {
  return rows.every(({ cells }, row) => cells[0] === String(row + 1));
}

function isCell(text: string = ''): boolean {
  return text === '' || readCell(text) !== undefined;
}

function isBlank({ cells }: TableRow): boolean {
  return cells.every((cell) => cell === '');
}

/** A frame with no bars between its squares holds several words in one cell. */
function wordsIn({ cells }: TableRow): string[] {
  return cells.flatMap((cell) => (cell || '.').split(/\s+/));
}

/** Takes off bold, code marks and escapes, as in `**B**` and `\#`. */
function withoutMarkdown(cell: string): string {
  return cell.replace(/\*\*|`|\\/g, '').trim();
}
