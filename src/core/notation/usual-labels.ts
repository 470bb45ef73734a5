// The labels that `show` prints and that spreadsheets have: letters or numbers from 1 above, numbers from 1 on the
// left, and perhaps the letters again below.
import { MIN_SIZE } from '../engine/board.js';
import { columnLetter } from '../engine/square.js';
import { readCell } from './cells.js';
import { cellsOf, haveWidth, type Line, type Separator, wordsOf } from './lines.js';

interface Heading {
  readonly line: Line;
  readonly isLettered: boolean;
  readonly size: number;
}

/** The lines without such labels, if they have any. Undefined if the rows seem to be numbered from the bottom. */
export function withoutUsualLabels(
  lines: readonly Line[],
  separator: Separator,
): readonly Line[] | undefined {
  const rows = lines.filter((line) => line.kind === 'row');
  const title = lines.findLast((line) => line.kind === 'title' && line.number < rows[0].number);
  const heading = (title && headingOn(title)) ?? headingOn(rows[0]);
  const footer = headingOn(rows[rows.length - 1]);
  const labelLines = [heading?.line, footer?.isLettered ? footer.line : undefined];
  const body = rows.filter((row) => !labelLines.includes(row));
  const hasGaps = separator !== ' ' && lines.some((line) => line.kind === 'gap');
  const hasLabelColumn = heading
    ? startLeftOf(heading, body, separator)
    : !hasGaps && haveWidth(body, body.length + 1, separator);
  if (heading && hasLabelColumn && countFromOne(body.toReversed())) return undefined;
  const isNumbered = hasLabelColumn && countFromOne(body);

  // A first row such as `1 2 3 4` holds stars, unless the rows below it make a grid of that size.
  if (heading?.line.kind === 'row' && !heading.isLettered && !isNumbered) {
    if (body.length !== heading.size || !haveWidth(body, heading.size, separator)) return lines;
  }
  return lines.map((line) => {
    // Where every row has its number, no row of empty fields belongs to the grid.
    if (labelLines.includes(line) || (isNumbered && line.kind === 'gap')) return { ...line, kind: 'labels' };
    if (!isNumbered || line.kind !== 'row') return line;
    const cells = cellsOf(line, separator);
    return { ...line, cells: cells.slice(cells.findIndex(Boolean) + 1) };
  });
}

/** A line that counts from `a` or from 1, perhaps after a word in the corner. */
function headingOn(line: Line): Heading | undefined {
  const words = wordsOf(line.text.toLowerCase());
  const labels = words[0] === 'a' || readCell(words[0] ?? '') ? words : words.slice(1);
  const isLettered = labels.every((label, column) => label === columnLetter(column));
  const counts = isLettered || labels.every((label, column) => label === String(column + 1));
  return counts && labels.length >= MIN_SIZE ? { line, isLettered, size: labels.length } : undefined;
}

/** Whether the rows have a column to the left of the heading's first label. */
function startLeftOf(heading: Heading, rows: readonly Line[], separator: Separator): boolean {
  if (!heading.isLettered && rows.length !== heading.size) return false;
  if (separator === ' ') return rows.some((row) => wordsOf(row.text).length > heading.size);
  const fields = cellsOf(heading.line, separator);
  const firstLabel = fields.findIndex((field) => /^[a1]$/i.test(field));
  return (
    rows.every((row) => cellsOf(row, separator).findIndex(Boolean) < firstLabel) ||
    haveWidth(rows, fields.length + 1, separator)
  );
}

function countFromOne(rows: readonly Line[]): boolean {
  return rows.every((line, row) => wordsOf(line.text)[0] === String(row + 1));
}
