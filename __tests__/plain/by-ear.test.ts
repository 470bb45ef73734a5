import { describe, expect, test } from '@jest/globals';
import { fileSetup, generatedSetup, withPlayers } from '../../src/app/setup/setup.js';
import { LESSON_COURSE } from '../../src/app/training/courses.js';
import { PUZZLE_COURSE } from '../../src/app/training/puzzle-courses.js';
import { gainOf, previews } from '../../src/core/engine/game.js';
import { codeToSend } from '../../src/core/notation/code.js';
import { numberedPuzzle } from '../../src/core/training/puzzles/collection.js';
import { BLUE_WINS, FIRST_STEPS, gameOf } from '../support/games.js';
import { InProcessSandbox } from '../support/in-process.js';
import { appIn, talk, wrongMoveIn } from '../support/models.js';

const wordsIn = (text) => text.split(/\s+/).length;
const GRID = /^ +a +b +c/m;

function game(record, typed, app = appIn()) {
  app.series.start(fileSetup({ file: 'game.txt', record }));
  return talk(app, { screen: 'game' }, typed, { voice: 'spoken' });
}

function exercise(course, number, typed = []) {
  const app = appIn();
  return talk(app, { screen: 'exercise', training: app.train(course, number) }, typed, { voice: 'spoken' });
}

function expectShortOpening({ replies: [opening] }) {
  expect(wordsIn(opening)).toBeLessThanOrEqual(40);
  expect(opening).toMatch(/moves, stars or help/);
  expect(opening).not.toMatch(GRID);
}

describe('the opening has at most 40 words, and no grid', () => {
  test('in a game, however much there is to mention', async () => {
    const app = appIn(undefined, { clock: { now: new Date(2026, 2, 2, 12).getTime() } });
    expectShortOpening(await game(gameOf(FIRST_STEPS), ['b1'], app));
    expectShortOpening(await game(gameOf(FIRST_STEPS, '', 'head-start: red 5\nstrict: yes'), [], app));
  });

  test.each(Array.from({ length: LESSON_COURSE.count }, (_, index) => index + 1))(
    'in lesson %i, with its task first',
    async (number) => {
      const heard = await exercise(LESSON_COURSE, number);
      expectShortOpening(heard);
      expect(heard.replies[0].split('\n')[0]).toContain(LESSON_COURSE.exercise(number).lesson.task);
      expect(heard.replies[0]).toMatch(/Blue on \w+, Red on/);
    },
  );

  test('in a puzzle', async () => expectShortOpening(await exercise(PUZZLE_COURSE, 300)));
});

test.each(['1', '2', '3'])(
  "each turn on board %s has at most 25 words with the computer's reply",
  async (seed) => {
    const app = appIn();
    const { record } = withPlayers(generatedSetup(8, seed), {
      blue: 'Ada',
      computer: { level: 2, side: 'red' },
    });
    function* greedy() {
      const game = app.series.game;
      for (let turn = 0; game.turn && turn < 25; turn++)
        yield previews(game.position).sort((a, b) => gainOf(b) - gainOf(a))[0].to;
    }
    const { replies, text } = await game(record, greedy, app);
    const turns = replies.slice(1, -1).filter((reply) => !reply.includes('mine'));
    expect(turns.length).toBeGreaterThan(3);
    expect(Math.max(...turns.map(wordsIn))).toBeLessThanOrEqual(25);
    expect(text).not.toContain('Computer to move');
  },
);

test.each([
  ['moves', 'Right: b1 takes 3, c1 burns.\nDown: a3 takes 5, empty to a4.'],
  ['look', 'From a1, Blue.\nRight: b1 star +3, c1 mine -5, d1 star +4.\nDown: a3 star +5.'],
  ['look b4', 'From b4.\nRight: d4 Red.\nLeft: empty to a4.\nUp: b2 wall.'],
  ['look e1', '"e1" is not a square; they go from a1 to d4.'],
  ['stars', 'Worth 5: a3.\nWorth 4: d1.\nWorth 3: b1.\nWorth 1: c3.'],
  ['b2', 'Illegal move b2: b2 is not in the row or column of a1.'],
])('%s is answered with %j', async (line, said) => {
  const { replies } = await game(gameOf(FIRST_STEPS), [line, 'again']);
  expect(replies.slice(1)).toEqual([said, said]);
});

test('a mine that can be paid for is told in the moves', async () => {
  const { replies } = await game(gameOf(FIRST_STEPS, '', 'head-start: blue 9'), ['moves']);
  expect(replies[1]).toContain('Right: b1 takes 3, c1 loses 2 after a mine, d1 takes 2.');
  const even = await game(gameOf('B -5 5 1/. . . ./. . . ./. . . R', '', 'head-start: blue 9'), ['moves']);
  expect(even.replies[1]).toContain('Right: b1 loses 5 after a mine, c1 breaks even, d1 takes 1.');
});

const LONG_NAME = 'Mary Jane van der Dyke';

function againstComputer(record, side, players = {}) {
  return { ...record, ...players, computer: { level: 1, side } };
}

test('a long name is said once, and a turn with the countdown stays short', async () => {
  const record = gameOf('B . # 5/. # # ./# # . ./R . . #', '', 'stall-limit: 6');
  const { replies } = await game(againstComputer(record, 'red', { blue: LONG_NAME }), ['b1', 'a1']);
  expectShortOpening({ replies });
  expect(replies[0]).toContain(`${LONG_NAME} (Blue) on a1`);
  expect(replies[2]).toMatch(
    /^Blue to a1\.\nComputer to \w+\.\n2 turns left to take something\.\nBlue 0, Computer 0\.$/,
  );
});

test('a pass is told after the move that forces it', async () => {
  const { replies } = await game(gameOf('. B # #/# . . 1/# R # #/# # # #'), ['a1', 'b1']);
  expect(replies[2]).toBe('Red to b1.\nBlue must pass.\nBlue 0, Red 0. Red to move.');
});

test('when the computer starts, the opening tells its move and still ends with what to type', async () => {
  const heard = await game(againstComputer(generatedSetup(8, '4').record, 'blue'), []);
  expectShortOpening(heard);
  expect(heard.text).toMatch(/^Computer to (\w+)[.,].*Computer on \1, Red on h8.*or help\.$/s);
});

test('a game that wants no move asks for none', async () => {
  const watched = await game(againstComputer(gameOf(FIRST_STEPS), 'both'), []);
  expect(watched.text).toMatch(/^(Blue wins|Red wins|It is a draw)/);
  const finished = await game(gameOf(FIRST_STEPS), [...BLUE_WINS.split(' '), 'skip', 'back']);
  expect(finished.replies.at(-1)).toMatch(/^Blue wins, 8 to 5\..*Type review, new or help\.$/s);
});

test("a head start and a strict game are told before the board's size", async () => {
  const { text } = await game(gameOf(FIRST_STEPS, '', 'head-start: red 5\nstrict: yes'), []);
  expect(text).toMatch(/Red starts with 5 points\.\nNo hints or undo\..*4 by 4/s);
});

test('the ladder has no footnote, and more says when there is no more', async () => {
  const { replies } = await game(gameOf(FIRST_STEPS), ['ladder', 'more']);
  expect(replies[1]).toMatch(/^Level 1: not played/);
  expect(replies[1]).not.toContain('*');
  expect(replies[2]).toBe('That was all.');
});

test('the result and the verdict come first', async () => {
  expect((await game(gameOf(FIRST_STEPS), BLUE_WINS.split(' '))).replies.at(-1)).toMatch(
    /^Blue wins, 8 to 5\./,
  );
  const wrong = wrongMoveIn(numberedPuzzle(30));
  expect((await exercise(PUZZLE_COURSE, 30, [wrong])).replies[1]).toMatch(
    new RegExp(`^${wrong} (loses|only draws)`),
  );
});

test('no reply is taller than 20 lines, and more gives the rest', async () => {
  const { replies } = await game(generatedSetup(26, '1').record, [
    'board',
    'more',
    'more',
    'stars',
    'help',
    'help looking',
  ]);
  const rowsOf = (reply) => reply.split('\n').reduce((rows, line) => rows + Math.ceil(line.length / 80), 0);
  expect(Math.max(...replies.map(rowsOf))).toBeLessThanOrEqual(20);
  expect(replies.slice(1, 4).join('\n')).toMatch(/Type more for the rest.*^26 /ms);
  expect(rowsOf(replies[5])).toBeLessThan(8);
  expect(replies[6]).toContain('look c3: ');
});

test('a review is gone through from its words', async () => {
  const thrown = gameOf('B . . 4/3 # # ./# # # ./# # # R', 'a2 d1');
  const { replies } = await game(thrown, ['review', 'moves', 'b1', 'hint', 'd1', '', 'why']);
  expect(replies[1]).toMatch(
    /^The game turned on move 1.*gave away 8.*a2 costs 8 points and the game.*Blue on a1.*8 points better/s,
  );
  expect(replies[1]).not.toContain('d1');
  expect(replies.slice(2).join('\n')).toMatch(
    /d1 takes 4.*b1 is .*Hint.*Solved!.*d1 is 8 points better\.\nSpoil: [^\n]*\nWith best play, a2 loses by 1 and d1 wins by 7\.\nPress.*Best play from a2.*Best play from d1/s,
  );
  expect(replies[6]).toBe('Type why, all or back.');
  expect(replies.join('\n')).not.toMatch(GRID);
});

test('a game by message reads out no code', async () => {
  const code = codeToSend(gameOf(FIRST_STEPS, 'a3', 'id: 7\nblue: Lin'));
  const { replies, copied } = await game(gameOf(FIRST_STEPS), [code, 'd1', 'copy']);
  expect(replies[1]).toMatch(/^Lin to a3, takes 5\./);
  expect(replies[2]).toMatch(/Waiting for Lin's move\.\nType copy/);
  expect({ reply: replies[3], copied: copied.length }).toEqual({ reply: 'Copied.', copied: 1 });
});

test.each([
  ['--screen-reader', {}, false],
  ['', { INK_SCREEN_READER: 'true' }, false],
  ['--plain', { INK_SCREEN_READER: 'true' }, true],
  ['', {}, true],
])('with %j and %j, that there is a grid is %s', async (flag, env, hasGrid) => {
  for (const command of ['--seed 1', 'learn']) {
    const { out } = await new InProcessSandbox().run(`${command} ${flag}`, '', env);
    expect(GRID.test(out)).toBe(hasGrid);
  }
});

test('the last line of --help names the option, since only the end of it is spoken', async () => {
  expect((await new InProcessSandbox().run('--help')).out).toMatch(/--screen-reader\.\n$/);
});

test('help explains all the ideas, or one', async () => {
  const { replies } = await game(generatedSetup(8, '1').record, ['help', 'help ideas', 'help block']);
  expect(replies[1]).toContain('or ideas');
  expect(replies[2]).toMatch(/^Stop: .*\nBlock: /s);
  expect(replies[3]).toBe('Block: Stand on the square that the other player needs.');
});
