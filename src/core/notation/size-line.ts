import { MIN_SIZE } from '../engine/board.js';
import { cellsOf, type Line, type Separator, wordsOf } from './lines.js';

/** Marks a line above the grid that only gives a size, such as `4 4`. It is checked once the grid is read. */
export function setSizeAside(lines: readonly Line[], separator: Separator): readonly Line[] {
  const givesSize = (line: Line): boolean => {
    const words = wordsOf(line.text);
    if (words.length === 0 || words.length > 2 || !words.every((word) => /^\d+$/.test(word))) return false;
    const below = lines.filter(({ kind, number }) => kind === 'row' && number > line.number);
    const isSquare = (): boolean => below.every((row) => cellsOf(row, separator).length === below.length);
    if (words.every((word) => Number(word) === below.length) && isSquare()) return true;
    // Other numbers may be a title, or a spreadsheet's row with a star or two, if the grid has room for it.
    const width = cellsOf(line, separator).length;
    return line.kind === 'row' && below.length > 0 && (width < MIN_SIZE || below.length >= width);
  };
  const firstRow = lines.findIndex(({ kind }) => kind === 'row');
  const sizeLine = lines.slice(Math.max(0, firstRow - 1), firstRow + 1).find(givesSize);
  return lines.map((line) => (line === sizeLine ? { ...line, kind: 'size' } : line));
}
