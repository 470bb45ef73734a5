import fs from 'node:fs';
import path from 'node:path';
import { InputError } from '../engine/error.js';
import { type Edit, type Entry, type GameEntry, isEntry } from '../scores/entries.js';
import { Ledger } from '../scores/ledger.js';
import { plural } from '../text/numbers.js';
import { causeOf, FileError, isMissing, withFile, writeToDisk } from './files.js';

const FORMAT = 1;
const ENTRY_START = /(?=\{"format":)/;
/** What decoding makes of bytes that are not UTF-8. In a name it is written as an escape. */
const UNDECODABLE = '\ufffd';

export interface Scores {
  readonly ledger: Ledger;
  /** Set if part of the file could not be read. */
  readonly warning?: string;
}

/** The scores, as a file of entries that only ever grows. Appending needs no lock and can hurt nothing. */
export class ScoreLog {
  readonly file: string;

  constructor(home: string) {
    this.file = path.join(home, 'scores.jsonl');
  }

  /** `beforeEach` sees each entry with the ledger as it stood before it. */
  read(beforeEach?: (entry: Entry, ledger: Ledger) => void): Scores {
    const ledger = new Ledger();
    const damaged: number[] = [];
    const take = (text: string): boolean => {
      const entry = this.parse(text);
      if (!entry) return false;
      beforeEach?.(entry, ledger);
      ledger.apply(entry);
      return true;
    };
    this.lines().forEach((line, index) => {
      if (line === '' || line === '\r' || take(line)) return;
      damaged.push(index + 1);
      // Damage that took a line end with it leaves whole entries beside the wreck.
      for (const piece of line.split(ENTRY_START)) take(piece.slice(0, piece.lastIndexOf('}') + 1));
    });
    if (damaged.length === 0) return { ledger };
    const where = `${plural(damaged.length, 'line')}, from line ${damaged[0]}`;
    return { ledger, warning: `The score file is damaged (${where}); the rest still counts: ${this.file}` };
  }

  /** Appends a result, and returns the scores as they were before it. */
  count(entry: GameEntry): Scores {
    // Reading first keeps this version from writing into a newer one's file.
    const scores = this.read();
    this.append(entry);
    return scores;
  }

  /** Makes the keeper's edit, or throws the objection to it. */
  edit(edit: Edit, at: number): Scores {
    let objection = this.read().ledger.objection(edit);
    if (objection) throw new InputError(objection);
    const ticket = Math.random().toString(36).slice(2, 10);
    this.append({ ...edit, at, ticket });
    // Another program may have got in between the check and the append; the log's order decides.
    const scores = this.read((entry, ledger) => {
      if (entry.type !== 'game' && entry.ticket === ticket) objection = ledger.objection(entry);
    });
    if (objection) throw new InputError(objection);
    return scores;
  }

  private append(entry: Entry): void {
    const json = JSON.stringify({ format: FORMAT, ...entry }).replaceAll(UNDECODABLE, '\\ufffd');
    withFile(this.file, () => {
      fs.mkdirSync(path.dirname(this.file), { recursive: true });
      // The first line end keeps this entry apart from one that was cut off.
      writeToDisk(this.file, 'a', `\n${json}\n`);
    });
  }

  private lines(): string[] {
    try {
      if (!fs.statSync(this.file).isFile()) throw new InputError('it is not an ordinary file');
      return new TextDecoder().decode(fs.readFileSync(this.file)).split('\n');
    } catch (error) {
      if (isMissing(error)) return [];
      throw new FileError(this.file, causeOf(error));
    }
  }

  private parse(text: string): Entry | null {
    let value: { format?: unknown } | null;
    try {
      value = JSON.parse(text);
    } catch {
      return null;
    }
    if (typeof value?.format === 'number' && value.format > FORMAT) {
      throw new FileError(this.file, `format ${value.format} is newer than this Star Duel reads; update it`);
    }
    return value?.format === FORMAT && !text.includes(UNDECODABLE) && isEntry(value) ? value : null;
  }
}
