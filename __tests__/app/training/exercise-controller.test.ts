import { expect, test } from '@jest/globals';
import { LESSON_COURSE } from '../../../src/app/training/courses.js';
import { PUZZLE_COURSE } from '../../../src/app/training/puzzle-courses.js';
import { numberedPuzzle } from '../../../src/core/training/puzzles/collection.js';
import { Driven, drivenGame } from '../../support/controllers.js';
import { appIn, wrongMoveIn } from '../../support/models.js';

function opened(course, number, frontEnd) {
  const app = appIn();
  return new Driven(app, { screen: 'exercise', training: app.train(course, number) }, frontEnd);
}
const judged = (exercise, square) => exercise.play(square).pause().think();
const onBoard = ({ front }) =>
  front.record.moves.length - front.training.attempt.exercise.record.moves.length;

function solved(exercise) {
  const { training } = exercise.front;
  while (!training.nextStep) judged(exercise, training.attempt.solution);
  return exercise;
}

test("a puzzle's wrong move stays until it is taken back, or a hint takes it back", () => {
  const stumbled = () => judged(opened(PUZZLE_COURSE, 30), wrongMoveIn(numberedPuzzle(30))).settle();
  expect(onBoard(stumbled())).toBeGreaterThan(0);
  expect(onBoard(stumbled().run('retry'))).toBe(0);
  expect(onBoard(stumbled().run('hint'))).toBe(0);
});

test.each([
  ['a lesson', LESSON_COURSE, 1, 'a2', true],
  ['a puzzle with no board in view', PUZZLE_COURSE, 30, wrongMoveIn(numberedPuzzle(30)), false],
])('%s takes a wrong move back by itself', (_, course, number, square, showsBoard) => {
  const exercise = judged(opened(course, number, { showsBoard }), square);
  expect(onBoard(exercise)).toBeGreaterThan(0);
  expect(onBoard(exercise.pause())).toBe(0);
});

test('the first hint points at stars and not at the move, and the second puts the cursor on it', () => {
  const puzzle = opened(PUZZLE_COURSE, 272).run('hint');
  expect(puzzle.front.hintedSquares).not.toEqual([]);
  expect(puzzle.front.hintedSquares).not.toContain('e4');
  expect(puzzle.run('hint').front.picker.cursor).toBe('e4');
});

test('a solved puzzle is shown on its first position, and can no longer be skipped', () => {
  const puzzle = opened(PUZZLE_COURSE, 2);
  expect(puzzle.available).toContain('browse');
  expect(onBoard(solved(puzzle))).toBe(0);
  expect(puzzle.available).not.toContain('browse');
  expect(onBoard(puzzle.run('lines', 'lines'))).toBe(2);
});

test('a move that is still being judged counts when the screen is left', () => {
  const lesson = opened(LESSON_COURSE, 1).play('d1').run('back');
  expect(lesson.app.progress.read().lessons.size).toBe(1);
});

test('the last lesson hands over to a game against the computer', () => {
  const lesson = solved(opened(LESSON_COURSE, LESSON_COURSE.count)).run('onward');
  expect(lesson).toMatchObject({ screen: 'game', record: { computer: { level: 1 } } });
});

test('a script goes straight on within its course, and ends with it', () => {
  const script = (number) => solved(opened(LESSON_COURSE, number, { isInteractive: false })).settle();
  expect(script(1)).toMatchObject({ hasQuit: false, front: { training: { number: 2 } } });
  expect(script(LESSON_COURSE.count).hasQuit).toBe(true);
});

test('a script that opens the puzzles from a game gets them in order', () => {
  const script = drivenGame('', '', { isInteractive: false }).run('puzzles');
  const numbers = [1, 2, 3].map(() => solved(script).settle().front.training.number);
  expect(numbers).toEqual([2, 3, 4]);
});
