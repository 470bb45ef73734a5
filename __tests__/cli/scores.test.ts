import { describe, expect, test } from '@jest/globals';
import stringWidth from 'string-width';
import { BLUE_WINS, FIRST_STEPS } from '../support/games.js';
import { InProcessSandbox } from '../support/in-process.js';

const BEST = { 'The Best Ever': 1_000_000 };
const DUEL = '--board first.txt --blue Ada --red Grace';
const sandbox = () => new InProcessSandbox({ 'first.txt': FIRST_STEPS });

describe('a finished game', () => {
  test('counts for its named players, and a burnt one gets 0', async () => {
    const box = sandbox();
    await box.run(DUEL, BLUE_WINS);
    await box.run('--board first.txt --blue grace', 'd1');
    expect((await box.run('scores')).out.split('\n')).toEqual([
      'Rank  Name               Score  Won  Drawn  Lost',
      '      The Best Ever  1,000,000    0      0     0',
      '   1  Ada                    8    1      0     0',
      '   2  Grace                  5    0      0     2',
      '',
    ]);
  });

  test('counts once, with its last ending, whatever copy is played on afterwards', async () => {
    const box = sandbox();
    await box.run(`${DUEL} --save early.txt`, 'b1 d1');
    await box.run('--resume', 'a1 d3 a3 c3 undo d4 c3');
    await box.run('--board early.txt', 'c1');
    expect(await box.scores()).toEqual({ ...BEST, Ada: 9, Grace: 4 });
  });

  test('does not count if it was over when opened, even once undone and resumed', async () => {
    const box = new InProcessSandbox({ 'over.txt': `${FIRST_STEPS}blue: Ada\nmoves: ${BLUE_WINS}` });
    await box.run('--board over.txt', 'undo');
    expect((await box.run('--resume', 'c3')).out).toContain('Ada wins');
    expect(await box.scores()).toEqual(BEST);
  });

  test('does not list the computer', async () => {
    const box = sandbox();
    await box.run('--board first.txt --blue Ada --computer', 'd1');
    expect(await box.scores()).toEqual({ ...BEST, Ada: 0 });
  });
});

describe('editing the board', () => {
  test('add, update, rename and remove', async () => {
    const box = sandbox();
    const edits = [
      ['add', 'Ada', '10'],
      ['update', 'ada', '-3'],
      ['rename', 'ADA', 'Grace'],
      ['remove', 'the best ever'],
    ];
    let said = '';
    for (const edit of edits) said += (await box.run(['scores', ...edit])).out;
    expect(said.trim().split('\n')).toEqual([
      'Ada is number 1, with 10.',
      'Ada is number 1, with 7.',
      'Grace is number 1, with 7.',
      'the best ever is off the board.',
    ]);
    expect(await box.scores()).toEqual({ Grace: 7 });
  });

  test.each([
    [['add', 'the best ever', '1'], 'already on the board'],
    [['update', 'Ada', '1'], 'not on the board'],
    [['rename', 'Ada', 'Grace'], 'not on the board'],
    [['remove', 'Ada'], 'not on the board'],
    [['add', 'Ada', '1.5'], 'not a whole number'],
    [['update', 'The Best Ever', '1000000001'], 'from -1,000,000,000 to 1,000,000,000'],
    [['add', 'A\x1b[2J', '1'], '"A\\u001b[2J" has a control character'],
  ])('%j is refused', async (args, cause) => {
    const box = sandbox();
    expect(await box.run(['scores', ...args])).toMatchObject({
      status: 1,
      out: '',
      err: expect.stringContaining(cause),
    });
    expect(await box.scores()).toEqual(BEST);
  });

  test('any name stays text, and lines up', async () => {
    const box = sandbox();
    const names = ['__proto__', '"Ada", Jr.', 'فَرهاد', '小明', '👩‍👩‍👧‍👦🇮🇷', '{"format":2}', '\ufffd'];
    await Promise.all(names.map((name) => box.run(['scores', 'add', name, '1'])));
    expect(Object.keys(await box.scores()).sort()).toEqual([...names, 'The Best Ever'].sort());
    const lines = (await box.run('scores')).out.trimEnd().split('\n');
    expect(lines.map((line) => stringWidth(line))).toEqual(Array(9).fill(48));
  });
});

describe('Monday', () => {
  test('the game says so, and a change of time zone does not move midnight', async () => {
    const box = sandbox();
    box.setClock('2026-03-02T23:00:00+09:00');
    expect((await box.run(DUEL, BLUE_WINS, { TZ: 'Asia/Tokyo' })).out).toContain('Monday bonus is on');
    const board = async (time, TZ) => {
      box.setClock(time);
      return JSON.parse((await box.run('scores --monday --json', '', { TZ })).out)[0];
    };
    const ada = { name: 'Ada', date: '2026-03-02' };
    expect(await board('2026-03-02T23:59:59+09:00', 'Pacific/Auckland')).toEqual({
      ...ada,
      score: 8,
      bonus: 0,
    });
    expect(await board('2026-03-03T00:00:01+09:00', 'America/Lima')).toEqual({
      ...ada,
      score: 108,
      bonus: 100,
    });
  });

  test.each([
    ['23 hours', '2021-03-22T01:30:00+04:30', '2021-03-22T23:59:59+04:30', '2021-03-23T00:00:01+04:30'],
    ['25 hours', '2015-09-21T00:30:00+04:30', '2015-09-21T23:59:59+03:30', '2015-09-22T00:00:01+03:30'],
  ])('one that daylight saving makes %s long ends at its midnight', async (_, played, before, past) => {
    const box = sandbox();
    box.env.TZ = 'Asia/Tehran';
    box.setClock(played);
    await box.run(DUEL, BLUE_WINS);
    box.setClock(before);
    expect((await box.scores()).Ada).toBe(8);
    box.setClock(past);
    expect((await box.scores()).Ada).toBe(108);
  });

  test('before the first there is no board', async () => {
    const box = sandbox();
    expect((await box.run(DUEL, BLUE_WINS)).out).not.toContain('Monday');
    expect(await box.scores('--monday')).toEqual({});
    expect((await box.run('scores --monday')).out).toContain('Nobody has played on a Monday yet');
  });
});

test('the legend stands above the ranks even when passed, and the JSON stays highest first', async () => {
  const box = sandbox();
  expect((await box.run('scores add Ada 2000000')).out).toBe('Ada is number 1, with 2,000,000.\n');
  expect((await box.run('scores add Grace 1')).out).toBe('Grace is number 2, with 1.\n');
  const { out } = await box.run(['scores', 'update', 'the best ever', '1']);
  expect(out).toBe('The Best Ever is the legend, with 1,000,001.\n');
  expect((await box.run('scores')).out).toMatch(/\n +The Best Ever.*\n +1 +Ada.*\n +2 +Grace/);
  expect(Object.keys(await box.scores())).toEqual(['Ada', 'The Best Ever', 'Grace']);
});

test('someone who plays as the legend is told no place, and takes none from the other', async () => {
  const args = ['--board', 'first.txt', '--blue', 'Ada', '--red', 'The Best Ever'];
  const { out } = await sandbox().run(args, 'resign blue');
  expect(out.match(/.* is number \w+/g)).toEqual(['Ada is number 1']);
});
