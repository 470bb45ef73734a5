import fs from 'node:fs';
import { beforeEach, expect, jest, test } from '@jest/globals';
import { describeReason } from '../../src/app/reasons/messages.js';
import { DOWN, Drawn, ESC, RIGHT, TAB } from '../support/app.js';
import { gameOf, LOST_ON_MOVE_3, WRONG_STOP } from '../support/games.js';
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
    /a2 costs 8 points.*Find a move that is 8 points better.*f find a better move +t show me/s,
  );
  expect(screen.text).not.toMatch(/d1 gets|Better/);
  expect(facesOf(screen.press('showBetter'), ['b1', 'd1'])).toEqual([
    '━━━━━',
    expect.stringMatching(/\(.*4\)/),
  ]);
  expect(screen.text).toMatch(/Spoil: .*Played.*Better.*so far/s);
});

test.each([
  [36, 12],
  [80, 21],
  [80, 24],
])('at %ix%i the reason is told whole', (columns, rows) => {
  const screen = new Drawn(() => ({ screen: 'review', record: ON_EIGHT }), { columns, rows });
  screen.answer().press('showBetter');
  const { record, mistake } = screen.screens.front.controller;
  for (const word of describeReason(mistake.reason, { players: record }).split(' '))
    expect(screen.text).toContain(word);
  expect(screen.text).not.toContain('…');
  if (columns >= 80) expect(screen.text).toMatch(/given away: Blue 8, Red 0.*so far.*wins 7.*a2 costs 8/s);
});

const atWrongStop = (window) =>
  new Drawn(
    () => ({ screen: 'review', record: { ...WRONG_STOP, blue: 'Ada', moves: WRONG_STOP.moves.slice(0, 3) } }),
    window,
  ).answer();

test('at 80x24 the columns take the place of the chart, and a click shows that moment with its scores', () => {
  const screen = atWrongStop();
  expect(screen.text).toMatch(/given away: Ada \d+, Computer \d+.*Final lead/s);
  expect(screen.press('showBetter').text).not.toContain('Final lead');
  expect(screen.text).toMatch(/Ada +0\n.*Level 2 +13\n.*11 to 9 +20 to 4/s);
  expect(screen.text).not.toContain('the game');
  expect(faceOf(screen.click('h3  +4').wait().lines, 'h3')).toContain('R');
  expect(screen.text).toMatch(/Ada +20\n.*Level 2 +17\n.*► ?h3.*how best play could go on after c7/s);
  expect(screen.click('Better').wait().text).toMatch(/Ada +0\n/);
});

test('a large window keeps the chart under the columns, with the names of the players', () => {
  const screen = atWrongStop({ columns: 200, rows: 50 }).press('showBetter');
  expect(screen.text).toMatch(/You played c8 +Better: c7.*you lose by 5.*Final lead.*Ada \+1.*Computer \+5/s);
});

test('a low window scrolls the columns to the selected turn', () => {
  const screen = atWrongStop({ columns: 80, rows: 12 }).press('showBetter');
  expect(screen.text).toMatch(/▼ more +a7 +h8\n.*so far/);
  expect(screen.type(DOWN.repeat(4)).text).toMatch(/► ?h7 +\+9 +h3 +\+4.*so far/s);
});

test('a game that was lost by a deep mistake opens there, and says that it was hard to see', () => {
  const screen = new Drawn(() => ({ screen: 'review', record: LOST_ON_MOVE_3 })).answer();
  expect(screen.text).toMatch(/move 3 of 15.*19 to 17 22 to 10.*costs 6 points and the game.*hard to see/s);
});

test('up and down go along the list of moves where there are no columns', () => {
  expect(review().type(DOWN.repeat(2)).text).toContain('move 2 of 2');
});

test('a mistake can be played again from before it, which leaves no trace', () => {
  const screen = review().answer().press('moments', 'tryOut').play('d1');
  expect(screen.text).toMatch(/trial.*Computer is thinking/s);
  expect(screen.type(ESC).text).toContain('a2 costs 8 points');
  expect(fs.existsSync(screen.box.home)).toBe(false);
});
