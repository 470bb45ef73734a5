import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { BARE_NODE, PROGRAM, runNode, scratch, timeFirstFrame, timeNode } from './processes.js';
import { interleaved, report } from './report.js';

const ROUNDS = 31;

/** In a fresh process, as a player meets it: before the compiler has warmed up. */
function timeGeneration(size: number, seed: string): number {
  const script = `const { generateBoard } = await import('./dist/index.js');
    const startedAt = performance.now();
    generateBoard(${size}, '${seed}');
    console.log(performance.now() - startedAt);`;
  return Number(runNode(['--input-type=module', '-e', script]));
}

export async function start(): Promise<void> {
  const file = path.join(scratch, 'board.txt');
  runNode([PROGRAM, 'generate', '--seed', 'bench', '-o', file]);
  const times = await interleaved(ROUNDS, {
    node: () => timeNode(BARE_NODE),
    'first frame of the default game': (round) => timeFirstFrame(['--seed', `bench ${round}`]),
    '--help': () => timeNode([PROGRAM, '--help']),
    show: () => timeNode([PROGRAM, 'show', file]),
    scores: () => timeNode([PROGRAM, 'scores']),
    'making an 8x8 board': (round) => timeGeneration(8, `bench ${round}`),
    'making a 26x26 board': (round) => timeGeneration(26, `bench ${round}`),
  });
  report('node -e 0', times.node, 'ms');
  const against = (what: keyof typeof times, most: number): void =>
    report(what, times[what] / times.node, 'x node', { most }, `${times[what].toFixed(0)} ms`);
  against('first frame of the default game', 10);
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
