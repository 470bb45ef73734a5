import fs from 'node:fs';
import path from 'node:path';
import { InputError } from '../core/engine/error.js';
import { MAX_FILE_BYTES } from '../core/notation/sheet.js';
import { FileError, readStart, replaceFile, withFile } from './files.js';

/** A file that is replaced only while it holds what this program last saw in it, or nothing. */
export class GuardedFile {
  /** Empty for a file that is not there. */
  bytes: Buffer;

  /** Absolute, so that it stays the same file if the working folder changes. */
  private readonly file: string;

  constructor(file: string) {
    if (file === '') throw new FileError(file, 'the file name is empty');
    this.file = withFile(file, () => path.resolve(file));
    this.bytes = withFile(file, () => this.read());
  }

  checkWritable(): void {
    fs.accessSync(fs.existsSync(this.file) ? this.file : path.dirname(this.file), fs.constants.W_OK);
  }

  replace(text: string): void {
    this.checkWritable();
    const now = this.read();
    if (now.length > 0 && !now.equals(this.bytes)) {
      throw new InputError('something else has changed the file, so it is left alone');
    }
    replaceFile(this.file, text);
    this.bytes = Buffer.from(text);
  }

  private read(): Buffer {
    const found = fs.statSync(this.file, { throwIfNoEntry: false });
    if (found && !found.isFile()) throw new InputError('it is not an ordinary file');
    return found ? readStart(this.file, MAX_FILE_BYTES + 1) : Buffer.alloc(0);
  }
}
