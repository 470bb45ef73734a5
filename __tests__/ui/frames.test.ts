// Most of a key's time is Ink turning the window into text, so what counts is how often it does.
import { beforeEach, expect, jest, test } from '@jest/globals';
import { generatedSetup } from '../../src/app/setup/setup.js';
import { LESSON_COURSE } from '../../src/app/training/courses.js';
import { designOf } from '../../src/core/notation/design.js';
import {
  DOWN,
  Drawn,
  DrawnCourse,
  DrawnGame,
  ENTER,
  ESC,
  LEFT,
  nextTurn,
  RIGHT,
  TAB,
  UP,
} from '../support/app.js';
import { FIRST_STEPS, gameOf } from '../support/games.js';
import { mouseReport } from '../support/screen-text.js';

const game = (moves, keys) => new DrawnGame(gameOf(FIRST_STEPS, moves, keys), { now: 1e12 });
const editor = () =>
  new Drawn((app) => ({ screen: 'editor', editor: app.edit({ design: designOf(gameOf(FIRST_STEPS)) }) }));
const hover = (square) => (screen) => mouseReport(screen.lines, square, 35);

/** Enough turns for a frame, for its effects, and for any frame that those ask for. */
async function reactAtRest() {
  for (let turn = 0; turn < 5; turn++) await new Promise(nextTurn);
}

async function framesFor(screen, inputs) {
  const counts = [];
  for (const input of inputs) {
    const before = screen.frames;
    screen.send(typeof input === 'function' ? input(screen) : input);
    await reactAtRest();
    counts.push(screen.frames - before);
  }
  return counts;
}

beforeEach(() => void jest.useFakeTimers());

test('the start is one frame, with its reminders and its keys', async () => {
  const start = new DrawnGame(generatedSetup(8, '1').record, { box: game().play('b1').box });
  await reactAtRest();
  expect(start).toMatchObject({ frames: 1, text: expect.stringMatching(/unfinished game.*q quit/s) });
});

test.each([
  ['the cursor, on and off a move', () => game(), [RIGHT, DOWN, LEFT, UP, TAB, hover('b1'), 'a']],
  ['a move, a question and an undo', () => game(), [RIGHT, ENTER, 'u', '/', 'c', '1', ENTER, RIGHT, 'n']],
  ['the end of a game', () => game('', 'blue: A\nred: B').play('c1'), ['y', DOWN, ENTER]],
  ['a board that scrolls', () => new DrawnGame(generatedSetup(26, '1').record), Array(20).fill(RIGHT)],
  ['the menu and the form', () => game(), [ESC, DOWN, RIGHT, 'n', DOWN, RIGHT, DOWN, 'x', LEFT, ENTER]],
  ['the names', () => game(), ['w', 'A', TAB, 'B', ENTER]],
  ['the scores and the progress', () => game(), ['s', TAB, ESC, 'p', RIGHT, TAB, LEFT, TAB, DOWN]],
  ['a lesson', () => new DrawnCourse(LESSON_COURSE, 1), [RIGHT, 't', ENTER]],
  ['the editor', editor, [RIGHT, '1', '#', 'u']],
])('each input in %s is one frame', async (_, open, inputs) => {
  expect(await framesFor(open(), inputs)).toEqual(inputs.map(() => 1));
});

test.each([
  ['keys with no use', () => game(), ['9', '\x1b[15~', ENTER, '\x1b[<64;9;9M']],
  ['arrows at the edge', () => game(), [LEFT, UP]],
  ['the mouse on the same square', () => game().type(RIGHT), [hover('b1'), hover('b1'), '\x1b[<35;79;9M']],
  ['a refusal that is on the screen already', () => game().type('u'), ['u']],
  ['keys with no use in the editor', editor, ['9', LEFT]],
])('%s draw nothing', async (_, open, inputs) => {
  expect(await framesFor(open(), inputs)).toEqual(inputs.map(() => 0));
});

test('keys that arrive together are painted once, with what the last of them did', async () => {
  const screen = game();
  const paint = jest.spyOn(screen, 'paint');
  // The spare key cuts the slide short.
  screen.send(`${RIGHT}${ENTER}9`);
  await reactAtRest();
  expect(paint).toHaveBeenCalledTimes(1);
  expect(screen.text).toBe(game().type(RIGHT).type(ENTER).type('9').text);
});
