import {
  type BySide,
  type Cell,
  cellWorth,
  EMPTY,
  type Grid,
  MINE_POWERS,
  pointsOf,
  SIDES,
  type Side,
  STAR_VALUES,
  WALL,
} from '../engine/board.js';
import { type Square, squareAt } from '../engine/square.js';

export const PIECE_LETTERS: BySide<string> = { blue: 'B', red: 'R' };

const spell = (signs: string[], amount: number, cell: Cell): [string, Cell][] =>
  signs.map((sign) => [`${sign}${amount}`, cell]);

const SPELLINGS = new Map<string, Cell | Side>([
  ['.', EMPTY],
  ['#', WALL],
  ...SIDES.map((side): [string, Side] => [PIECE_LETTERS[side], side]),
  ...STAR_VALUES.flatMap((value) => spell(['', '+', '*', '★'], value, cellWorth(value))),
  ...MINE_POWERS.flatMap((power) => spell(['-', '−', '–', '✖'], power, cellWorth(-power))),
]);

/** A cell, or the side that starts there. */
export function readCell(text: string): Cell | Side | undefined {
  // Emoji pickers put an invisible variation selector after ✖.
  return SPELLINGS.get(text.toUpperCase().replace(/\ufe0e|\ufe0f/g, ''));
}

function writeCell(cell: Cell): string {
  switch (cell.kind) {
    case 'empty':
      return '.';
    case 'wall':
      return '#';
    case 'star':
    case 'mine':
      return String(pointsOf(cell));
  }
}

export function writeCells(grid: Grid, pieces: Partial<BySide<Square>>): string[][] {
  return grid.map((cells, row) =>
    cells.map((cell, column) => {
      const side = SIDES.find((each) => pieces[each] === squareAt(column, row));
      return side ? PIECE_LETTERS[side] : writeCell(cell);
    }),
  );
}

export function alignCells(cells: readonly string[]): string {
  return cells
    .map((cell) => cell.padEnd(4))
    .join('')
    .trimEnd();
}
