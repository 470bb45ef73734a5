import fs from 'node:fs';
import { beforeEach, expect, jest, test } from '@jest/globals';
import { describeReason } from '../../src/app/reasons/messages.js';
import { Drawn, ESC, RIGHT, TAB } from '../support/app.js';
import { FIRST_STEPS, gameOf } from '../support/games.js';
import { faceOf } from '../support/screen-text.js';

/** Blue should take the star that both can reach, and takes its own first. */
const THROWN = gameOf('B . . 4/3 # # ./# # # ./# # # R', 'a2 d1');
const ON_EIGHT = gameOf(
  `B . . . . . . 4/3 # # # # # # ./${'# # # # # # # ./'.repeat(5)}# # # # # # # R`,
  'a2 h1',
);
const review = () => new Drawn(() => ({ screen: 'review', record: THROWN, isReplay: true }));

beforeEach(() => void jest.useFakeTimers());

const facesOf = (screen, squares) => squares.map((square) => faceOf(screen.lines, square).trim());

test('it can be stepped through before the verdicts come, and has no line of rules', () => {
  const screen = review();
  expect(screen.text).toContain('Reviewing');
  expect(screen.type(RIGHT).wait().text).toContain('Blue takes 3');
  expect(screen.text).not.toContain('Most points wins');
  expect(screen.answer().text).toContain('a2 costs 8 points');
});

test('a mistake is drawn on the position before it, and the better move only once it is asked for', () => {
  const screen = review().answer().type(TAB).wait();
  expect(facesOf(screen, ['a1', 'b1', 'd1'])).toEqual([expect.stringContaining('(B)'), '', '★ 4']);
  expect(screen.text).toMatch(
    /▷ a2 costs 8 points.*Find a move that is 8 points better.*f find a better move +t show me/s,
  );
  expect(screen.text).not.toContain('d1 is 8');
  expect(facesOf(screen.press('showBetter'), ['b1', 'd1'])).toEqual([
    '━━━━━',
    expect.stringMatching(/\(.*4\)/),
  ]);
  expect(screen.prose).toMatch(/► d1 is 8 points better/);
  expect(screen.press('lines').prose).toContain('The better line, with d1: Blue takes 4.');
});

test.each([
  [36, 12],
  [80, 21],
  [80, 24],
])('at %ix%i the reason is told whole', (columns, rows) => {
  const screen = new Drawn(() => ({ screen: 'review', record: ON_EIGHT }), { columns, rows });
  screen.answer().press('showBetter');
  const { record, mistake } = screen.screens.front.controller;
  for (const word of describeReason(record, mistake.reason).split(' ')) expect(screen.text).toContain(word);
  expect(screen.text).not.toContain('…');
  if (columns >= 80)
    expect(screen.text).toMatch(/given away: Blue 8, Red 0.*a2 costs 8.*h1 is 8.*→ a2 costs 8/s);
});

test('a reason too long for the smallest window gives its number and its idea', () => {
  const record = gameOf(FIRST_STEPS, 'b1 d1');
  const screen = new Drawn(() => ({ screen: 'review', record }), { columns: 36, rows: 12 });
  screen.answer().press('showBetter');
  expect(screen.prose).toMatch(/\w\d is \d+ points better\. [A-Z]\w+: /);
  expect(screen.text).not.toContain('…');
});

test('a mistake can be played again from before it, which leaves no trace', () => {
  const screen = review().answer().press('moments', 'tryOut').play('d1');
  expect(screen.text).toMatch(/trial.*Computer is thinking/s);
  expect(screen.type(ESC).text).toContain('a2 costs 8 points');
  expect(fs.existsSync(screen.box.home)).toBe(false);
});
