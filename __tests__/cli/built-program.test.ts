import { expect, test } from '@jest/globals';
import { createProgram } from '../../src/cli/program.js';
import { BLUE_WINS, FIRST_STEPS } from '../support/games.js';
import { InProcessSandbox } from '../support/in-process.js';
import { Sandbox } from '../support/program.js';

/** In order, since the later ones read what the first has saved. */
const RUNS = [
  ['--board game.txt --blue Ada --red Grace', BLUE_WINS],
  ['learn 1', 'hint'],
  ['puzzle 2 --print'],
  ['daily'],
  ['progress --json'],
  ['boards'],
  ['edit a/b/c.txt'],
  ['generate --size 4 --seed 1'],
  ['show game.txt missing.txt'],
  ['share --anonymous'],
  ['solve game.txt'],
  ['games'],
  ['replay'],
  ['review'],
  ['hint game.txt --level 6'],
  ['scores'],
  ['help scores'],
  ['--size 3'],
];

test('the built program answers every command as the source does in the tests that start no process', async () => {
  expect(RUNS.map(([args]) => args.split(' ')[0])).toEqual(
    expect.arrayContaining(createProgram().commands.map((command) => command.name())),
  );
  const boxes = [Sandbox, InProcessSandbox].map(
    (Kind) => new Kind({ 'game.txt': `id: one\n${FIRST_STEPS}` }),
  );
  for (const [args, input] of RUNS) {
    const [built, source] = await Promise.all(
      boxes.map(async (box) => JSON.stringify(await box.run(args, input), ['out', 'err', 'status'], 1)),
    );
    expect([args, built.replaceAll(/case-\w+/g, '')]).toEqual([args, source.replaceAll(/case-\w+/g, '')]);
  }
});
