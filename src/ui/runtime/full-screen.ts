import { constants } from 'node:os';
import { InputDecoder } from './input.js';
import type { Input } from './input-types.js';
import type { WrappedWord } from './painted-areas.js';
import { withFixedColumns } from './wide-text.js';

export interface WindowSize {
  readonly columns: number;
  readonly rows: number;
}

export interface FullScreenEvents {
  input(inputs: readonly Input[]): void;
  /** The window's size or content has changed under the program. */
  repaint(): void;
  /** The screen is given back, and the process ends when this returns. */
  interrupted(): void;
}

const modes = (numbers: readonly number[], on: boolean): string =>
  numbers.map((mode) => `\x1b[?${mode}${on ? 'h' : 'l'}`).join('');

const rewritten = (row: number, line: string): string => `\x1b[${row + 1};1H\x1b[2K${line}`;

const ALTERNATE_SCREEN = 1049;
const BRACKETED_PASTE = 2004;
const SYNCHRONIZED_OUTPUT = 2026;
const CURSOR = 25;
const LINE_WRAP = 7;
/** Clicks, movement, and reports that work past column 223. */
const MOUSE = [1000, 1003, 1006];
/** Every terminal answers this, and after all that it has sent before. */
const ASK_DEVICE_ATTRIBUTES = '\x1b[c';
const ANSWER_WAIT_MS = 2000;

type Ending = 'SIGINT' | 'SIGTERM' | 'SIGHUP' | 'SIGQUIT';
const ENDINGS: readonly Ending[] = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'];

/** Borrows the terminal, and gives it back however the program ends. */
export class FullScreen {
  private active = false;
  private painted: readonly string[] = [];
  private mouseWasUsed = false;
  /** Set while `leave` waits: ends the wait. */
  private finishLeaving: (() => void) | undefined;
  private isMouseReleased = false;

  constructor(
    private readonly usesMouse: boolean,
    private readonly events: FullScreenEvents,
  ) {}

  get size(): WindowSize {
    // A serial line or a bare container reports 0.
    return { columns: process.stdout.columns || 80, rows: process.stdout.rows || 24 };
  }

  open(): void {
    const decoder = new InputDecoder(
      (inputs) => this.receive(inputs),
      () => this.finishLeaving?.(),
    );
    process.on('exit', () => this.close());
    for (const signal of ENDINGS) process.on(signal, () => this.end(signal));
    // A file-size limit should fail one write, not end the game, as Ink's own signal handlers would.
    process.on('SIGXFSZ', () => {});
    process.on('SIGTSTP', this.onStop);
    process.on('SIGCONT', () => this.reopen());
    // A closed window often shows first as the end of the input or a failed write.
    const hangUp = (): void => this.end('SIGHUP');
    process.stdin.on('end', hangUp).on('error', hangUp);
    process.stdout.prependListener('error', hangUp).on('resize', () => this.repaint());
    this.enter();
    process.stdin.setEncoding('utf8').on('data', (chunk: string) => decoder.write(chunk));
  }

  /**
   * Closes once no mouse report can still be on its way, since the shell would take it for typing, and then
   * calls `done`. Meanwhile nothing is painted and no input is passed on.
   */
  leave(done: () => void): void {
    if (this.finishLeaving) return;
    const finish = (): void => {
      this.close();
      done();
    };
    if (this.active && this.mouseWasUsed) {
      const timer = setTimeout(() => this.finishLeaving?.(), ANSWER_WAIT_MS);
      this.finishLeaving = () => {
        clearTimeout(timer);
        this.finishLeaving = () => {};
        finish();
      };
      process.stdout.write(modes(MOUSE.toReversed(), false) + ASK_DEVICE_ATTRIBUTES);
    } else finish();
  }

  close(): void {
    if (!this.active) return;
    this.active = false;
    // Where there is no alternate screen, the board would stay under whatever is printed next.
    const wipe = Array.from({ length: this.size.rows }, (_, row) => rewritten(row, '')).join('');
    process.stdout.write(
      `\x1b[0m${wipe}\x1b[H${modes(this.borrowedModes.toReversed(), false)}${modes([LINE_WRAP, CURSOR], true)}`,
    );
    process.stdin.setRawMode(false);
  }

  releaseMouse(isReleased: boolean): void {
    this.isMouseReleased = isReleased;
    if (this.usesMouse && this.active && !this.finishLeaving) process.stdout.write(modes(MOUSE, !isReleased));
  }

  /** Rewrites the rows that changed, each at its own place, so that nothing can scroll or drift. */
  paint(lines: readonly (string | undefined)[], wrapped?: WrappedWord): void {
    if (!this.active || this.finishLeaving) return;
    const rows = Array.from({ length: this.size.rows }, (_, row) => lines[row] ?? '');
    const changes = rows
      .map((line, row) => (line === this.painted[row] ? '' : rewritten(row, withFixedColumns(line))))
      .join('');
    this.painted = rows;
    // Written again in one go, since a terminal joins only the rows that it has wrapped itself.
    const word = wrapped
      ? `\x1b[${wrapped.row + 1};1H${modes([LINE_WRAP], true)}${wrapped.text}${modes([LINE_WRAP], false)}`
      : '';
    if (changes)
      process.stdout.write(
        modes([SYNCHRONIZED_OUTPUT], true) + changes + word + modes([SYNCHRONIZED_OUTPUT], false),
      );
  }

  private get borrowedModes(): number[] {
    return [ALTERNATE_SCREEN, BRACKETED_PASTE, ...(this.usesMouse && !this.isMouseReleased ? MOUSE : [])];
  }

  private enter(): void {
    // Raw mode first: in the background it stops the process before the shell's screen is touched.
    process.stdin.setRawMode(false).setRawMode(true);
    this.active = true;
    // Where there is no alternate screen, this moves the shell's lines into the scrollback.
    const scroll = '\n'.repeat(this.size.rows);
    process.stdout.write(modes(this.borrowedModes, true) + scroll + modes([LINE_WRAP, CURSOR], false));
  }

  private receive(inputs: readonly Input[]): void {
    if (this.finishLeaving) {
      if (inputs.some((input) => input.kind === 'key' && input.name === 'ctrl-c')) this.end('SIGINT');
      return;
    }
    this.mouseWasUsed ||= inputs.some(
      (input) => 'x' in input || ('name' in input && /^wheel/.test(input.name)),
    );
    const signal = inputs.findIndex((input) => input.kind === 'key' && /^ctrl-[clz]$/.test(input.name));
    this.events.input(signal < 0 ? inputs : inputs.slice(0, signal));
    const key = inputs[signal];
    if (key?.kind !== 'key') return;
    if (key.name === 'ctrl-c') this.leave(() => this.end('SIGINT'));
    else if (key.name === 'ctrl-l') this.repaint();
    // The whole group, as the terminal would do it: under npx the shell is waiting for npm, not for us.
    else if (process.platform !== 'win32') this.suspend(0);
    this.receive(inputs.slice(signal + 1));
  }

  private readonly onStop = (): void => this.suspend(process.pid);

  private suspend(target: number): void {
    this.close();
    process.off('SIGTSTP', this.onStop);
    // Returns on `fg`, or at once where there is no shell to go back to.
    process.kill(target, 'SIGTSTP');
    process.on('SIGTSTP', this.onStop);
    this.reopen();
  }

  private reopen(): void {
    this.close();
    this.enter();
    // A resize while suspended was signalled to the shell; this makes Node measure the window again.
    process.emit('SIGWINCH', 'SIGWINCH');
    this.repaint();
  }

  private repaint(): void {
    this.painted = [];
    this.events.repaint();
  }

  private end(signal: Ending): void {
    this.close();
    this.events.interrupted();
    process.exit(128 + constants.signals[signal]);
  }
}
