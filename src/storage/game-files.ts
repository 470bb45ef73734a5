import fs from 'node:fs';
import path from 'node:path';
import { InputError } from '../engine/error.js';
import { readRecord, TOO_LARGE } from '../notation/read.js';
import { type GameRecord, MAX_FILE_BYTES } from '../notation/record.js';
import { writeRecord } from '../notation/write.js';
import { errorCode, readStart, replaceFile, withFile } from './files.js';

export function fileExists(file: string): boolean {
  return fs.existsSync(file) && !fs.statSync(file).isDirectory();
}

export function readGameFile(file: string): GameRecord {
  return withFile(file, () => readRecord(readText(file)));
}

function readText(file: string): string {
  const bytes = readStart(file, MAX_FILE_BYTES + 1);
  if (bytes.length > MAX_FILE_BYTES) throw new InputError(TOO_LARGE);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch (error) {
    if (errorCode(error) !== 'ERR_ENCODING_INVALID_ENCODED_DATA') throw error;
    throw new InputError('the text is not UTF-8; save the file as UTF-8');
  }
}

/** The game in the file; null if it holds none. */
export function peekGameFile(file: string): GameRecord | null {
  try {
    return readGameFile(file);
  } catch {
    return null;
  }
}

/** Whether the file holds exactly this text. */
export function holdsText(file: string, text: string): boolean {
  const bytes = Buffer.from(text);
  return readStart(file, bytes.length + 1).equals(bytes);
}

/** A file that the user named. It is written only while new, empty or holding the same game. */
export class OutputFile {
  private written: string | undefined;

  /** Refuses at once a file that could not be written later. */
  constructor(
    readonly file: string,
    id: string | undefined,
    private force: boolean,
  ) {
    withFile(file, () => this.check(id));
  }

  write(record: GameRecord): void {
    const text = writeRecord(record);
    withFile(this.file, () => {
      this.check(record.id);
      replaceFile(this.file, text);
    });
    this.written = text;
    // Force was given for what the file held then, not for what someone puts there later.
    this.force = false;
  }

  private check(id: string | undefined): void {
    if (this.file === '') throw new InputError('the file name is empty');
    const found = fs.statSync(this.file, { throwIfNoEntry: false });
    fs.accessSync(found ? this.file : path.dirname(this.file), fs.constants.W_OK);
    if (!found) return;
    if (!found.isFile()) throw new InputError('it is not an ordinary file');
    if (this.force || found.size === 0 || (this.written && holdsText(this.file, this.written))) return;
    if (id === undefined || peekGameFile(this.file)?.id !== id) {
      throw new InputError('it already holds something else; --force overwrites it');
    }
  }
}
