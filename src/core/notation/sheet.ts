import { InputError } from '../engine/error.js';
import { quoted } from '../text/printable.js';
import { findCode, startsAsCode } from './code-text.js';
import { type Fenced, splitAtFence } from './fence.js';
import { FORMAT, type Key, keyNamed } from './keys.js';
import { isBareSquare, setLabelsAside } from './labels.js';
import {
  atLine,
  findSeparator,
  LINE_END,
  type Line,
  lineError,
  readLines,
  type Separator,
  textOf,
} from './lines.js';
import { setSizeAside } from './size-line.js';
import { asNote, oneOf } from './values.js';

export const MAX_FILE_BYTES = 1024 * 1024;
export const TOO_LARGE = 'the file is larger than the limit of 1 MiB';

export interface Field {
  readonly line: Line;
  readonly key: Key;
  readonly value: string;
}

/** A file's text sorted into lines and keys, before anything is asked of its board. */
export class Sheet {
  readonly fenced: Fenced;
  /** The number of the first line inside the fence. */
  readonly firstLine: number;
  readonly lines: readonly Line[];
  readonly separator: Separator;
  /** With those that have no value. */
  readonly fields: readonly Field[];
  /** The text inside the fence, if it holds codes in place of a grid. */
  readonly codes: string | undefined;

  constructor(text: string) {
    if (text.length > MAX_FILE_BYTES) throw new InputError(TOO_LARGE);
    this.fenced = splitAtFence(text);
    this.firstLine = this.fenced.before.split(LINE_END).length;
    const lines = readLines(this.fenced.inside, this.firstLine);
    refuseNewerFormat(lines);
    this.separator = findSeparator(lines.filter((line) => line.kind === 'row'));
    const withSize = setSizeAside(lines, this.separator);
    this.codes = codesOn(withSize, this.fenced.inside);
    // Around a code, a line such as "Ada: your move" is only chat.
    this.fields = this.codes
      ? []
      : lines.filter((line) => line.kind === 'key').map((line) => this.fieldOn(line));
    const hasMoves = this.given('moves').length + this.given('undone').length > 0;
    // In a file that the game wrote, numbers along the edges are stars.
    const isAsWritten = this.given('format').length > 0 && isBareSquare(withSize, this.separator);
    this.lines = this.codes || isAsWritten ? withSize : setLabelsAside(withSize, this.separator, hasMoves);
    this.read('format', oneOf('format', ['1', String(FORMAT)]));
  }

  given(key: Key): Field[] {
    return this.fields.filter((field) => field.key === key && field.value !== '');
  }

  read<T>(key: Key, parse: (value: string) => T): T | undefined {
    const [field, second] = this.given(key);
    if (second) throw lineError(second.line, `"${key}" is given a second time`);
    return field && atLine(field.line, () => parse(field.value));
  }

  answer(key: Key): 'yes' | 'no' | undefined {
    return this.read(key, oneOf(key, ['yes', 'no']));
  }

  title(): string | undefined {
    const title = this.read('title', asNote);
    const lines = this.lines.filter((line) => line.kind === 'title');
    const bare = lines.map((line) => textOf(line, this.separator)).join(' ');
    if (title && bare) {
      throw lineError(lines[0], `${quoted(bare)} is a second title; a key is one word and a colon`);
    }
    return title ?? (asNote(bare) || undefined);
  }

  private fieldOn(line: Line): Field {
    const text = textOf(line, this.separator);
    const colon = text.indexOf(':');
    const word = text.slice(0, colon).trim();
    const key = keyNamed(word);
    if (!key) throw lineError(line, `unknown key ${quoted(word)}`);
    return { line, key, value: text.slice(colon + 1).trim() };
  }
}

/** A wrapped code may end in a line that looks like one cell, but never in a grid. */
function codesOn(lines: readonly Line[], text: string): string | undefined {
  if (lines.filter((line) => line.kind === 'row').length > 1) return undefined;
  return findCode(text) || startsAsCode(text) ? text : undefined;
}

/** Comes before all other checks, since a newer file may well fail those too. */
function refuseNewerFormat(lines: readonly Line[]): void {
  for (const line of lines.filter(({ kind }) => kind === 'key')) {
    const format = Number(/^[\s,;"]*format *:[\s,;"]*(\d+)/i.exec(line.text)?.[1]);
    if (format > FORMAT)
      throw lineError(line, `format ${format} is newer than this Star Duel reads; update it`);
  }
}
