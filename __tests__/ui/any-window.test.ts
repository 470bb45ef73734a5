import { beforeEach, expect, jest, test } from '@jest/globals';
import fc from 'fast-check';
import stringWidth from 'string-width';
import { generatedSetup } from '../../src/app/play/setup.js';
import { legalMoves } from '../../src/core/engine/rules.js';
import { DrawnGame } from '../support/app.js';
import { FIRST_STEPS, gameOf } from '../support/games.js';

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
/** The keys that lead to each screen, and a text that shows it. */
const SCREENS = [
  ['', 'Star Duel'],
  ['ll\r', 'Yes, burn'],
  ['\x1b', 'Menu'],
  ['?', 'How to play'],
  ['n', 'New game'],
  ['s', 'High scores'],
  ['ll\ry', 'enter your name'],
  ['ll\ry \x1b', 'wins'],
  ['ll\ry \x1b v', 'prev'],
  ['ll\ry \x1b v?', 'How to play'],
];

beforeEach(() => void jest.useFakeTimers());

/** A space is a pause. */
function reach(game, keys) {
  for (const some of keys.split(' ')) game.type(some).wait(800);
}

function expectToFit({ lines, size: window }) {
  const overflow = lines.filter((line, row) => stringWidth(line) > window.columns || row >= window.rows);
  expect([window, overflow]).toEqual([window, []]);
}

test.each(SCREENS)('after %j, "%s" fits every window, with the longest name', (keys, text) => {
  for (const colours of [0, 3]) {
    const game = new DrawnGame(
      gameOf(FIRST_STEPS, '', `red: ${'明'.repeat(32)}\ntitle: ${'long '.repeat(40)}`),
      { colours },
    );
    reach(game, keys);
    for (const [columns, rows] of WINDOWS) {
      expectToFit(game.resize(columns, rows));
      expect(game.text).toContain(columns < 36 ? 'Needs 36×12' : text);
    }
  }
});

test.each(SCREENS)('after %j, --ascii draws "%s" in ASCII', (keys) => {
  const game = new DrawnGame(gameOf(FIRST_STEPS), { font: 'ascii', colours: 3 });
  reach(game, keys);
  game.answer?.();
  for (const size of WINDOWS) expect(game.resize(...size).text).toMatch(/^[ -~\n]+$/);
});

test.each([4, 8, 13, 26])('on %i squares a side, a click lands on its square in every window', (size) => {
  for (const colours of [0, 3]) {
    const game = new DrawnGame(generatedSetup(size, '1').record, { colours });
    const [square] = legalMoves(game.app.sitting.match.position);
    for (const [columns, rows] of WINDOWS.slice(2)) {
      expectToFit(game.resize(columns, rows));
      expect([columns, game.click(square).moves]).toEqual([columns, square]);
      game.type('u');
    }
  }
});

test('a large window gets a larger board, in its middle', () => {
  const { lines } = new DrawnGame(generatedSetup(8, '1').record, { columns: 300, rows: 100 });
  const top = lines.find((line) => line.includes('┬'));
  expect(top.trim().length).toBeGreaterThan(120);
  expect(top.indexOf('┌')).toBeGreaterThan(30);
  const [above, below] = [lines, lines.toReversed()].map((some) => some.findIndex((line) => line.trim()));
  expect([above > 5, Math.abs(above - below) <= 1]).toEqual([true, true]);
});

test('no run of keys, clicks and resizes breaks a screen', () => {
  const place = fc.tuple(fc.integer({ min: 1, max: 90 }), fc.integer({ min: 1, max: 30 }));
  const keys = [...'\r\r\r\t\t\t\x1b\x7fhjklurtnsvmbgy?明', ...[...'ABCDHF'].map((key) => `\x1b[${key}`)];
  const step = fc.oneof(
    { weight: 6, arbitrary: fc.constantFrom(...keys).map((key) => (game) => game.type(key)) },
    place.map(
      ([x, y]) =>
        (game) =>
          game.type(`\x1b[<0;${x};${y}M`),
    ),
    place.map(
      ([x, y]) =>
        (game) =>
          game.resize(x + 30, y + 10),
    ),
    fc.constant((game) => {
      game.answer?.();
      game.wait(500);
    }),
  );
  const check = (steps) => {
    const game = new DrawnGame(gameOf(FIRST_STEPS), { colours: 2 });
    for (const act of steps) {
      act(game);
      expectToFit(game);
    }
  };
  // New boards take their seeds from it.
  jest.spyOn(Math, 'random').mockReturnValue(0.5);
  fc.assert(fc.property(fc.array(step, { minLength: 60, maxLength: 60 }), check), {
    seed: 1,
    numRuns: 8,
    endOnFailure: true,
  });
});
