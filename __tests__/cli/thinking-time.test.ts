import { afterEach, describe, expect, jest, test } from '@jest/globals';
import { hintFor } from '../../src/core/computer/hint.js';
import { advise } from '../../src/core/computer/levels.js';
import { HARD } from '../../src/core/engine/levels.js';
import { FIRST_STEPS, positionOf } from '../support/games.js';
import { Sandbox } from '../support/program.js';

/** A millisecond passes at each look at the clock, so that any machine gets equally far in a given time. */
const COUNTING_CLOCK = `let now = 0;
  performance.now = () => ++now;
  process.on('exit', () => require('node:fs').writeFileSync('elapsed', String(now)));`;

function sandbox(files) {
  const box = new Sandbox(files);
  box.preload(COUNTING_CLOCK);
  return box;
}

afterEach(() => void jest.restoreAllMocks());

test("hint --level hard gives that level's own move, and with no level the hint's", async () => {
  const grid = 'B . . . . .\n. # -15 4 . #\n. 3 1 -5 # 4\n. 3 . 4 5 2\n. 3 4 4 . .\n. . . # . R';
  let now = 0;
  jest.spyOn(performance, 'now').mockImplementation(() => ++now);
  const own = advise(positionOf(grid), HARD, { milliseconds: 30 });
  const hinted = hintFor(positionOf(grid), { milliseconds: 30 });
  jest.restoreAllMocks();
  expect(own.move).not.toBe(hinted.move);

  const box = sandbox({ 'board.txt': grid });
  const moveWith = async (level) =>
    JSON.parse((await box.run(`hint board.txt --json --time 30 ${level}`)).out).move;
  expect([await moveWith('--level hard'), await moveWith('')]).toEqual([own.move, hinted.move]);
});

describe('solve --time', () => {
  test('bounds the verdict and the proof together', async () => {
    const box = sandbox();
    await box.run('generate --size 26 --seed 1 -o large.txt');
    const { out, status } = await box.run('solve large.txt --time 90');
    expect([status, out]).toEqual([0, expect.stringContaining('Not solved')]);
    expect(out).not.toContain('Ordinary players');
    expect(Number(box.read('elapsed'))).toBeLessThan(100);
  });

  test('gives the verdict as far as it has got', async () => {
    const box = sandbox({ 'first.txt': FIRST_STEPS });
    const gamesIn = async (time) =>
      /of (\d+) games/.exec((await box.run(`solve first.txt --time ${time}`)).out)?.[1];
    expect([await gamesIn(2400), await gamesIn(60_000)]).toEqual(['20', '100']);
  });
});
