import fs from 'node:fs';
import path from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { InputError } from '../core/engine/error.js';

function errorCode(error: unknown): string | undefined {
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

/** Undefined if `work` fails, for a failure that does no harm or is reported elsewhere. */
export function ifPossible<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** The name that stands for standard input. */
export const STANDARD_INPUT = '-';

/** At most `limit` bytes, so that a huge file or an endless pipe costs no more than a small one. */
export function readStart(file: string | number, limit: number): Buffer {
  if (typeof file === 'string') return using(file, 'r', (descriptor) => readStart(descriptor, limit));
  const bytes = Buffer.allocUnsafe(limit);
  let length = 0;
  for (let read = 1; read > 0 && length < limit; length += read) {
    // Another program may have left a pipe or a terminal in non-blocking mode.
    read = retrying(['EAGAIN'], Infinity, () => fs.readSync(file, bytes, length, limit - length, null));
  }
  return bytes.subarray(0, length);
}

/** The names in a folder; none if it is not there. */
export function namesIn(folder: string): string[] {
  try {
    return fs.readdirSync(folder);
  } catch (error) {
    if (isMissing(error)) return [];
    throw new FileError(folder, causeOf(error));
  }
}

/** A file that cannot be looked at counts as the oldest. */
export function timeOf(file: string): number {
  return ifPossible(() => fs.statSync(file).mtimeMs) ?? 0;
}

/** A text that changes whenever the file does; empty while it cannot be looked at. */
export function stateOf(file: string): string {
  const found = ifPossible(() => fs.statSync(file));
  return found ? [found.ino, found.size, found.mtimeMs].join() : '';
}

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}

/** On Windows a virus scanner or an indexer holds a new file for a moment. */
const HELD = ['EPERM', 'EACCES', 'EBUSY'];
const RENAME_TRIES = 50;
const RETRY_MS = 20;

/**
 * Leaves the old content or the new, never a part, whether the disk fills or the program is killed.
 * `atomically` and `write-file-atomic` do not: when the disk takes only part of the text, they rename that part into place.
 */
export function replaceFile(file: string, text: string): void {
  // A link's target may not exist yet.
  if (fs.lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink()) fs.appendFileSync(file, '');
  const old = fs.statSync(file, { throwIfNoEntry: false });
  const target = old ? fs.realpathSync(file) : file;
  const temporary = path.join(path.dirname(target), `.star-duel-${process.pid}.tmp`);
  try {
    writeToDisk(temporary, 'w', text);
    if (old) fs.chmodSync(temporary, old.mode);
    retrying(process.platform === 'win32' ? HELD : [], RENAME_TRIES, () => fs.renameSync(temporary, target));
  } catch (error) {
    if (fs.existsSync(temporary)) fs.rmSync(temporary);
    throw error;
  }
  sweep(path.dirname(target));
}

const swept = new Set<string>();

/** Removes what killed programs were writing, once in a run. */
function sweep(folder: string): void {
  if (swept.has(folder)) return;
  swept.add(folder);
  for (const name of ifPossible(() => namesIn(folder)) ?? []) {
    const pid = /^\.star-duel-(\d+)\.tmp$/.exec(name)?.[1];
    // It may be another user's.
    if (pid && !isRunning(Number(pid))) ifPossible(() => fs.rmSync(path.join(folder, name)));
  }
}

function retrying<T>(codes: readonly string[], tries: number, work: () => T): T {
  for (let tried = 1; ; tried++) {
    try {
      return work();
    } catch (error) {
      if (tried >= tries || !codes.includes(errorCode(error) ?? '')) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
    }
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
