import { parse } from 'csv-parse/sync';
import { MIN_SIZE } from '../engine/board.js';
import { InputError } from '../engine/error.js';
import { readCell } from './cells.js';
import { withoutTable } from './table.js';

export interface Line {
  readonly number: number;
  readonly text: string;
  /** A `gap` is a row of empty fields, a `row` anything that may belong to the grid. */
  readonly kind: 'key' | 'title' | 'gap' | 'row' | 'labels' | 'size' | 'border';
  /** A row's cells without its labels, once those have been looked for. */
  readonly cells?: readonly string[];
}

export const LINE_END = /\r\n|\r|\n/;

export type Separator = ' ' | '\t' | ',' | ';';

const SEPARATOR_NAMES: Record<Separator, string> = {
  ' ': 'spaces',
  '\t': 'tabs',
  ',': 'commas',
  ';': 'semicolons',
};

export function lineError(line: Line, cause: string, cell?: number): InputError {
  return new InputError(`line ${line.number}${cell ? `, cell ${cell}` : ''}: ${cause}`);
}

/** Runs `read`, and puts the line's number on any error that comes of it. */
export function atLine<T>(line: Line, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? lineError(line, error.message) : error;
  }
}

export function wordsOf(text: string): string[] {
  return text.match(/[^\s,;"]+/g) ?? [];
}

/** A number with a colon labels a row or a move. */
const KEY = /^(?!\d+ *:)[^\s,;":]+ *:/;
const SQUARE = /(?<![a-z\d])[a-z]\d{1,2}(?!\d)/i;
/** A bullet, or a number, that starts a line of a list. */
const LIST_MARK = /^(?:[-*•]\s|\d+[\s:,;"])/;

const contentOf = (line: string): string => line.replace(/^[\s,;"]+/, '');
const isKeyOrComment = (line: string): boolean =>
  KEY.test(contentOf(line)) || contentOf(line).startsWith('//');

/** The lines that mean something, each with its kind. */
export function readLines(text: string, firstNumber: number): Line[] {
  const lines: Line[] = [];
  let aboveGrid = true;
  /** The key of the list of moves that the next line may go on with. */
  let listKey: string | undefined;
  withoutTable(text.split(LINE_END), isKeyOrComment).forEach((line, index) => {
    const number = firstNumber + index;
    if (line === null) {
      lines.push({ number, text: '', kind: 'border' });
      return;
    }
    const content = contentOf(line);
    // Excel takes a first line of `sep=;` as a setting.
    if (index === 0 && /^sep=[,;\t]$/i.test(content)) return;
    if (content.startsWith('//') || !/[\S\t]/.test(line)) return;
    const moves = listKey && movesListedOn(content, aboveGrid);
    if (moves) {
      lines.push({ number, text: `${listKey}: ${moves}`, kind: 'key' });
      return;
    }
    const kind = kindOf(content, aboveGrid);
    if (kind === 'row') aboveGrid = false;
    if (kind !== 'gap') listKey = /^(moves|undone) *:/i.exec(content)?.[1];
    lines.push({ number, text: line, kind });
  });
  return lines;
}

function kindOf(content: string, aboveGrid: boolean): Line['kind'] {
  if (content === '') return 'gap';
  if (KEY.test(content)) return 'key';
  return aboveGrid && (isMostlyNotCells(content) || isShortTitle(content)) ? 'title' : 'row';
}

/** As in `Level 1` or `Plan B`: too few words for a row, in one field, and one of them is text. */
function isShortTitle(content: string): boolean {
  const words = wordsOf(content);
  const isOneField = !/[,;\t][\s"]*[^\s,;"]/.test(content);
  return (
    isOneField && words.length < MIN_SIZE && words.some((word) => /^\p{L}\D*$/u.test(word) && !readCell(word))
  );
}

function isMostlyNotCells(text: string): boolean {
  const words = wordsOf(text);
  return words.filter((word) => !readCell(word)).length * 2 > words.length;
}

/** For a line under `moves:`. Above the grid it could be a title too, so there it may hold no other words. */
function movesListedOn(content: string, aboveGrid: boolean): string | undefined {
  const rest = contentOf(content.replace(LIST_MARK, ''));
  if (KEY.test(rest)) return undefined;
  const holdsMoves = aboveGrid
    ? namesSquare(rest) && !/\p{L}{2}/u.test(rest.replaceAll(' to ', ' '))
    : namesSquare(rest) || isMostlyNotCells(content);
  return holdsMoves ? wordsOf(rest).join(' ') : undefined;
}

export function namesSquare(text: string): boolean {
  return SQUARE.test(text);
}

/** The one kind of separator that the grid's rows use. */
export function findSeparator(rows: readonly Line[]): Separator {
  let found: Separator | undefined;
  for (const row of rows) {
    for (const separator of separatorsIn(row.text.trim())) {
      found ??= separator;
      if (separator !== found) {
        const kinds = `${SEPARATOR_NAMES[found]} and by ${SEPARATOR_NAMES[separator]}`;
        throw lineError(row, `cells stand apart by ${kinds}; use one kind in a file`);
      }
    }
  }
  return found ?? (rows.some((row) => row.text.includes('\t')) ? '\t' : ' ');
}

function separatorsIn(row: string): Separator[] {
  const marks = ([',', ';'] as const).filter((mark) => row.includes(mark));
  if (marks.length > 0) return marks;
  if (row.includes('\t')) return ['\t'];
  return wordsOf(row).length > 1 ? [' '] : [];
}

function splitFields(line: Line, text: string, separator: Separator): string[] {
  if (!text.includes('"')) return text.split(separator);
  try {
    return parse(text, { delimiter: separator, relax_quotes: true })[0] ?? [];
  } catch {
    throw lineError(line, 'a quote is not closed');
  }
}

export function cellsOf(line: Line, separator: Separator): readonly string[] {
  if (line.cells) return line.cells;
  if (separator === ' ') return line.text.trim().split(/\s+/);
  // No cell holds a space, so those beside a quote or a separator can go.
  const text = line.text.replace(/[^\S\t]+/g, ' ').replace(/ ?([",;\t]) ?/g, '$1');
  return splitFields(line, text, separator).map((field) => field.trim());
}

/** A title or key line as it was typed, without a spreadsheet's quotes and padding. */
export function textOf(line: Line, separator: Separator): string {
  if (separator === ' ') return line.text.trim();
  const fields = splitFields(line, line.text.trim(), separator);
  const filled = (field: string): boolean => field.trim() !== '';
  const [first = '', ...rest] = fields.slice(fields.findIndex(filled), fields.findLastIndex(filled) + 1);
  const keyStandsAlone = /^[^:]*:\s*$/.test(first);
  return (
    keyStandsAlone ? `${first} ${rest.filter(filled).join(separator)}` : [first, ...rest].join(separator)
  ).trim();
}
