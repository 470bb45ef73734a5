import { beforeEach, expect, jest, test } from '@jest/globals';
import { dailyCourse } from '../../src/app/training/puzzle-courses.js';
import { burns, previews } from '../../src/core/engine/game.js';
import { positionAfter } from '../../src/core/engine/record.js';
import { dailyPuzzle, numberedPuzzle } from '../../src/core/training/puzzles/collection.js';
import { Drawn } from '../support/app.js';
import { winningMoves } from '../support/puzzles.js';

beforeEach(() => void jest.useFakeTimers());

function followHints(screen, puzzle) {
  for (const _ of winningMoves(puzzle)) screen.type('tt\r').wait(400).answer().wait();
}

test('a puzzle is got wrong, tried again and solved on the screen', () => {
  const puzzle = numberedPuzzle(30);
  const screen = new Drawn((app) => ({ screen: 'exercise', course: puzzleCourse(app, 30) }));
  const wrong = previews(positionAfter(puzzle.record)).find(
    (move) => move.to !== puzzle.solution && !burns(move),
  );
  screen.type(`/${wrong.to}\r`).wait(400).answer().wait();
  expect(screen.text).toMatch(new RegExp(`${wrong.to} (loses|only draws)`));
  followHints(screen.type('\r'), puzzle);
  expect(screen.text).toContain('Solved! The idea was');
  expect(screen.app.progress.read().puzzles).toEqual(new Set([30]));
  expect(screen.type('\r').text).toContain('Puzzle 31 of');
});

test('a solved daily shows the streak', () => {
  const now = new Date(2027, 0, 4, 12).getTime();
  const screen = new Drawn((app) => ({ screen: 'exercise', course: dailyCourse(app) }), { now });
  followHints(screen, dailyPuzzle('2027-01-04'));
  expect(screen.text).toContain('Streak: 1 day.');
});

test('Esc from lessons that were started in the shell leads to a board, and not out', () => {
  const screen = new Drawn((app) => ({ screen: 'exercise', course: lessonCourse(app) })).type('\x1b');
  expect([screen.hasQuit, screen.text]).toEqual([false, expect.stringContaining('Blue to move')]);
});
