import { beforeEach, expect, jest, test } from '@jest/globals';
import { DOWN, DrawnGame, expectToFit, LEFT, RIGHT } from '../support/app.js';
import { FIRST_STEPS, gameOf } from '../support/games.js';
import { appIn } from '../support/models.js';
import { Sandbox } from '../support/program.js';
import { caughtUp, GIVING, onDay, played, WALLED_IN } from '../support/reviewed-games.js';

const now = new Date(2027, 0, 6, 12).getTime();
const game = (box) => new DrawnGame(gameOf(FIRST_STEPS), { now, box });

beforeEach(() => void jest.useFakeTimers());

function boxWithProgress() {
  const box = new Sandbox();
  const { progress } = appIn(box);
  progress.add({ type: 'puzzle', number: 1, misses: 0, hints: 0 });
  progress.add({ type: 'puzzle', number: 2, misses: 1, hints: 0 });
  progress.add({ type: 'hint', puzzle: 4 });
  for (const date of ['2027-01-01', '2027-01-02', '2027-01-05'])
    progress.add({ type: 'daily', date, on: date, misses: 0, hints: 0 });
  return box;
}

test('the map marks each puzzle, opens any, and is up to date on the way back', () => {
  const screen = game(boxWithProgress()).press('progress');
  expect(screen.text).toMatch(/2 of 300 solved.*very easy +1 ★ ✓\[·\]○ ·/s);
  expect(screen.type(DOWN + DOWN + RIGHT).press('go').text).toContain('Puzzle 54 of 300');
  expect(screen.press('hint', 'back').text).toContain('Puzzle 54, easy: tried.');
  expect(screen.click('✓').text).toContain('Puzzle 2 of 300');
});

test('the calendar shows both streaks, and opens a missed day but no future one', () => {
  const screen = game(boxWithProgress()).press('progress', 'otherTab');
  expect(screen.text).toMatch(/Streak: 1 day\. Best: 2\..*January 2027.*1★ +2★ +3·/s);
  expect(screen.type(RIGHT).click('20 ').text).toContain('Today: new.');
  expect(screen.type(LEFT + LEFT).press('go').text).toContain('Monday 2027-01-04');
  expect(screen.press('back').type('<').text).toContain('December 2026');
});

test('a lesson is opened from its list', () => {
  expect(game().press('progress').click('Lessons').click('Walls').text).toContain('Lesson 3 of');
});

test('the ladder says how each level plays, and starts the one that is chosen', () => {
  const ladder = () => game().press('ladder');
  expect(ladder().text).toMatch(/Level 1 +Wanders.*Level 8 +Plays all but/s);
  const started = [
    ladder().press('go'),
    ladder()
      .type(DOWN + DOWN)
      .press('go'),
    ladder().click('Level 5'),
  ];
  expect(started.map(({ record }) => record.computer.level)).toEqual([1, 3, 5]);
});

test("the start tells someone who solves dailies that today's is waiting, and no longer calls them new", () => {
  expect(game().text).not.toContain('waiting');
  const { text } = game(boxWithProgress());
  expect([text.includes("Press d for today's puzzle"), text.includes('New here?')]).toEqual([true, false]);
});

test('left open over midnight, the calendar and the Monday bonus follow the date', () => {
  const sunday = new Date(2027, 0, 3, 23, 59, 59).getTime();
  const overMidnight = (screen) => {
    screen.now += 1000;
    return screen.wait(1000).text;
  };
  const open = () => new DrawnGame(gameOf(FIRST_STEPS, 'b1'), { now: sunday });
  const calendar = open().press('progress', 'otherTab');
  expect(calendar.text).toContain('Today: new.');
  expect(overMidnight(calendar)).toContain('Sunday 2027-01-03: new.');
  const playing = open().play('d1').wait(500);
  expect(playing.text).not.toContain('Monday');
  expect(overMidnight(playing)).toContain('Monday bonus');
});

function boxWithGames(games = [44, 20, 2]) {
  const box = new Sandbox();
  const app = onDay(box, 1);
  for (const points of games) played(app, GIVING[points]);
  caughtUp(app);
  return box;
}

test('after games it opens on the points, game by game with their levels, and starts the suggested level', () => {
  const screen = game(boxWithGames()).press('progress');
  const chart = /a move 6.3 +3.3 +0.7.*level +2 +2 +2/s;
  expect(screen.text).toMatch(/You give away 4.1 points a move\..*best whole game/s);
  expect(screen.text).toMatch(chart);
  const bars = screen.lines.filter((line) => /[█▄]/.test(line));
  const heights = [0, 5, 10].map((x) => bars.filter((line) => line[bars[0].indexOf('█') + x] !== ' ').length);
  expect(heights).toEqual([8, 5, 1]);
  expectToFit(screen.resize(36, 12));
  expect(screen.text).toMatch(chart);
  expect(screen.click('Play level 3').record.computer.level).toBe(3);
});

test('Enter or a click on a game of the chart reviews it', () => {
  const screen = game(boxWithGames())
    .press('progress')
    .type(LEFT + LEFT);
  expect(screen.text).toContain('Against level 2, you gave away 20 points, 3.3 a move.');
  const reviewed = () => screen.screens.front.controller.record.moves.map(({ to }) => to).join(' ');
  screen.press('go');
  expect(reviewed()).toBe(GIVING[20]);
  screen.press('back').click('6.3');
  expect(reviewed()).toBe(GIVING[44]);
});

test('from six games on it compares the last with those before, and its tabs stay in view', () => {
  for (const [games, says] of [
    [[44, 20], 'your last 2 games. Your best whole game gave away 20.'],
    [[44, 44, 20, 2, 20, 2], 'Your last 3 make 2.0, and the 3 before them 5.4.'],
  ]) {
    const screen = game(boxWithGames(games)).press('progress');
    expect(screen.text).toContain('[Points]');
    expect(screen.prose.replaceAll('│ │ ', '')).toContain(says);
    expect(screen.press('help').text).toContain('How to play');
  }
});

test('the ideas show what is waiting, and Enter or a click practises one', () => {
  const screen = game(boxWithGames()).press('progress', 'otherTab');
  expect(screen.text).toMatch(/5 of your mistakes are waiting\..*► Spoil +0 of +\d+ +0 +4 +4/s);
  expect(screen.press('go').text).toContain('From a game of yours');
  expect(screen.press('back').click('Sweep').text).toContain('Sweep practice');
});

test('in a narrow window every page can be reached by clicks', () => {
  const screen = game().resize(36, 24).press('progress');
  expect(screen.click('Dailies').click('Lessons').wait().click('Computer').text).toContain('[Computer]');
});

test("the result card's choices stay in place when the points come", () => {
  const screen = new DrawnGame(gameOf(WALLED_IN, 'a3 b4', 'computer: 2\nblue: Ada'), { now });
  const rowOfChoices = () => screen.lines.findIndex((line) => line.includes('New board'));
  expect(screen.play('d3').press('yes').wait(5000).text).toContain('Looking over your game');
  const before = rowOfChoices();
  expect([screen.answer().text, rowOfChoices()]).toEqual([
    expect.stringContaining('You gave away 12 points, 6.0'),
    before,
  ]);
  expect(before).toBeGreaterThan(0);
});
