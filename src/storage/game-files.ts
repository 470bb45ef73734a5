import { isUtf8 } from 'node:buffer';
import fs from 'node:fs';
import path from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { InputError } from '../core/engine/error.js';
import { leadsTo } from '../core/engine/line-of-play.js';
import type { GameRecord } from '../core/engine/record.js';
import { readRecord } from '../core/notation/read.js';
import { MAX_FILE_BYTES, TOO_LARGE } from '../core/notation/sheet.js';
import { writeRecord } from '../core/notation/write.js';
import { ifPossible, readStart, STANDARD_INPUT, withFile } from './files.js';
import { GuardedFile } from './guarded-file.js';

export function fileExists(file: string): boolean {
  return fs.existsSync(file) && !fs.statSync(file).isDirectory();
}

export function readGameFile(file: string): GameRecord {
  return withFile(file, () => readRecord(readText(file)));
}

let standardInput: Buffer | undefined;

export function readText(file: string): string {
  if (file !== STANDARD_INPUT) return textIn(readStart(file, MAX_FILE_BYTES + 1));
  standardInput ??= readStart(0, MAX_FILE_BYTES + 1);
  return textIn(standardInput);
}

/** UTF-8, or what a byte-order mark says. */
export function textIn(bytes: Buffer): string {
  if (bytes.length > MAX_FILE_BYTES) throw new InputError(TOO_LARGE);
  const text = legacyHookDecode(bytes, 'utf-8');
  if (text.includes('\ufffd') && !isUtf8(bytes)) {
    throw new InputError('the text is not UTF-8; save the file as UTF-8');
  }
  return text;
}

/** The text of a game's file. Every save goes through this, which refuses what would not open as the same game. */
export function textToSave(record: GameRecord): string {
  const text = writeRecord(record);
  if (writeRecord(readRecord(text)) !== text)
    throw new InputError('it would not open again as the same game');
  return text;
}

/** A file that the user named. It is written only while new, empty or holding an earlier state of the game. */
export class OutputFile {
  private readonly target: GuardedFile;
  /** The game that the file held, until it is first written. */
  private found: GameRecord | undefined;

  /** Refuses at once a file that could not be written later. */
  constructor(
    readonly file: string,
    id: string | undefined,
    force: boolean,
  ) {
    this.target = new GuardedFile(file);
    withFile(file, () => {
      this.target.checkWritable();
      if (force || this.target.bytes.length === 0) return;
      this.found = ifPossible(() => readGameFile(path.resolve(file)));
      if (id === undefined || this.found?.id !== id) {
        throw new InputError('it already holds something else; --force overwrites it');
      }
    });
  }

  write(record: GameRecord): void {
    withFile(this.file, () => {
      if (this.found && !includesPlayOf(record, this.found)) {
        throw new InputError('it holds moves that this game lacks; --board opens it, --force overwrites it');
      }
      this.target.replace(textToSave(record));
    });
    this.found = undefined;
  }
}

/** Whether the later game has all that was played in the earlier one, counting the moves that it can redo. */
function includesPlayOf(later: GameRecord, earlier: GameRecord): boolean {
  return leadsTo(earlier, { ...later, moves: [...later.moves, ...(later.undone ?? [])] });
}
