import fs from 'node:fs';
import tty from 'node:tty';

/** After a file has used up standard input, puts the terminal in its place, if someone is watching one. */
export function takeKeyboard(): void {
  if (tty.isatty(0) || !process.stdout.isTTY) return;
  try {
    const descriptor = fs.openSync(process.platform === 'win32' ? '\\\\.\\CONIN$' : '/dev/tty', 'r+');
    Object.defineProperty(process, 'stdin', { value: new tty.ReadStream(descriptor), configurable: true });
  } catch {
    // With no terminal of its own, the program goes on as it does in a pipe.
  }
}
