import fs from 'node:fs';
import path from 'node:path';
import { InputError } from '../core/engine/error.js';
import { plural } from '../core/text/numbers.js';
import { conflictCopiesOf, type LoggedEntry, mergeLogs } from './conflict-copies.js';
import { causeOf, FileError, ifPossible, isMissing, stateOf, withFile, writeToDisk } from './files.js';

const ENTRY_START = /(?=\{"format":)/;
/** What decoding makes of bytes that are not UTF-8. In an entry it is written as an escape. */
const UNDECODABLE = '\ufffd';

export interface LogKind<Entry> {
  /** What a warning calls the file, such as "score file". */
  readonly name: string;
  /** The format that is written. Earlier ones are read too. */
  readonly format: number;
  isEntry(value: object): value is Entry & object;
}

/** A file of JSON lines that only ever grows. Appending needs no lock and can hurt nothing. */
export class EventLog<Entry extends { readonly at: number }> {
  /** Why nothing may be added, as of the last reading; null if it may, undefined before any reading. */
  private newer: string | null | undefined;

  constructor(
    readonly file: string,
    private readonly kind: LogKind<Entry>,
  ) {}

  /** A text that changes whenever the log or a conflict copy does. Empty while there is neither. */
  get state(): string {
    return [this.file, ...conflictCopiesOf(this.file)].map(stateOf).join('');
  }

  /** Gives `take` each readable entry in order, those of conflict copies included. Returns a warning if there were others. */
  read(take: (entry: Entry) => void): string | undefined {
    const copies = conflictCopiesOf(this.file);
    // One at a time, since a log may be large.
    if (copies.length === 0) return this.readFile(this.file, take);
    const warnings: (string | undefined)[] = [];
    const logs = [this.file, ...copies].map((file) => {
      const entries: LoggedEntry<Entry>[] = [];
      warnings.push(this.readFile(file, (entry, text) => entries.push({ entry, text: text.trim() })));
      return entries;
    });
    for (const { entry } of logs.reduce(mergeLogs)) take(entry);
    return warnings.find(Boolean);
  }

  /** Throws a `FileError` if it cannot, or if a newer version has written to the file. */
  append(entry: Entry): void {
    if (this.newer === undefined) this.readFile(this.file, () => {});
    if (this.newer) throw new FileError(this.file, this.newer);
    const json = JSON.stringify({ format: this.kind.format, ...entry }).replaceAll(UNDECODABLE, '\\ufffd');
    withFile(this.file, () => {
      fs.mkdirSync(path.dirname(this.file), { recursive: true });
      // The first line end keeps this entry apart from one that was cut off.
      writeToDisk(this.file, 'a', `\n${json}\n`);
    });
  }

  private readFile(file: string, take: (entry: Entry, text: string) => void): string | undefined {
    const damaged: number[] = [];
    let newer: string | null = null;
    const offer = (text: string, line: number): boolean => {
      const value: { format?: unknown } | undefined = ifPossible(() => JSON.parse(text));
      const format = value?.format;
      if (typeof format === 'number' && format > this.kind.format) {
        newer ??= `line ${line}: format ${format} is newer than this Star Duel reads; update it`;
        return true;
      }
      const isReadable =
        value && Number.isInteger(format) && Number(format) >= 1 && !text.includes(UNDECODABLE);
      if (!isReadable || !this.kind.isEntry(value)) return false;
      take(value, text);
      return true;
    };
    linesOf(file).forEach((line, index) => {
      if (line === '' || line === '\r' || offer(line, index + 1)) return;
      damaged.push(index + 1);
      // If the damage took a line end with it, the line may hold whole entries too.
      for (const piece of line.split(ENTRY_START))
        offer(piece.slice(0, piece.lastIndexOf('}') + 1), index + 1);
    });
    if (file === this.file) this.newer = newer;
    const faults = [
      ...(damaged.length > 0
        ? [`is damaged (${plural(damaged.length, 'line')}, from line ${damaged[0]})`]
        : []),
      ...(newer ? [`is read only in part (${newer})`] : []),
    ];
    if (faults.length === 0) return undefined;
    return `The ${this.kind.name} ${faults.join(' and ')}; the rest still counts: ${file}`;
  }
}

function linesOf(file: string): string[] {
  try {
    if (!fs.statSync(file).isFile()) throw new InputError('it is not an ordinary file');
    return new TextDecoder().decode(fs.readFileSync(file)).split('\n');
  } catch (error) {
    if (isMissing(error)) return [];
    throw new FileError(file, causeOf(error));
  }
}
