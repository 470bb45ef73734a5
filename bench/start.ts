import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { otherProgram } from './options.js';
import { BARE_NODE, PROGRAM, runNode, scratch, timeFirstFrame, timeNode } from './processes.js';
import { interleaved, report, type Target } from './report.js';

const ROUNDS = 31;
const BARE_APP = 'node_modules/.cache/bench/bare-app.js';

/** In a fresh process, as a player meets it: before the compiler has warmed up. */
function timeGeneration(size: number, seed: string): number {
  const script = `const { generateBoard } = await import('./dist/index.js');
    const startedAt = performance.now();
    generateBoard(${size}, '${seed}');
    console.log(performance.now() - startedAt);`;
  return Number(runNode(['--input-type=module', '-e', script]));
}

async function firstFrame(): Promise<void> {
  const timeGame = (program: string, round: number) => timeFirstFrame([program, '--seed', `bench ${round}`]);
  const times = await interleaved(ROUNDS, {
    game: (round) => timeGame(PROGRAM, round),
    bare: () => timeFirstFrame([BARE_APP]),
    other: (round) => (otherProgram ? timeGame(otherProgram, round) : 0),
  });
  const against = (yardstick: number, unit: string, target?: Target): void => {
    const detail = `${times.game.toFixed(0)} ms against ${yardstick.toFixed(0)} ms`;
    report('first frame of the default game', times.game / yardstick, unit, target, detail);
  };
  against(times.bare, 'x bare', { most: 1.8 });
  if (otherProgram) against(times.other, 'x other');
}

export async function start(): Promise<void> {
  await firstFrame();
  const file = path.join(scratch, 'board.txt');
  runNode([PROGRAM, 'generate', '--seed', 'bench', '-o', file]);
  const times = await interleaved(ROUNDS, {
    node: () => timeNode(BARE_NODE),
    '--help': () => timeNode([PROGRAM, '--help']),
    show: () => timeNode([PROGRAM, 'show', file]),
    scores: () => timeNode([PROGRAM, 'scores']),
    'making an 8x8 board': (round) => timeGeneration(8, `bench ${round}`),
    'making a 26x26 board': (round) => timeGeneration(26, `bench ${round}`),
  });
  report('node -e 0', times.node, 'ms');
  const against = (what: keyof typeof times, most: number): void =>
    report(what, times[what] / times.node, 'x node', { most }, `${times[what].toFixed(0)} ms`);
  against('--help', 4);
  against('show', 4);
  against('scores', 4);
  against('making an 8x8 board', 2);
  against('making a 26x26 board', 10);

  const packed = execFileSync('npm', ['pack', '--dry-run', '--json', '--ignore-scripts'], {
    encoding: 'utf8',
  });
  report('installed size', Number(/"unpackedSize": (\d+)/.exec(packed)?.[1]) / 1e6, 'MB', { most: 2 });
}
