import fs from 'node:fs';
import { beforeEach, expect, jest, test } from '@jest/globals';
import { Drawn, ESC, RIGHT, TAB } from '../support/app.js';
import { gameOf } from '../support/games.js';
import { faceOf } from '../support/screen-text.js';

/** Blue should take the star that both can reach, and takes its own first. */
const THROWN = gameOf('B . . 4/3 # # ./# # # ./# # # R', 'a2 d1');
const review = () => new Drawn(() => ({ screen: 'review', record: THROWN }));

beforeEach(() => void jest.useFakeTimers());

test('it can be stepped through before the verdicts come, and has no line of rules', () => {
  const screen = review().type(RIGHT).wait();
  expect(screen.text).toMatch(/Reviewing.*Blue moves a1 to a2/s);
  expect(screen.text).not.toContain('Most points wins');
  expect(screen.answer().text).toContain('A blunder');
});

test('the better move is drawn, and one key steps through what would have followed, and back', () => {
  const screen = review().answer().type(TAB).wait();
  expect(['b1', 'd1', 'd2'].map((square) => faceOf(screen.lines, square).trim())).toEqual([
    '━━━━━',
    '►★ 4',
    '',
  ]);
  expect(screen.type('t').text).toMatch(/instead of move 1.*Blue moves a1 to d1/s);
  for (let step = 0; step < 9 && screen.text.includes('instead of'); step++) screen.type('t');
  expect(screen.text).toMatch(/move 1 of 2.*A blunder/s);
});

test('a mistake can be played again from before it, which leaves no trace', () => {
  const screen = review().answer().press('mistakes', 'tryOut').play('d1');
  expect(screen.text).toMatch(/trial.*Computer is thinking/s);
  expect([screen.type(ESC).text, fs.existsSync(screen.box.home)]).toEqual([
    expect.stringContaining('A blunder'),
    false,
  ]);
});
