import { beforeEach, expect, jest, test } from '@jest/globals';
import { LESSON_COURSE } from '../../src/app/training/courses.js';
import { dailyCourse, PUZZLE_COURSE } from '../../src/app/training/puzzle-courses.js';
import { positionAfter } from '../../src/core/engine/record.js';
import { LESSONS } from '../../src/core/training/lessons.js';
import { dailyPuzzle, numberedPuzzle } from '../../src/core/training/puzzles/collection.js';
import { DrawnCourse } from '../support/app.js';
import { wrongMoveIn } from '../support/models.js';
import { winningMoves } from '../support/puzzles.js';
import { faceOf } from '../support/screen-text.js';

beforeEach(() => void jest.useFakeTimers());

const solved = (screen, puzzle) => winningMoves(puzzle).reduce((each, square) => each.try(square), screen);

test('a puzzle is got wrong, tried again and solved by its hints', () => {
  const puzzle = numberedPuzzle(30);
  const wrong = wrongMoveIn(puzzle);
  const screen = new DrawnCourse(PUZZLE_COURSE, 30).try(wrong);
  expect(screen.text).toMatch(new RegExp(`${wrong} (loses|only draws)`));
  screen.press('retry');
  expect(screen.text).toContain('is enough');
  for (const _ of winningMoves(puzzle)) screen.press('hint', 'hint', 'go').wait(400).answer().wait();
  expect(screen.text).toContain('Solved!');
  expect(screen.text).not.toContain('is enough');
  expect(screen.app.progress.read().puzzles.markOf(30)).toBe('helped');
  expect(screen.press('onward').text).toContain('Puzzle 31 of');
});

test('a wrong move that is played out says so, until it is taken back', () => {
  const screen = new DrawnCourse(PUZZLE_COURSE, 143).try('e1');
  expect(screen.prose).toContain('The board shows how that would go on.');
  expect(screen.press('retry').prose).not.toContain('would go on');
});

test('one hint on a later move does not lose the solve', () => {
  const screen = new DrawnCourse(PUZZLE_COURSE, 1).try('h3').press('hint');
  for (const square of winningMoves(numberedPuzzle(1)).slice(1)) screen.try(square);
  expect(screen.text).toContain('Solved!');
});

test('a solve is explained on the first position, and one key steps through both lines on the board', () => {
  const puzzle = numberedPuzzle(2);
  const screen = solved(new DrawnCourse(PUZZLE_COURSE, 2), puzzle).wait(3000);
  const { turn, pieces } = positionAfter(puzzle.record);
  const piece = turn === 'blue' ? 'B' : 'R';
  const { better, worse } = screen.screens.front.controller.training.lines.reason.lines;
  expect(faceOf(screen.lines, pieces[turn])).toContain(piece);
  expect(screen.prose).toMatch(new RegExp(`▷ ${worse[0]} loses.*► ${better[0]} wins`));
  expect(faceOf(screen.press('lines').wait().lines, puzzle.solution)).toContain(piece);
  expect(screen.text).toContain('The better line');
  for (const _ of better) screen.press('lines');
  expect(faceOf(screen.wait().lines, worse[0])).toContain(piece);
  expect(screen.text).toContain('The worse line');
});

test('a solved daily shows the streak, and one key copies its result', () => {
  const now = new Date(2027, 0, 4, 12).getTime();
  const screen = solved(new DrawnCourse(dailyCourse('2027-01-04'), 1, { now }), dailyPuzzle('2027-01-04'));
  expect(screen.text).toContain('Streak: 1 day.');
  expect(screen.press('copy').clipboard).toMatch(
    /^Star Duel daily, Monday 2027-01-04, .*\n⭐\nSolved with no/,
  );
});

test('the first lesson says how to move, and its wrong move is taken back by itself', () => {
  const screen = new DrawnCourse(LESSON_COURSE, 1);
  expect(screen.text).toMatch(/You are Blue.*arrow keys.*Enter.*click/s);
  screen.try('a2');
  expect(faceOf(screen.lines, 'a2')).toContain('B');
  expect([faceOf(screen.wait(2000).lines, 'a1'), screen.text]).toEqual([
    '((B))',
    expect.stringContaining(LESSONS[0].why),
  ]);
});

test.each(LESSONS.map((lesson, index) => [index + 1, lesson]))(
  'lesson %i is told whole in the smallest window',
  (number, { task }) => {
    expect(new DrawnCourse(LESSON_COURSE, number, { columns: 36, rows: 12 }).prose).toContain(task);
  },
);

test('Esc from lessons that were started in the shell leads to a board, and not out', () => {
  const screen = new DrawnCourse(LESSON_COURSE).press('back');
  expect([screen.hasQuit, screen.text]).toEqual([false, expect.stringContaining('Blue to move')]);
});
