import fs from 'node:fs';
import path from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { InputError } from '../engine/error.js';

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | null)?.code;
}

export function isMissing(error: unknown): boolean {
  return errorCode(error) === 'ENOENT' || errorCode(error) === 'ENOTDIR';
}

/** What went wrong, without the system call and the path that Node puts in its messages. */
export function causeOf(error: unknown): string {
  if (error instanceof FileError) return error.fault;
  if (errorCode(error) === 'EISDIR') return 'it is a folder, not a file';
  const { errno = 0, message = String(error) } = Object(error) as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

export class FileError extends InputError {
  constructor(
    readonly file: string,
    readonly fault: string,
  ) {
    super(`${file}: ${fault}`);
  }
}

/** Runs `work`, and puts the file's name on whatever goes wrong. */
export function withFile<T>(file: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw new FileError(file, causeOf(error));
  }
}

/** At most `limit` bytes, so that a huge file or an endless pipe costs no more than a small one. */
export function readStart(file: string, limit: number): Buffer {
  const bytes = Buffer.allocUnsafe(limit);
  return using(file, 'r', (descriptor) => {
    let length = 0;
    for (let read = 1; read > 0 && length < limit; length += read) {
      read = fs.readSync(descriptor, bytes, length, limit - length, null);
    }
    return bytes.subarray(0, length);
  });
}

/** Leaves the old content or the new, never a part, whether the disk fills or the program is killed. */
export function replaceFile(file: string, text: string): void {
  // A link's target may not exist yet.
  if (fs.lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink()) fs.appendFileSync(file, '');
  const old = fs.statSync(file, { throwIfNoEntry: false });
  const target = old ? fs.realpathSync(file) : file;
  const draft = path.join(path.dirname(target), `.star-duel-${process.pid}.tmp`);
  try {
    writeToDisk(draft, 'w', text);
    if (old) fs.chmodSync(draft, old.mode);
    fs.renameSync(draft, target);
  } catch (error) {
    if (fs.existsSync(draft)) fs.rmSync(draft);
    throw error;
  }
}

export function writeToDisk(file: string, flags: 'w' | 'a', text: string): void {
  using(file, flags, (descriptor) => {
    fs.writeFileSync(descriptor, text);
    fs.fsyncSync(descriptor);
  });
}

function using<T>(file: string, flags: string, work: (descriptor: number) => T): T {
  const descriptor = fs.openSync(file, flags);
  try {
    return work(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}
