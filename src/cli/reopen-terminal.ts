import fs from 'node:fs';
import tty from 'node:tty';
import { ifPossible } from '../storage/files.js';

/** A new descriptor for the keyboard, whatever standard input is. Undefined if the program has no terminal. */
export function openTerminal(): number | undefined {
  return ifPossible(() => fs.openSync(process.platform === 'win32' ? '\\\\.\\CONIN$' : '/dev/tty', 'r+'));
}

/** After a file has used up standard input, makes `process.stdin` the terminal, if the output goes to one. */
export function takeKeyboard(): void {
  if (tty.isatty(0) || !process.stdout.isTTY) return;
  const descriptor = openTerminal();
  if (descriptor === undefined || !tty.isatty(descriptor)) return;
  Object.defineProperty(process, 'stdin', { value: new tty.ReadStream(descriptor), configurable: true });
}
