import { clamp } from '../core/text/numbers.js';
import type { WindowSize } from './runtime/full-screen.js';

export const SMALLEST_WINDOW: WindowSize = { columns: 36, rows: 12 };
/** The columns for row numbers, and for the mark that the board goes on to the right. */
export const LEFT_MARGIN = 3;
export const RIGHT_MARGIN = 1;
export const PANEL_GAP = 2;

/** One square's size on the screen, largest first. Odd widths centre a star or a piece. */
const SCALES = [
  { width: 21, height: 9 },
  { width: 13, height: 6 },
  { width: 11, height: 5 },
  { width: 9, height: 4 },
  { width: 7, height: 3 },
  { width: 5, height: 2 },
  { width: 5, height: 1 },
] as const;

const STANDARD_WIDTH = 80;
const STANDARD_BODY = 18;
const TALLEST_PAGE = 30;
const MOST_MESSAGE_ROWS = 4;
const NARROW_COLUMNS = 60;
const ROOMY_ROWS = 20;
const PANEL_WIDTHS = { panel: 24, page: 32, most: 44 };
/** From this size on, a window has its messages beside the board. */
const LARGE_WINDOW: WindowSize = { columns: 110, rows: 30 };
const LARGE_PANEL = { least: 38, most: 76, height: 28 };

export interface SquareSize {
  readonly squareWidth: number;
  /** Includes the seam, where there is one. */
  readonly squareHeight: number;
  /** Whether a grid line runs between columns. */
  readonly ruled: boolean;
  /** Whether a row of the screen is shared by the squares above and below it: a grid line, or half of each tile. */
  readonly seamed: boolean;
}

export interface BoardGeometry extends SquareSize {
  /** How many of the board's columns and rows are in view. */
  readonly columns: number;
  readonly rows: number;
  readonly width: number;
  readonly height: number;
}

/** The parts that every screen has, top to bottom: heading, a row for a message, body, messages, keys. */
export interface Frame {
  readonly width: number;
  readonly hasTopRow: boolean;
  readonly bodyHeight: number;
  readonly messageRows: number;
}

export interface Layout extends Frame {
  readonly board: BoardGeometry;
  /** 0 if there is no room beside the board. */
  readonly panelWidth: number;
  /** Whether all the messages stand beside the board. */
  readonly hasMessagesBeside: boolean;
}

export interface LayoutWishes {
  /** Whether a page, such as a game's result, takes the panel's place. */
  readonly hasPage?: boolean;
  /** The rows that the most important message takes in a narrow window. */
  readonly messageRows?: number;
}

/** Too narrow for a sentence in a row. */
export function isNarrow(window: WindowSize): boolean {
  return window.columns < NARROW_COLUMNS;
}

export function isLarge(window: WindowSize): boolean {
  return window.columns >= LARGE_WINDOW.columns && window.rows >= LARGE_WINDOW.rows;
}

export function fits(window: WindowSize): boolean {
  return window.columns >= SMALLEST_WINDOW.columns && window.rows >= SMALLEST_WINDOW.rows;
}

/** For a page that has the window to itself. */
export function pageFrame({ columns, rows }: WindowSize, widest: number, messageRows: number): Frame {
  return {
    width: Math.min(columns, Math.max(STANDARD_WIDTH, widest + 2)),
    hasTopRow: false,
    bodyHeight: Math.min(rows - 2 - messageRows, widest > STANDARD_WIDTH ? Infinity : TALLEST_PAGE),
    messageRows,
  };
}

export function boardLayout(
  window: WindowSize,
  size: number,
  lined: boolean,
  wishes: LayoutWishes = {},
): Layout {
  const large = largeLayout(window, size, lined);
  if (large && large.board.squareHeight > 1) return large;
  // The wide column of text gives way if that saves the board from the smallest squares.
  const standard = standardLayout(window, size, lined, wishes);
  return large && standard.board.squareHeight === 1 ? large : standard;
}

/** The board has the window's whole height, and everything else stands in one column beside it. */
function largeLayout(window: WindowSize, size: number, lined: boolean): Layout | undefined {
  if (!isLarge(window)) return undefined;
  const room = window.rows - 2;
  const board = wholeBoard(size, lined, window.columns - PANEL_GAP - LARGE_PANEL.least - 1, room);
  if (!board) return undefined;
  const panelWidth = Math.min(LARGE_PANEL.most, window.columns - board.width - PANEL_GAP - 1);
  return {
    width: board.width + PANEL_GAP + panelWidth + 1,
    hasTopRow: false,
    bodyHeight: Math.min(room, Math.max(board.height, LARGE_PANEL.height) + 4),
    messageRows: 0,
    hasMessagesBeside: true,
    board,
    panelWidth,
  };
}

/**
 * The largest board that fits with a panel beside it. Failing that the panel is left out, and then the board
 * scrolls. A page keeps its place beside the board whenever both can be seen. The text gets the rows that are left.
 */
function standardLayout(window: WindowSize, size: number, lined: boolean, wishes: LayoutWishes): Layout {
  const besidePanel = window.columns - PANEL_GAP - PANEL_WIDTHS[wishes.hasPage ? 'page' : 'panel'] - 1;
  // All but the heading and the keys.
  const room = window.rows - 2;
  const isRoomy = window.rows >= ROOMY_ROWS;
  const usualRows = clamp(wishes.messageRows ?? 0, isRoomy ? 3 : 2, MOST_MESSAGE_ROWS);
  // Text gives way to larger squares, down to two rows. Only to avoid the smallest squares does it go down to one.
  const leastTextRows = isNarrow(window) ? [3] : [2, 1];
  const boardIn = (width: number, height: number): BoardGeometry =>
    leastTextRows
      .map((textRows) => wholeBoard(size, lined, width, height - textRows))
      .find((board) => board && board.squareHeight > 1) ??
    oneRowBoard(size, lined, width, height - usualRows);

  const withPanel = boardIn(besidePanel, room);
  // With no panel, a row of the body goes to the scores.
  const alone = boardIn(window.columns, room - 1);
  const hasPanel = wishes.hasPage
    ? besidePanel >= 34
    : besidePanel >= LEFT_MARGIN + 5 * size + RIGHT_MARGIN &&
      (withPanel.squareHeight > 1 || alone.squareHeight === 1);
  const board = hasPanel ? withPanel : alone;
  const panelWidth = hasPanel ? Math.min(PANEL_WIDTHS.most, window.columns - board.width - PANEL_GAP - 1) : 0;
  const used = hasPanel ? board.width + PANEL_GAP + panelWidth + 1 : board.width;
  const needed = board.height + Number(!hasPanel);
  const hasTopRow = isRoomy && room - needed > usualRows;
  const shared = room - Number(hasTopRow);
  // The messages get the rows that the body does not need, used or not, so that the board keeps still.
  const spare = shared - (hasPanel ? Math.max(needed, STANDARD_BODY) : needed);
  const messageRows = clamp(spare, Math.min(usualRows, shared - needed), MOST_MESSAGE_ROWS + 2);
  return {
    width: clamp(STANDARD_WIDTH, used, window.columns),
    hasTopRow,
    bodyHeight: clamp(STANDARD_BODY, needed, shared - messageRows),
    messageRows,
    hasMessagesBeside: false,
    board,
    panelWidth,
  };
}

/** As much of the board as fits, in the smallest squares. */
function oneRowBoard(size: number, lined: boolean, width: number, height: number): BoardGeometry {
  const scale = SCALES[SCALES.length - 1];
  const columns = Math.floor((width - LEFT_MARGIN - RIGHT_MARGIN) / scale.width);
  // A row under the board says what lies below the view.
  const rows = size < height ? size : height - 2;
  const geometry = geometryOf(scale, Math.min(size, columns), rows, lined);
  return { ...geometry, height: geometry.height + Number(rows < size) };
}

function wholeBoard(size: number, lined: boolean, width: number, height: number): BoardGeometry | undefined {
  return SCALES.map((scale) => geometryOf(scale, size, size, lined)).find(
    (each) => each.width <= width && each.height <= height,
  );
}

function geometryOf(
  scale: (typeof SCALES)[number],
  columns: number,
  rows: number,
  lined: boolean,
): BoardGeometry {
  const ruled = lined && scale.height > 1;
  const seamed = ruled || scale.height % 2 === 0;
  return {
    squareWidth: scale.width,
    squareHeight: scale.height,
    ruled,
    seamed,
    columns,
    rows,
    width: LEFT_MARGIN + columns * (scale.width + Number(ruled)) + Number(ruled) + RIGHT_MARGIN,
    height: 1 + rows * scale.height + Number(seamed),
  };
}
