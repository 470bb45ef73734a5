import { setTimeout as sleep } from 'node:timers/promises';
import { otherProgram } from './options.js';
import { BARE_NODE, PROBE, PROGRAM, peakMemory, Window } from './processes.js';
import { interleaved, report, type Target } from './report.js';

const RIGHT = '\x1b[C';
const LEFT = '\x1b[D';
const DOWN = '\x1b[B';
const UP = '\x1b[A';
const BARE_GRID = 'node_modules/.cache/bench/bare-grid.js';
/** Longer than Ink holds a frame back, so that the bare grid is never throttled. */
const KEY_GAP_MS = 20;
/** The squares in view at 80x24, across and down, and the rows that each takes. */
const AREAS = { 8: ['8', '8', '2'], 26: ['15', '15', '1'] };
/** The boards and windows in which another build is timed too. */
const COMPARED: [string, [number, number]][] = [
  ['8', [80, 24]],
  ['26', [80, 24]],
  ['8', [200, 50]],
];

export async function keys(): Promise<void> {
  const game = (size: string, window?: [number, number], program = PROGRAM): Window =>
    new Window([program, '--size', size, '--seed', 'bench'], undefined, window);
  for (const [size, area] of Object.entries(AREAS)) {
    await keyToFrame(`${size}x${size}`, game(size), new Window([BARE_GRID, ...area]), 'x bare', { most: 2 });
  }
  for (const size of Object.keys(AREAS)) {
    await keyToFrame(`${size}x${size} at 200x50`, game(size, [200, 50]), game(size), 'x 80x24', { most: 3 });
  }
  if (otherProgram) {
    for (const [size, window] of COMPARED) {
      const [ours, theirs] = [PROGRAM, otherProgram].map((program) => game(size, window, program));
      await keyToFrame(`${size}x${size} at ${window.join('x')}`, ours, theirs, 'x other', { most: 1.05 });
    }
  }
  await longUse();
}

async function keyToFrame(
  what: string,
  game: Window,
  yardstick: Window,
  unit: string,
  target?: Target,
): Promise<void> {
  await Promise.all([game.frameAfter(''), yardstick.frameAfter('')]);
  await sleep(200);
  const press = (window: Window) => async (round: number) => {
    await sleep(KEY_GAP_MS);
    return window.frameAfter(round % 6 < 3 ? RIGHT : LEFT);
  };
  const times = await interleaved(201, { game: press(game), yardstick: press(yardstick) });
  const detail = `${times.game.toFixed(1)} ms against ${times.yardstick.toFixed(1)} ms`;
  report(`key press to frame, ${what}`, times.game / times.yardstick, unit, target, detail);
  await Promise.all([game.close(), yardstick.close()]);
}

async function longUse(): Promise<void> {
  const game = new Window([...PROBE, PROGRAM, '--board', 'vault']);
  await game.frameAfter('');
  // Round a part of the board, then a move and its undoing: each key changes the frame.
  const round = [RIGHT, RIGHT, DOWN, DOWN, LEFT, LEFT, UP, UP, DOWN, '\r', 'u'];
  let pressed = 0;
  const pressUpTo = async (total: number): Promise<void> => {
    for (; pressed < total; pressed++) await game.frameAfter(round[pressed % round.length]);
    await sleep(500);
  };
  await pressUpTo(2000);
  const early = await game.reading();
  await pressUpTo(10_000);
  const late = await game.reading();
  const { bytes } = game;
  await sleep(3000);
  report('output in 3 s of waiting', game.bytes - bytes, 'bytes', { most: 0 });
  report('timers while waiting', late.timers, '', { most: 0 });
  await game.close();

  const node = peakMemory(BARE_NODE);
  const detail = `${late.peakMb.toFixed(0)} MB against ${node.toFixed(0)} MB`;
  report('peak memory over 10,000 keys', late.peakMb / node, 'x node', { most: 5 }, detail);
  report('peak memory, 10,000 keys against 2,000', late.peakMb / early.peakMb, 'x', { most: 1.1 });
  report('live heap, 10,000 keys against 2,000', late.heapMb / early.heapMb, 'x', { most: 1.1 });
}
