import { expect, test } from '@jest/globals';
import { builtInSetup } from '../../src/app/play/setup.js';
import { LESSON_COURSE, PUZZLE_COURSE } from '../../src/app/training/courses.js';
import { codeToSend, readCode } from '../../src/core/notation/code.js';
import { numberedPuzzle } from '../../src/core/training/puzzles/collection.js';
import { PlainSession } from '../../src/plain/session.js';
import { PlainTraining } from '../../src/plain/training.js';
import { FIRST_STEPS, gameOf } from '../support/games.js';
import { appIn, startGame, talk } from '../support/models.js';
import { winningMoves } from '../support/puzzles.js';

function game(typed, app = appIn(), keys = '') {
  startGame(app, keys);
  return talk((options) => new PlainSession(app, options), typed);
}

function course(app, wanted, number, typed) {
  return talk((options) => new PlainTraining(app, app.train(wanted, number), options), typed);
}

const RED_WINS = ['c1', 'yes'];

test("the winner's name is asked for first, keeps its case, and is asked again if it is refused", async () => {
  const app = appIn();
  const { text } = await game([...RED_WINS, 'McAda', 'mcada', ''], app);
  expect(text).toMatch(
    /Red, type your name.*Blue, type your name.*cannot be both.*Blue, type.*McAda is number/s,
  );
  expect(app.scores.read().find('McAda')).toMatchObject({ name: 'McAda', won: 1 });
});

test('the last pair are offered by number, and a command is obeyed rather than taken as a name', async () => {
  const app = appIn();
  await game(RED_WINS, app, 'blue: Ada\nred: Grace');
  const { text } = await game([...RED_WINS, '1', 'rematch', 'nonsense'], app);
  expect(text).toMatch(/Or type 1 for Grace, or 2 for Ada.*Grace v Red.*Unknown square or command/s);
  expect(app.scores.read().find('Grace').won).toBe(2);
});

test.each([
  ['resign', 'Ada wins: Grace resigned'],
  ['resign blue', 'Grace wins: Ada resigned'],
  ['resign Ada', 'Grace wins: Ada resigned'],
  ['resign green', '"green" is not playing'],
])('%j is answered with %j', async (command, said) => {
  expect((await game(['a3', command], appIn(), 'blue: Ada\nred: Grace')).text).toContain(said);
});

test('rematch in a trial starts the trial again, and leaves the game as it was', async () => {
  const app = appIn();
  const { text } = await game(['a3', 'd1', 'try 2', 'opponent', 'd3', 'rematch'], app);
  expect(text.split('\n').at(-1)).toBe('Red to move. Blue 5, Red 0.');
  expect(app.series.game.match.record.moves).toHaveLength(2);
});

test('once a game is shared, each move is followed by its code, which can be copied', async () => {
  const { text, copied } = await game(['a3', 'share', 'd1', 'copy']);
  expect(text.match(/Send your friend: .*/g)).toEqual([`Send your friend: ${copied[0]}`]);
  expect(readCode(copied[0]).moves).toHaveLength(2);
});

test('the review is told in sentences, and the help in groups', async () => {
  const { text } = await game([...RED_WINS, 'review', 'help']);
  expect(text).toMatch(/1\. Blue plays c1\. A blunder.*\nLooking:\n {2}moves.*\nPlaying:\n {2}hint/s);
  expect(text).toMatch(/^[ -~\n]+$/);
});

test('after a solve it waits, and tells both lines if asked', async () => {
  const solution = winningMoves(numberedPuzzle(1));
  const waiting = await course(appIn(), PUZZLE_COURSE, 1, [...solution, 'why', 'a1']);
  expect(waiting.text).toMatch(
    /Solved!.*Press Enter.*The winning line.* moves .*The tempting line.* moves /s,
  );
  expect(waiting.text).not.toContain('Puzzle 2 of');
  expect((await course(appIn(), PUZZLE_COURSE, 1, [...solution, ''])).text).toContain('Puzzle 2 of');
});

test('the last lesson leads to a game against the computer, as on the screen', async () => {
  const app = appIn();
  const { text } = await course(app, LESSON_COURSE, LESSON_COURSE.count, ['c3', 'a3', '', 'ladder']);
  expect(text).toMatch(/Press Enter to play the computer.*Blue v Computer.*Level 1: not played/s);
});

test("after a move by message, resigning needs a side, since the turn is the other player's", async () => {
  const { text } = await game(['a3', 'share', 'resign', 'resign blue']);
  expect(text).toMatch(/Say who resigns.*Red wins: Blue resigned/s);
});

test('a pasted message opens its code, and tells the last move', async () => {
  const code = codeToSend(gameOf(FIRST_STEPS, 'a3', 'id: 7\nblue: Lin'));
  const { text } = await game([`Send your friend: ${code}`, 'd1']);
  expect(text).toMatch(/Last move: Lin moves a1 to a3.*Red moves d4 to d1.*Send your friend: sd2-/s);
});

test('the review says when a game was resigned that could be won', async () => {
  const app = appIn();
  app.series.start(builtInSetup('lesson'));
  const { text } = await talk((options) => new PlainSession(app, options), ['a4', 'c5', 'resign', 'review']);
  expect(text).toContain('Blue resigned a game that could still be won.');
});
