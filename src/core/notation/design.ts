// What the editor works on: a board that need not be playable yet, with its title and rules.
import { DEFAULT_SIZE, EMPTY } from '../engine/board.js';
import type { UncheckedBoard } from '../engine/create-board.js';
import type { GameRecord, Rules } from '../engine/record.js';
import { squareAt } from '../engine/square.js';
import { DEFAULT_STALL_LIMIT } from '../engine/start.js';
import { alignCells, writeCells } from './cells.js';
import { readGrid } from './grid.js';
import { FORMAT, type Key } from './keys.js';
import { columnLabelsIn } from './label-runs.js';
import { LINE_END, type Line, type Separator } from './lines.js';
import { codesIn, readRecord, readRules } from './read.js';
import { uncheckedBoardOf } from './read-board.js';
import { Sheet } from './sheet.js';
import { asNote } from './values.js';
import { keyLine, ruleValues } from './write.js';

export interface Design extends Rules {
  readonly board: UncheckedBoard;
  readonly title?: string;
}

export function emptyDesign(size: number = DEFAULT_SIZE): Design {
  const grid = Array.from({ length: size }, () => Array.from({ length: size }, () => EMPTY));
  return {
    board: { grid, starts: { blue: 'a1', red: squareAt(size - 1, size - 1) } },
    stallLimit: DEFAULT_STALL_LIMIT,
  };
}

/** Whether nothing has been changed in an `emptyDesign` of some size. */
export function isEmptyDesign(design: Design): boolean {
  return sameDesign(design, emptyDesign(design.board.grid.length));
}

export function sameDesign(a: Design, b: Design): boolean {
  const contentOf = ({ board, title, ...rules }: Design): string =>
    JSON.stringify([writeCells(board.grid, board.starts), title, ruleValues(rules)]);
  return contentOf(a) === contentOf(b);
}

/** The game's board as it was at the start. */
export function designOf({ board, title, stallLimit, headStart, strict }: GameRecord): Design {
  return { board, title, stallLimit, headStart, strict };
}

/** Reads a grid or a code. Refuses only a text whose grid, keys or code cannot be made out. */
export function readDesign(text: string): Design {
  if (codesIn(text)) return designOf(readRecord(text));
  const sheet = new Sheet(text);
  return {
    board: uncheckedBoardOf(readGrid(sheet.lines, sheet.separator)),
    title: sheet.title(),
    ...readRules(sheet),
  };
}

export function holdsMoves(text: string): boolean {
  const sheet = new Sheet(text);
  return (['moves', 'undone', 'resigned'] as const).some((key) => sheet.given(key).length > 0);
}

/**
 * Puts the design into `text`, whose comments, other keys, separator and line ends stay. `newSeparator` is used
 * if the text has no grid yet.
 */
export function writeDesign(design: Design, text: string = '', newSeparator: Separator = ' '): string {
  const sheet = new Sheet(text.trim() === '' ? 'format: 1\n' : text);
  const { before, inside, after } = sheet.fenced;
  const oldRows = sheet.lines.filter((line) => line.kind === 'row');
  const separator = oldRows.length > 0 ? sheet.separator : newSeparator;
  // What each line of the text becomes.
  const output = inside.split(LINE_END).map((line) => [line]);
  const put = (line: Line, lines: string[]): void => {
    output[line.number - sheet.firstLine] = lines;
  };

  const newKeys: string[] = [];
  for (const [key, value] of changedKeys(design, sheet)) {
    const lines = keyLine(key, value).map((line) => asField(line, separator));
    const [first, ...others] = linesOf(key, sheet);
    if (first) put(first, lines);
    else newKeys.push(...lines);
    for (const other of others) put(other, []);
  }

  // Every square is written out, so no empty row or label is needed to tell where the edges are.
  const rows = writeCells(design.board.grid, design.board.starts).map((cells) =>
    separator === ' ' ? alignCells(cells) : cells.join(separator),
  );
  for (const line of sheet.lines) if (!['row', 'key', 'title'].includes(line.kind)) put(line, []);
  oldRows.forEach((oldRow, row) => {
    const own = rows.slice(row, oldRow === oldRows.at(-1) ? undefined : row + 1);
    put(oldRow, row === 0 ? [...newKeys, ...own] : own);
  });
  if (oldRows.length === 0)
    output.splice(inside.endsWith('\n') ? -1 : output.length, 0, [...newKeys, ...rows]);
  return before + output.flat().join(LINE_END.exec(inside)?.[0] ?? '\n') + after;
}

function changedKeys(design: Design, sheet: Sheet): [Key, string | undefined][] {
  const title = asNote(design.title ?? '') || undefined;
  const old = new Map(ruleValues(readRules(sheet)));
  const changes = ruleValues(design).filter(([key, value]) => value !== old.get(key));
  if (title !== sheet.title()) changes.unshift(['title', title]);
  const format = sheet.read('format', Number);
  // Only the format line tells the reader that a first or last row such as `. 1 2 3 4` holds stars.
  const cells = writeCells(design.board.grid, design.board.starts);
  const looksLabelled = [cells[0], cells[cells.length - 1]].some(columnLabelsIn);
  const needsFormat = design.headStart || design.strict ? format !== FORMAT : looksLabelled && !format;
  return needsFormat ? [['format', String(FORMAT)], ...changes] : changes;
}

function linesOf(key: Key, { lines, fields }: Sheet): Line[] {
  const keyed = fields.filter((field) => field.key === key).map(({ line }) => line);
  return key === 'title' ? [...keyed, ...lines.filter((line) => line.kind === 'title')] : keyed;
}

function asField(text: string, separator: Separator): string {
  const needsQuotes = separator !== ' ' && (text.includes(separator) || text.includes('"'));
  return needsQuotes ? `"${text.replaceAll('"', '""')}"` : text;
}
