import { type Board, type Cell, EMPTY, type Side } from '../engine/board.js';
import { createBoard, type UncheckedBoard } from '../engine/create-board.js';
import { InputError } from '../engine/error.js';
import { columnOf, rowOf, type Square, squareAt } from '../engine/square.js';
import { PIECE_LETTERS, readCell } from './cells.js';
import { type Row, readGrid } from './grid.js';
import { type Line, lineError, type Separator } from './lines.js';

export function readBoard(lines: readonly Line[], separator: Separator): Board {
  const rows = readGrid(lines, separator);
  const { board, problems } = createBoard(uncheckedBoardOf(rows));
  if (board) return board;
  const [{ square, message }] = problems;
  throw square ? lineError(rows[rowOf(square)].line, message, columnOf(square) + 1) : new InputError(message);
}

export function uncheckedBoardOf(rows: readonly Row[]): UncheckedBoard {
  const starts = new Map<Side, Square>();
  const grid = rows.map(({ line, cells }, row) =>
    cells.map((text, column): Cell => {
      const cell = readCell(text) ?? EMPTY;
      if (typeof cell !== 'string') return cell;
      if (starts.has(cell)) {
        const cause = `a second ${PIECE_LETTERS[cell]} piece; the first is on ${starts.get(cell)}`;
        throw lineError(line, cause, column + 1);
      }
      starts.set(cell, squareAt(column, row));
      return EMPTY;
    }),
  );
  return { grid, starts: Object.fromEntries(starts) };
}
