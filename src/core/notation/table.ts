// A grid with lines drawn in it: a Markdown table, or a frame of ASCII or box-drawing characters.
import { MIN_SIZE } from '../engine/board.js';

const BAR = /[|│┃║]/;
const BORDER = /^(?=.*[-=─━═])[\s|:+=\-\u2500-\u257f]+$/;

/**
 * Rewrites the rows of a table with spaces between the cells, and a "." in each empty one. A border or an unused
 * header becomes null. A text with no table is returned as it is.
 */
export function withoutTable(
  lines: readonly string[],
  isNoRow: (line: string) => boolean,
): (string | null)[] {
  const bars = lines.map((line) => (BORDER.test(line) || isNoRow(line) ? 0 : line.split(BAR).length - 1));
  const mostBars = bars.reduce((most, count) => Math.max(most, count));
  // A title may have a bar too.
  const places = [...lines.keys()].filter((at) => bars[at] * 2 > mostBars);
  if (places.length < MIN_SIZE) return [...lines];
  const rows = withoutFrame(places.map((at) => lines[at].split(BAR).map(withoutMarkdown)));
  const [header, ...body] = rows;
  const isNumbered = body.every(([first], row) => first === String(row + 1));
  // Markdown has no table without a header, so people leave it empty.
  const isHeaderUnused = header.every((cell) => cell === '') && (isNumbered || body.length >= header.length);

  const result = lines.map((line) => (BORDER.test(line) ? null : line));
  rows.forEach((cells, row) => {
    const hasCorner = /^a$/i.test(cells[1] ?? '') || (row === 0 && isNumbered && cells[0] === '');
    const written = cells.slice(hasCorner ? 1 : 0).map((cell) => cell || '.');
    result[places[row]] = row === 0 && isHeaderUnused ? null : written.join(' ');
  });
  return result;
}

/** A bar at the start or the end of every row is the frame, with no cell beyond it. */
function withoutFrame(rows: readonly string[][]): string[][] {
  const isFramedAt = (end: 0 | -1): boolean => rows.every((cells) => cells.at(end) === '');
  const [start, end] = [isFramedAt(0) ? 1 : 0, isFramedAt(-1) ? -1 : undefined];
  return rows.map((cells) => cells.slice(start, end));
}

/** Takes off bold, code marks and escapes, as in `**B**` and `\#`. */
function withoutMarkdown(cell: string): string {
  return cell.replace(/\*\*|`|\\/g, '').trim();
}
