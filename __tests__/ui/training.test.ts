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

test('a solve shows its result, the line and the columns on the first position, and the keys select a turn', () => {
  const puzzle = numberedPuzzle(2);
  const screen = solved(new DrawnCourse(PUZZLE_COURSE, 2), puzzle).wait(3000);
  const { turn, pieces } = positionAfter(puzzle.record);
  const piece = turn === 'blue' ? 'B' : 'R';
  expect(faceOf(screen.lines, pieces[turn])).toContain(piece);
  expect(screen.text).toMatch(
    /better stop.*Worse.*Better.*f3.*g3.*so far.*lose (by )?1.*win (by )?3.*Solved! You/s,
  );
  expect(faceOf(screen.press('lines').wait().lines, 'f3')).toContain(piece);
  expect(faceOf(screen.press('otherLine').wait().lines, puzzle.solution)).toContain(piece);
  expect(screen.press('onward').text).not.toContain('so far');
});

test('a lesson on an idea ends with its moral and the columns, and one on the rules with its moral alone', () => {
  const onStopping = new DrawnCourse(LESSON_COURSE, 5).try('c1').try('c4');
  expect(onStopping.text).toMatch(/better stop.*so far.*Well done! Before you stop/s);
  expect(new DrawnCourse(LESSON_COURSE, 1).try('d1').text).toMatch(/^(?!.*so far).*Well done!/s);
});

test('in the smallest window a solve gives the line, and the keys show the columns a row at a time', () => {
  const screen = solved(new DrawnCourse(PUZZLE_COURSE, 2, { columns: 36, rows: 12 }), numberedPuzzle(2));
  expect(screen.wait(3000).prose).toMatch(/Solved!.*two slides gain \d+, not \d+\./);
  expect(screen.press('lines').text).toMatch(/Worse f3 +Better g3\n you +► f3.*\n ends +lose by 1 +win by 3/);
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
