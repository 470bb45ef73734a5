import { MAX_SIZE, MIN_SIZE } from '../engine/board.js';
import { columnLetter } from '../engine/square.js';
import { readCell } from './cells.js';
import { cellsOf, haveWidth, type Line, lineError, type Separator, wordsOf } from './lines.js';

interface Heading {
  readonly line: Line;
  readonly lettered: boolean;
  readonly size: number;
}

/** Marks a line of column labels as such, and takes the row numbers off the rows. */
export function setLabelsAside(lines: readonly Line[], separator: Separator): readonly Line[] {
  const rows = lines.filter((line) => line.kind === 'row');
  if (rows.length === 0 || rows.length > MAX_SIZE + 2) return lines;
  const above = lines.findLast((line) => line.kind === 'title' && line.number < rows[0].number);
  const heading = (above && headingOn(above)) ?? headingOn(rows[0]);
  const footer = headingOn(rows[rows.length - 1]);
  const labelLines = [heading?.line, footer?.lettered ? footer.line : undefined];
  const body = rows.filter((row) => !labelLines.includes(row));
  const hasGaps = separator !== ' ' && lines.some((line) => line.kind === 'gap');

  const numbered = heading
    ? hasNumbersUnder(heading, body, separator)
    : !hasGaps && isNumbered(body) && haveWidth(body, body.length + 1, separator);
  // The numbers 1 to 5 are also stars, so they are labels only where the grid's shape says so.
  if (heading?.line.kind === 'row' && !heading.lettered && !numbered) {
    const isSquareBelow = body.length === heading.size && haveWidth(body, heading.size, separator);
    if (!isSquareBelow) return lines;
  }
  return lines.flatMap((line): Line[] => {
    if (labelLines.includes(line)) return [{ ...line, kind: 'labels' }];
    if (!numbered) return [line];
    // Every row has its number, so no row of empty fields belongs to the grid.
    if (line.kind === 'gap') return [{ ...line, kind: 'labels' }];
    return [line.kind === 'row' ? { ...line, text: withoutNumber(line.text, separator) } : line];
  });
}

/** A line that counts from `a` or from 1, perhaps after a word in the corner. */
function headingOn(line: Line): Heading | undefined {
  const words = wordsOf(line.text.toLowerCase());
  const labels = words[0] === 'a' || readCell(words[0] ?? '') ? words : words.slice(1);
  const lettered = labels.every((label, column) => label === columnLetter(column));
  const counts = lettered || labels.every((label, column) => label === String(column + 1));
  return counts && labels.length >= MIN_SIZE ? { line, lettered, size: labels.length } : undefined;
}

function hasNumbersUnder(heading: Heading, rows: readonly Line[], separator: Separator): boolean {
  if (rows.length === 0 || (!heading.lettered && rows.length !== heading.size)) return false;
  const firstLabel = cellsOf(heading.line, separator).findIndex((cell) => /^[a1]$/i.test(cell));
  const haveOwnColumn =
    separator === ' '
      ? rows.some((row) => wordsOf(row.text).length > heading.size)
      : rows.every((row) => cellsOf(row, separator).findIndex(Boolean) < firstLabel) ||
        haveWidth(rows, cellsOf(heading.line, separator).length + 1, separator);
  if (haveOwnColumn && rows.length > 1 && isNumbered(rows.toReversed())) {
    throw lineError(rows[0], 'the rows are numbered from the bottom; here row 1 is the top one');
  }
  return haveOwnColumn && isNumbered(rows);
}

function isNumbered(rows: readonly Line[]): boolean {
  return rows.every((line, row) => wordsOf(line.text)[0] === String(row + 1));
}

function withoutNumber(text: string, separator: Separator): string {
  const rest = text.replace(/^[\s,;"]*\d+/, '');
  return separator === ' ' ? rest : rest.slice(rest.indexOf(separator) + 1);
}
