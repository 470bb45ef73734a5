import { expect, test } from '@jest/globals';
import { builtInSetup } from '../../src/app/setup/setup.js';
import { LESSON_COURSE } from '../../src/app/training/courses.js';
import { PUZZLE_COURSE } from '../../src/app/training/puzzle-courses.js';
import { codeToSend, readCode } from '../../src/core/notation/code.js';
import { numberedPuzzle } from '../../src/core/training/puzzles/collection.js';
import { FIRST_STEPS, gameOf } from '../support/games.js';
import { appIn, startGame, talk } from '../support/models.js';
import { Sandbox } from '../support/program.js';
import { winningMoves } from '../support/puzzles.js';

function game(typed, app = appIn(), keys = '') {
  startGame(app, keys);
  return talk(app, { screen: 'game' }, typed);
}

function course(app, wanted, number, typed) {
  return talk(app, { screen: 'exercise', training: app.train(wanted, number) }, typed);
}

const RED_WINS = ['c1', 'yes'];

test('each name is asked for, keeps its case, and is asked again if it is refused', async () => {
  const app = appIn();
  const { text } = await game([...RED_WINS, 'McAda', 'mcada', ''], app);
  expect(text).toMatch(
    /Blue, type your name.*Red, type your name.*cannot be both.*Red, type.*McAda is number/s,
  );
  expect(app.scores.read().find('McAda')).toMatchObject({ name: 'McAda', lost: 1 });
});

test('the last pair are counted at once', async () => {
  const box = new Sandbox();
  await game(RED_WINS, appIn(box), 'blue: Ada\nred: Grace');
  const app = appIn(box);
  const { replies } = await game(RED_WINS, app);
  expect(replies[0]).toMatch(/Ada v Grace\nAll time: Ada 0, Grace 1/);
  expect(replies[2]).toContain('All time: Ada 0, Grace 2.');
  expect(app.scores.read().find('Grace').won).toBe(2);
});

test('known names are offered by number, and a command is obeyed rather than taken as a name', async () => {
  const app = appIn();
  await game(RED_WINS, app, 'blue: Ada\nred: Grace');
  expect((await game([...RED_WINS, '2'], app, 'blue: Lin')).text).toMatch(
    /Or type 1 for Ada, or 2 for Grace.*Grace is number/s,
  );
  const { text } = await game([...RED_WINS, 'rematch', 'nonsense'], app, 'blue: Kim');
  expect(text).toMatch(/Red, type your name.*Blue v Kim.*Unknown square or command/s);
});

test('help leaves the name prompt open, and a word that the game does not know is a name', async () => {
  const app = appIn();
  const { replies } = await game([...RED_WINS, 'help', 'Why', 'Next'], app);
  expect(replies[3]).toContain('rematch');
  expect(app.series.game.record).toMatchObject({ blue: 'Why', red: 'Next' });
});

test('names changes who is playing at any time', async () => {
  const app = appIn();
  expect((await game(['b1', 'names', '', 'Lin'], app, 'blue: Ada\nred: Grace')).replies.at(-1)).toBe(
    'Ada v Lin.',
  );
});

test.each([
  ['resign', 'Who resigns, and loses: Ada (Blue) or Grace (Red)? Type blue, red or no.'],
  ['resign blue', 'Grace wins: Ada resigned'],
  ['resign Ada', 'Grace wins: Ada resigned'],
  ['resign green', '"green" is not playing'],
])('%j is answered with %j', async (command, said) => {
  expect((await game(['a3', command], appIn(), 'blue: Ada\nred: Grace')).text).toContain(said);
});

test('a name of several words can resign', async () => {
  const { text } = await game(['a3', 'resign Ada  Lovelace'], appIn(), 'blue: Ada Lovelace\nred: Grace');
  expect(text).toContain('Grace wins: Ada Lovelace resigned');
});

test('rematch in a trial starts the trial again, and leaves the game as it was', async () => {
  const app = appIn();
  const { text } = await game(['a3', 'd1', 'try 2', 'opponent', 'd3', 'rematch'], app);
  expect(text.split('\n').at(-1)).toBe('Red to move. Blue 5, Red 0.');
  expect(app.series.game.record.moves).toHaveLength(2);
});

test('once a game is shared, each move is followed by its code, which can be copied', async () => {
  const { text, copied } = await game(['a3', 'share', '', 'd1', 'yes', 'copy']);
  expect(text.match(/Send your friend: .*/g)).toEqual([`Send your friend: ${copied[0]}`]);
  expect(readCode(copied[0]).moves).toHaveLength(2);
});

test('a review asks for a better move before it tells one, and a command of the game leaves it', async () => {
  const app = appIn();
  const { replies, text } = await game([...RED_WINS, 'review', 'show', 'all', 'undo'], app);
  expect(replies[3]).toMatch(
    /Move 1, Blue: c1 burns.*Find a move that avoids burning.*Type a better move, find, show/s,
  );
  expect(replies[3]).not.toContain('a3');
  expect(replies[4]).toMatch(
    /^c1 burns on a mine, and a3 does not\.\n +Played: c1 +Better: a3\n.*Blue burns +Blue wins by 5/s,
  );
  expect(replies[5]).toMatch(/1\. Blue plays c1, which burns/);
  expect(app.series.game.record.moves).toEqual([]);
  expect(text).toMatch(/^[ -~\n]+$/);
});

test("the review's commands still work after a wrong answer", async () => {
  const { replies } = await game([...RED_WINS, 'review', 'd1', 'show', 'back']);
  expect(replies[4]).toContain('Try again');
  expect(replies[5]).toMatch(/c1 burns on a mine, and a3 does not\..*Type why/s);
  expect(replies[6]).toContain('Red wins');
});

test("help lists the screen's own commands, in groups", async () => {
  const inGame = (await game(['help'])).replies[1];
  const inLesson = (await course(appIn(), LESSON_COURSE, 1, ['help'])).replies[1];
  expect(inGame).toMatch(/\nLooking:\n {2}moves.*\nPlaying:\n {2}hint.*undo/s);
  expect(inLesson).toContain('hint');
  expect(inLesson).toMatch(/\n {2}Stop +End your slide/);
  expect(inLesson).not.toContain('undo');
});

test('a code that a chat has broken over lines opens once it is whole', async () => {
  const code = codeToSend(gameOf(FIRST_STEPS, 'a3', 'id: 7\nblue: Lin'));
  const { replies } = await game([
    `Your turn: ${code.slice(0, 18)}`,
    `> ${code.slice(18, 30)}`,
    code.slice(30),
  ]);
  expect(replies.slice(1)).toEqual(['', '', expect.stringContaining('Last move: Lin moves a1 to a3')]);
});

test('after a solve it prints the columns and waits, and prints them again if asked', async () => {
  const solution = winningMoves(numberedPuzzle(1));
  const waiting = await course(appIn(), PUZZLE_COURSE, 1, [...solution, 'why', 'a1']);
  expect(waiting.text).toMatch(
    /Solved! You win 35 to 29\.\nSame way.*Worse: f3 +Better: h3.*Press Enter.*Worse: f3 +Better: h3/s,
  );
  expect(waiting.text).not.toContain('Puzzle 2 of');
  expect((await course(appIn(), PUZZLE_COURSE, 1, [...solution, ''])).text).toContain('Puzzle 2 of');
});

test('the last lesson leads to a game against the computer, as on the screen', async () => {
  const app = appIn();
  const { text } = await course(app, LESSON_COURSE, LESSON_COURSE.count, ['c1', 'c2', '', 'ladder']);
  expect(text).toMatch(/Press Enter to play the computer.*Blue v Computer.*Level 1: not played/s);
});

test("on a friend's turn it says whom it waits for, and resigning resigns for you", async () => {
  const { text } = await game([
    codeToSend(gameOf(FIRST_STEPS, 'a3', 'id: 7\nblue: Lin')),
    'd1',
    'resign',
    'yes',
  ]);
  expect(text).toMatch(/Waiting for Lin's move.*Resign\? Red would lose.*Lin wins: Red resigned/s);
});

test('a pasted message opens its code, and tells the last move', async () => {
  const code = codeToSend(gameOf(FIRST_STEPS, 'a3', 'id: 7\nblue: Lin'));
  const { text } = await game([`Send your friend: ${code}`, 'd1']);
  expect(text).toMatch(/Last move: Lin moves a1 to a3.*Red moves d4 to d1.*Send your friend: sd4-/s);
});

test('the review says when a game was resigned that could be won', async () => {
  const app = appIn();
  app.series.start(builtInSetup('lesson'));
  const { text } = await talk(app, { screen: 'game' }, ['a4', 'c5', 'resign blue', 'review']);
  expect(text).toContain('Blue resigned a game that could still be won.');
});

test('Enter finishes a game that is settled', async () => {
  const { replies } = await game(['a3', ''], appIn(), 'head-start: blue 10');
  expect(replies[1]).toContain(
    'Blue cannot be caught, but points left count in the duel. Press Enter to play out the rest, or play on.',
  );
  expect(replies[2]).toContain('Blue wins: the last star is taken.');
});
