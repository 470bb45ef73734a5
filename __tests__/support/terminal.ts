import { afterEach } from '@jest/globals';
import pty from '@lydell/node-pty';
import xterm from '@xterm/headless';
import { PROGRAM } from './program.js';
import { mouseReport } from './screen-text.js';

export const KEYS = { up: '\x1b[A', down: '\x1b[B', right: '\x1b[C', left: '\x1b[D', escape: '\x1b' };
const PATIENCE_MS = 120_000;

const running = new Set();
afterEach(() => {
  for (const terminal of running) terminal.child.kill('SIGKILL');
  running.clear();
});

/** Polls for something that raises no event. */
export async function eventually(condition, describe = () => String(condition)) {
  const deadline = Date.now() + PATIENCE_MS;
  while (!condition()) {
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${describe()}`);
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
}

/**
 * A program in a real pseudo-terminal, seen through a real terminal emulator. Only for a `posixTest`: the
 * console of Windows rewrites what passes through it.
 */
export class Terminal {
  raw = '';
  /** Whether the program's questions to the terminal are answered. */
  answers = true;

  constructor(sandbox, command, args, { columns = 80, rows = 24, env = {} } = {}) {
    this.emulator = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
    this.child = pty.spawn(command, args, {
      name: env.TERM ?? sandbox.env.TERM,
      cols: columns,
      rows,
      cwd: sandbox.folder,
      env: { ...sandbox.env, ...env },
    });
    running.add(this);
    this.emulator.onData((answer) => this.answers && this.child.write(answer));
    this.child.onData((data) => {
      this.emulator.write(data, () => {
        this.raw += data;
      });
    });
    this.exited = new Promise((resolve) =>
      this.child.onExit(({ exitCode }) => {
        running.delete(this);
        this.emulator.write('', () => resolve(exitCode));
      }),
    );
  }

  static program(sandbox, args, options) {
    return new Terminal(sandbox, process.execPath, [PROGRAM, ...args.split(' ').filter(Boolean)], options);
  }

  /** The game, once it has drawn its first frame. */
  static async game(sandbox, args, options) {
    const terminal = Terminal.program(sandbox, args, options);
    await terminal.sees('Star Duel');
    return terminal;
  }

  /** An interactive shell, in which `star-duel` is the built program. */
  static async shell(sandbox) {
    const terminal = new Terminal(sandbox, 'bash', ['--norc', '--noprofile', '--noediting'], {
      env: { PS1: 'ready> ' },
    });
    await terminal.type(`alias star-duel='"${process.execPath}" "${PROGRAM}"'; echo set$?\r`, 'set0');
    return terminal;
  }

  /** With the scrollback, on the main screen. */
  get lines() {
    const { active } = this.emulator.buffer;
    return Array.from({ length: active.length }, (_, row) =>
      active.getLine(row).translateToString(true, 0, this.emulator.cols).trimEnd(),
    );
  }

  get text() {
    return this.lines.join('\n');
  }

  get state() {
    const { buffer, modes } = this.emulator;
    return {
      screen: buffer.active.type,
      mouse: modes.mouseTrackingMode,
      paste: modes.bracketedPasteMode,
      wraps: modes.wraparoundMode,
      cursor: this.raw.lastIndexOf('\x1b[?25l') <= this.raw.lastIndexOf('\x1b[?25h'),
    };
  }

  /** Waits for a text or pattern, in a frame that is complete. */
  sees(wanted) {
    const isDrawing = () => this.raw.lastIndexOf('\x1b[?2026h') > this.raw.lastIndexOf('\x1b[?2026l');
    const isShown = () => (typeof wanted === 'string' ? this.text.includes(wanted) : wanted.test(this.text));
    return eventually(
      () => !isDrawing() && isShown(),
      () => `${wanted} in:\n${this.text}`,
    );
  }

  async type(keys, wanted) {
    this.child.write(keys);
    if (wanted) await this.sees(wanted);
  }

  report(target, button) {
    return mouseReport(this.lines, target, button);
  }

  click(target, wanted) {
    return this.type(this.report(target), wanted);
  }

  /** Waits until the last row has been drawn anew. */
  resize(columns, rows) {
    const from = this.raw.length;
    this.emulator.resize(columns, rows);
    this.child.resize(columns, rows);
    return eventually(() => this.raw.includes(`\x1b[${rows};1H`, from) && this.raw.endsWith('\x1b[?2026l'));
  }
}
