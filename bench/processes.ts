import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pty from '@lydell/node-pty';
import stripAnsi from 'strip-ansi';

export const PROGRAM = 'bin/star-duel.js';
export const BARE_NODE = ['-e', '0'];
export const PROBE = ['--expose-gc', '--require', path.resolve('bench/probe.cjs')];

export const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'star-duel-bench-'));
process.on('exit', () => fs.rmSync(scratch, { recursive: true }));

const PROBE_FILE = path.join(scratch, 'probe.json');
const EMPTY_HOME = path.join(scratch, 'home');
/** Both Ink and the game end each frame with this. */
const FRAME_END = '\x1b[?2026l';
const PATIENCE_MS = 60_000;

export interface Reading {
  readonly peakMb: number;
  readonly heapMb: number;
  readonly timers: number;
}

// Nothing is inherited: a setting such as NODE_EXTRA_CA_CERTS slows `node -e 0` and flatters every ratio.
function environment(home: string): Record<string, string> {
  return { STAR_DUEL_HOME: home, PROBE_FILE, TERM: 'xterm-256color', COLORTERM: 'truecolor' };
}

export function runNode(args: readonly string[], home = EMPTY_HOME): string {
  return execFileSync(process.execPath, args, { env: environment(home), encoding: 'utf8' });
}

/** The milliseconds from start to exit. */
export function timeNode(args: readonly string[], home = EMPTY_HOME): number {
  const startedAt = performance.now();
  runNode(args, home);
  return performance.now() - startedAt;
}

export function peakMemory(args: readonly string[], home = EMPTY_HOME): number {
  runNode([...PROBE, ...args], home);
  return takeReading().peakMb;
}

function takeReading(): Reading {
  const reading = JSON.parse(fs.readFileSync(PROBE_FILE, 'utf8'));
  fs.rmSync(PROBE_FILE);
  return reading;
}

/** A Node program in a pseudo-terminal. */
export class Window {
  bytes = 0;
  private readonly child: pty.IPty;
  private readonly exited: Promise<unknown>;
  /** What has come since the last keys were sent. */
  private output = '';
  private onFrame = (): void => {};

  constructor(args: readonly string[], home = EMPTY_HOME, [cols, rows] = [80, 24]) {
    this.child = pty.spawn(process.execPath, [...args], { cols, rows, env: environment(home) });
    this.exited = new Promise((resolve) => this.child.onExit(resolve));
    let tail = '';
    this.child.onData((data) => {
      this.bytes += data.length;
      this.output += data;
      if ((tail + data).includes(FRAME_END)) this.onFrame();
      tail = (tail + data).slice(1 - FRAME_END.length);
    });
  }

  /** Sends the keys, and gives the milliseconds until a whole frame has come back, with `shown` in it if given. */
  frameAfter(keys: string, shown?: RegExp): Promise<number> {
    return new Promise((resolve, reject) => {
      const giveUp = (): void => reject(new Error(`no ${shown ?? 'frame'} in:\n${stripAnsi(this.output)}`));
      const timer = setTimeout(giveUp, PATIENCE_MS);
      const sentAt = performance.now();
      this.output = '';
      this.onFrame = () => {
        const elapsed = performance.now() - sentAt;
        if (shown && !shown.test(stripAnsi(this.output))) return;
        clearTimeout(timer);
        resolve(elapsed);
      };
      if (keys) this.child.write(keys);
    });
  }

  /** For a program started with `PROBE`. */
  async reading(): Promise<Reading> {
    fs.rmSync(PROBE_FILE, { force: true });
    this.child.kill('SIGUSR2');
    while (!fs.existsSync(PROBE_FILE)) await sleep(10);
    return takeReading();
  }

  async close(): Promise<void> {
    this.child.kill('SIGKILL');
    await this.exited;
  }
}

export async function timeFirstFrame(
  args: readonly string[],
  home = EMPTY_HOME,
  shown?: RegExp,
): Promise<number> {
  const startedAt = performance.now();
  const window = new Window(args, home);
  await window.frameAfter('', shown);
  const elapsed = performance.now() - startedAt;
  await window.close();
  return elapsed;
}
