import { expect, test } from '@jest/globals';
import { PuzzleHistory } from '../../../src/core/training/puzzle-history.js';
import { GRADES, gradeIndexOf } from '../../../src/core/training/puzzles/grades.js';

const gradeNameOf = (number) => GRADES[gradeIndexOf(number)].name;

/** Solves whichever puzzle comes next, with that many wrong moves each time, and returns their numbers. */
function solveNext(history, setbacks) {
  return setbacks.map((count) => {
    const { next } = history;
    history.noteSolve(next, { misses: count, hints: 0 });
    return next;
  });
}

test('a strong player meets a hard puzzle within a dozen', () => {
  expect(solveNext(new PuzzleHistory(), Array(11).fill(0))).toEqual([
    1, 2, 51, 52, 106, 107, 181, 182, 233, 234, 273,
  ]);
});

test('one slip keeps the grade, and trouble lowers it', () => {
  const history = new PuzzleHistory();
  solveNext(history, [0, 0, 0, 1, 0]);
  expect(gradeNameOf(history.next)).toBe('easy');
  solveNext(history, [2]);
  expect(history.next).toBe(3);
});

test('trouble with a puzzle far above the grade lowers nothing', () => {
  const history = new PuzzleHistory();
  solveNext(history, [0, 0]);
  history.noteSolve(300, { misses: 9, hints: 0 });
  expect(gradeNameOf(history.next)).toBe('easy');
});

test('a puzzle that needed help comes back later, until it is solved cleanly', () => {
  const history = new PuzzleHistory();
  const numbers = solveNext(history, [1, ...Array(20).fill(0)]);
  expect([numbers.indexOf(1, 1), numbers.lastIndexOf(1), history.markOf(1)]).toEqual([7, 7, 'clean']);
  expect(history.solvedCount).toBe(20);
});

test('a skipped puzzle does not block the way, even one that has come back', () => {
  const history = new PuzzleHistory();
  history.noteSkip(1, 0);
  expect(solveNext(history, Array(7).fill(1))).toEqual([2, 3, 4, 5, 6, 7, 8]);
  expect(history.next).toBe(2);
  history.noteSkip(2, 0);
  expect(history.next).toBe(9);
});

test('every puzzle is offered in the end, the skipped one last', () => {
  const history = new PuzzleHistory();
  history.noteSkip(1, 0);
  const numbers = solveNext(history, Array(300).fill(0));
  expect([new Set(numbers).size, numbers.at(-1), history.next]).toEqual([300, 1, undefined]);
});
