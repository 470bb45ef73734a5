import fs from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { BLUE_WINS, FIRST_STEPS } from '../support/games.js';
import { InProcessSandbox } from '../support/in-process.js';
import { posixTest } from '../support/posix.js';

const sandbox = (files) => new InProcessSandbox({ 'first.txt': FIRST_STEPS, ...files });
const movesSaved = (box) =>
  box
    .savedGames()
    .map((text) => /^moves: (.*)/m.exec(text)[1])
    .sort();

test('a game is saved from its first move, to a file of its own', async () => {
  const box = sandbox();
  await box.run('--board first.txt');
  expect(fs.existsSync(box.home)).toBe(false);
  await box.run('--board first.txt --blue Ada', 'a3');
  const { out } = await box.run('--board first.txt', BLUE_WINS);
  expect(out).toContain('An unfinished game is waiting (Ada v Red, 1 move)');
  expect(movesSaved(box)).toEqual(['a3', BLUE_WINS]);
  expect(box.read('first.txt')).toBe(FIRST_STEPS);
  expect((await box.run('games')).out).toMatch(
    /^.*Blue 8, Red 5 +6 moves +Blue wins +\S+\.txt\n.*Ada 5, Red 0 +1 move +unfinished +\S+\.txt\n$/,
  );
});

test('--resume brings back the names, the opponent, the rules and the undo history', async () => {
  const box = sandbox();
  const first = await box.run('--board first.txt --blue Ada --computer easy --stall-limit 9', 'b1 undo');
  const reply = /Computer moves.*/.exec(first.out)[0];
  const { out } = await box.run('--resume', 'redo rules undo');
  expect(out).toMatch(/Ada v Computer.*Ada moves a1 to b1.*after 9 turns.*Took back a1 to b1 and d4/s);
  expect(out).toContain(reply);
  expect(box.savedGames()).toEqual([expect.stringContaining('computer: 3')]);
});

test('--resume passes over a damaged or newer game, and leaves it alone', async () => {
  const box = sandbox();
  await box.run('--board first.txt', 'a3');
  box.write('data/games/game-new.txt', `format: 3\n${FIRST_STEPS}`);
  box.write('data/index/9999999999999.unfinished.game-new.txt', '');
  const { out, err } = await box.run('--resume', 'd1');
  expect([out, err]).toEqual([
    expect.stringContaining('Blue 5, Red 4'),
    expect.stringMatching(/newer.*game-new/),
  ]);
  expect(box.read('data/games/game-new.txt')).toBe(`format: 3\n${FIRST_STEPS}`);
});

test('the index has one entry for a game, which names its current file', async () => {
  const box = sandbox();
  const entries = () => fs.readdirSync(box.path('data/index')).map((name) => name.replace(/^\d+\./, ''));
  await box.run('--board first.txt', 'b1');
  const [first] = fs.readdirSync(box.path('data/games'));
  const second = first.replace('.txt', '-2.txt');
  await box.run(`--board data/games/${first}`, 'd1');
  expect(entries()).toEqual([`unfinished.${second}`]);
  await box.run('--resume', 'a1 d3 a3 c3');
  expect(entries()).toEqual([`finished.${second}`]);
});

test.each(['the whole index', 'its entry'])('an unfinished game is found without %s', async (lost) => {
  const box = sandbox();
  await box.run('--board first.txt', 'a3');
  fs.rmSync(box.path('data/index'), { recursive: true });
  if (lost === 'its entry') fs.mkdirSync(box.path('data/index'));
  await box.run('--board first.txt', BLUE_WINS);
  expect((await box.run('--resume')).out).toContain('Blue 5, Red 0');
});

test('an older copy of a game does not replace the later moves', async () => {
  const box = sandbox();
  await box.run('--board first.txt --save early.txt', 'b1');
  await box.run('--resume', 'd1 a1');
  await box.run('--board early.txt', 'a4');
  expect(movesSaved(box)).toEqual(['b1 a4', 'b1 d1 a1']);
});

test('a finished game is kept when its copy is played on', async () => {
  const box = sandbox();
  await box.run('--board first.txt --blue Ada --save copy.txt', BLUE_WINS);
  const [stored] = box.savedGames();
  await box.run('--board copy.txt', 'undo undo a4');
  expect([box.savedGames().length, box.savedGames().includes(stored)]).toEqual([2, true]);
});

test('--board does not write even to a file in the data folder', async () => {
  const box = sandbox();
  await box.run('--board first.txt', 'b1');
  const [name] = fs.readdirSync(box.path('data/games'));
  await box.run(`--board data/games/${name}`, 'd1');
  expect(movesSaved(box)).toEqual(['b1', 'b1 d1']);
  expect((await box.run('games')).out).toMatch(/2 moves +unfinished .*\n.*1 move +unfinished \(older copy\)/);
});

posixTest.each([
  ['--board first.txt', /--board sd1-\w+$/],
  ['--board lesson', /--board lesson$/],
  ['--size 4 --seed 2', /--size 4 --seed 2$/],
])('after a resume, the command left in the shell starts %s anew', async (args, command) => {
  const box = sandbox();
  const { out: first } = await box.run(`${args} --computer-side blue --computer easy`);
  const [, again] = /again: (.*)/.exec((await box.run('--resume')).out);
  expect(again).toMatch(command);
  expect((await box.shell(again)).out).toContain(first.split('\n').slice(2, 7).join('\n'));
});

test("an id from someone's file cannot lead out of the data folder", async () => {
  const box = sandbox({ 'odd.txt': `id: ../../../out\n${FIRST_STEPS}` });
  await box.run('--board odd.txt', 'a3');
  expect(box.savedGames()).toEqual([expect.stringContaining('id: ../../../out')]);
});

test('--practice leaves no trace', async () => {
  const box = sandbox();
  expect((await box.run('--board first.txt --blue Ada --practice', BLUE_WINS)).out).toContain('Ada wins');
  expect(fs.readdirSync(box.folder)).toEqual(['first.txt']);
});

describe('--save and -o', () => {
  test.each(['generate -o first.txt', '--save first.txt', '--board first.txt --save first.txt'])(
    '%s destroys nothing unless forced',
    async (args) => {
      const box = sandbox();
      expect(await box.run(args, 'b1')).toMatchObject({ status: 1, err: expect.stringContaining('--force') });
      expect(box.read('first.txt')).toBe(FIRST_STEPS);
      await box.run(`${args} --force${args.includes('--board') ? '' : ' --seed 4821'}`, 'b1');
      expect(box.read('first.txt')).toMatch(/^format: 2/);
    },
  );

  test('--save takes an empty file, then the same game, and no later one', async () => {
    const box = sandbox({ 'copy.txt': '' });
    await box.run('--board first.txt --save copy.txt', 'a3');
    await box.run('--board copy.txt --save copy.txt', 'd1 rematch b1');
    expect(box.read('copy.txt')).toMatch(/^moves: a3 d1\n$/m);
    expect(movesSaved(box)).toEqual(['a3 d1', 'b1']);
  });

  test('--save writes a game that has moves at once, and is part of the way back', async () => {
    const box = sandbox();
    await box.run('--board first.txt', 'a3');
    expect((await box.run('--resume --save copy.txt')).out).toContain('star-duel --resume --save copy.txt');
    expect(box.read('copy.txt')).toContain('moves: a3');
  });

  posixTest.each([{ 'real.txt': '' }, {}])('a link stays a link, beside %j', async (files) => {
    const box = sandbox(files);
    fs.symlinkSync('real.txt', box.path('link.txt'));
    await box.run('generate --seed 1 -o link.txt');
    expect(box.read('real.txt')).toContain('seed: 1');
  });
});
