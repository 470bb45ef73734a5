import { beforeEach, expect, jest, test } from '@jest/globals';
import { generatedSetup } from '../../src/app/setup/setup.js';
import { legalMoves } from '../../src/core/engine/rules.js';
import { DrawnGame, expectToFit } from '../support/app.js';
import { FIRST_STEPS, gameOf } from '../support/games.js';
import { findText } from '../support/large-text.js';

const WINDOWS = [
  [20, 5],
  [35, 40],
  [36, 12],
  [50, 15],
  [64, 19],
  [80, 24],
  [100, 13],
  [132, 43],
  [200, 50],
];
const toResult = (game) => game.burn().wait(800).press('skip');
/** A text that shows each screen, and the way to it. */
const SCREENS = [
  ['Star Duel', (game) => game],
  ['Yes, burn', (game) => game.play('c1')],
  ['Menu', (game) => game.press('menu')],
  ['How to play', (game) => game.press('help')],
  ['New game', (game) => game.press('newGame')],
  ['High scores', (game) => game.press('scores')],
  ['Past games', (game) => game.play('b1').press('pastGames')],
  ['Your progress', (game) => game.press('progress')],
  ['Streak', (game) => game.press('progress', 'otherTab')],
  ['Level 1', (game) => game.press('ladder')],
  ['You are', (game) => game.press('puzzles')],
  ['Send your friend', (game) => game.press('send')],
  ['type a name', (game) => game.burn()],
  ['wins', toResult],
  ['move 1 of 1', (game) => toResult(game).press('review')],
];

beforeEach(() => void jest.useFakeTimers());

test.each(SCREENS)('"%s" fits every window, with the longest name', (text, reach) => {
  for (const colours of [0, 3]) {
    const game = new DrawnGame(
      gameOf(FIRST_STEPS, '', `red: ${'明'.repeat(32)}\ntitle: ${'long '.repeat(40)}`),
      { colours },
    );
    reach(game).wait(800);
    for (const [columns, rows] of WINDOWS) {
      expectToFit(game.resize(columns, rows));
      expect([columns, findText(game, columns < 36 ? 'Needs 36×12' : text)]).toEqual([
        columns,
        expect.anything(),
      ]);
    }
  }
});

test.each(SCREENS)('--ascii draws "%s" in ASCII', (_, reach) => {
  const game = new DrawnGame(gameOf(FIRST_STEPS), { font: 'ascii', colours: 3 });
  reach(game).wait(800);
  game.answer?.();
  for (const size of WINDOWS) expect(game.resize(...size).text).toMatch(/^[ -~\n]+$/);
});

test.each([4, 8, 13, 26])('on %i squares a side, a click lands on its square in every window', (size) => {
  for (const colours of [0, 3]) {
    const game = new DrawnGame(generatedSetup(size, '1').record, { colours });
    const [square] = legalMoves(game.app.series.game.position);
    for (const [columns, rows] of WINDOWS.slice(2)) {
      expectToFit(game.resize(columns, rows));
      expect([columns, game.click(square).moves]).toEqual([columns, square]);
      game.press('undo');
    }
  }
});

test('a large window gets a larger board, in its middle', () => {
  const { lines } = new DrawnGame(generatedSetup(8, '1').record, { columns: 300, rows: 100 });
  const top = lines.find((line) => line.includes('┬'));
  expect(top.trim().length).toBeGreaterThan(120);
  expect(top.indexOf('┌')).toBeGreaterThan(20);
  const [above, below] = [lines, lines.toReversed()].map((some) => some.findIndex((line) => line.trim()));
  expect([above > 5, Math.abs(above - below) <= 1]).toEqual([true, true]);
});

test('a name being typed survives any resize', () => {
  const game = new DrawnGame(gameOf(FIRST_STEPS)).burn().wait(800).type('Zed');
  for (const size of WINDOWS.slice(2)) expect(game.resize(...size).text).toContain('Zed');
});
