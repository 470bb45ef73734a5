import fs from 'node:fs';
import { expect, test } from '@jest/globals';
import { positionAfter } from '../../src/core/engine/record.js';
import { readRecord } from '../../src/core/notation/read.js';
import { dailyPuzzle, numberedPuzzle } from '../../src/core/training/puzzles/collection.js';
import { InProcessSandbox } from '../support/in-process.js';
import { winningMoves } from '../support/puzzles.js';

const answerFor = (date) => winningMoves(dailyPuzzle(date)).join(' ');

test('a daily leaves a result that gives nothing away, and only its own day extends the streak', async () => {
  const box = new InProcessSandbox();
  const solve = async (today, date = today, first = '') => {
    box.setClock(`${today}T12:00:00Z`);
    return (await box.run(date === today ? 'daily' : `daily --date ${date}`, first + answerFor(date))).out;
  };
  expect((await solve('2027-01-31', '2027-01-31', 'hint ')).split('\n').slice(-5)).toEqual([
    'Star Duel daily, Sunday 2027-01-31, very hard',
    '💡⭐',
    'Solved with no wrong moves and 1 hint. Streak: 1 day.',
    'Your turn: star-duel daily --date 2027-01-31',
    '',
  ]);
  expect(await solve('2027-02-01')).toContain('Streak: 2 days.');
  expect(await solve('2027-02-03', '2027-02-02')).toContain('Only a puzzle solved on its own day');
  expect(await solve('2027-02-03')).toContain('Streak: 1 day.');
  expect(await box.scores()).toEqual(await new InProcessSandbox().scores());
});

test('the daily goes by the local date, and leaves nothing until it is solved', async () => {
  const { out } = await new InProcessSandbox().run('daily', '', { TZ: 'Pacific/Kiritimati' });
  expect(out).toContain('Thursday 2026-03-05, tricky');
  expect(out).not.toContain('Solved');
});

test('with no number it opens the next unsolved, and practice writes nothing', async () => {
  const box = new InProcessSandbox();
  const answer = winningMoves(numberedPuzzle(1)).join(' ');
  expect((await box.run('puzzle --practice', answer)).out).toContain('Solved!');
  expect(fs.existsSync(box.home)).toBe(false);
  await box.run('puzzle', answer);
  expect((await box.run('puzzle')).out).toMatch(/^Star Duel. Puzzle 2 of/);
});

test.each([
  ['puzzle 77', numberedPuzzle(77)],
  ['daily --date 2027-05-09', dailyPuzzle('2027-05-09')],
])('%s --print is a game file that stops at the position', async (command, { record }) => {
  const { out } = await new InProcessSandbox().run(`${command} --print`);
  expect(positionAfter(readRecord(out))).toEqual(positionAfter(record));
});

test.each([
  ['puzzle 0', 'there is no puzzle 0'],
  ['puzzle 9999 --print', 'there is no puzzle 9999'],
  ['daily --date 2027-02-30', 'is not a date'],
])('%s is refused', async (command, why) => {
  expect(await new InProcessSandbox().run(command)).toMatchObject({
    status: 1,
    out: '',
    err: expect.stringContaining(why),
  });
});

test('a script that names a puzzle goes on in order, and one that names none is given harder ones', async () => {
  const answers = [1, 2].flatMap((number) => winningMoves(numberedPuzzle(number))).join(' ');
  const [named, unnamed] = await Promise.all(
    ['puzzle 1', 'puzzle'].map((command) => new InProcessSandbox().run(command, answers)),
  );
  expect([named, unnamed].map(({ out }) => out.match(/Puzzle \d+/g).at(-1))).toEqual([
    'Puzzle 3',
    'Puzzle 51',
  ]);
});

test('progress tells in lines of text what has been solved and tried', async () => {
  const box = new InProcessSandbox();
  await box.run('puzzle 1', winningMoves(numberedPuzzle(1)).join(' '));
  await box.run('puzzle 3', 'hint');
  await box.run('daily', answerFor('2026-03-04'));
  const { out } = await box.run('progress');
  expect(out).toContain('Very easy, 1 to 50. Solved cleanly: 1. Tried: 3.');
  expect(out).toContain('Dailies: 1 solved. Streak: 1 day. Best: 1.');
  expect(out).toContain('Level 1: not played. Wanders after one star.');
});
