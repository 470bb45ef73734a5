import { parse } from 'csv-parse/sync';
import { InputError } from '../engine/error.js';
import { readCell } from './cells.js';

export interface Line {
  readonly number: number;
  readonly text: string;
  /** A `gap` is a row of empty fields, a `row` anything that may belong to the grid. */
  readonly kind: 'key' | 'title' | 'gap' | 'row' | 'labels';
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

/** The lines that mean something, each with its kind. */
export function readLines(text: string, firstNumber: number): Line[] {
  const lines: Line[] = [];
  let aboveGrid = true;
  text.split(LINE_END).forEach((line, index) => {
    const content = line.replace(/^[\s,;"]+/, '');
    // Excel takes a first line of `sep=;` as a setting.
    if (index === 0 && /^sep=[,;\t]$/i.test(content)) return;
    if (content.startsWith('//') || !/[\S\t]/.test(line)) return;
    const kind = kindOf(content, aboveGrid);
    if (kind === 'row') aboveGrid = false;
    lines.push({ number: firstNumber + index, text: line, kind });
  });
  return lines;
}

function kindOf(content: string, aboveGrid: boolean): Line['kind'] {
  if (content === '') return 'gap';
  if (/^[^\s,;":]+ *:/.test(content)) return 'key';
  if (!aboveGrid) return 'row';
  const words = wordsOf(content);
  return words.filter((word) => !readCell(word)).length * 2 > words.length ? 'title' : 'row';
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
  try {
    return parse(text, { delimiter: separator, relax_quotes: true })[0];
  } catch {
    throw lineError(line, 'a quote is not closed');
  }
}

export function cellsOf(line: Line, separator: Separator): string[] {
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
