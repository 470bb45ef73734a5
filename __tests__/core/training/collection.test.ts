import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { expect, test } from '@jest/globals';
import { faultsOf, WARM_UPS } from '../../../scripts/puzzles/proof.js';
import { randomFrom } from '../../../src/core/boards/random.js';
import { positionAfter } from '../../../src/core/engine/record.js';
import { legalMoves } from '../../../src/core/engine/rules.js';
import { writeCode } from '../../../src/core/notation/code.js';
import { dateOfDay, dayNumber, weekdayOf } from '../../../src/core/text/dates.js';
import {
  DAILY_COUNT,
  dailyPuzzle,
  FIRST_DAILY,
  numberedPuzzle,
} from '../../../src/core/training/puzzles/collection.js';
import { GRADES, gradeOf, numbersOf, PUZZLE_COUNT } from '../../../src/core/training/puzzles/grades.js';

const dateOf = (day) => dateOfDay(dayNumber(FIRST_DAILY) + day);
const numbered = Array.from({ length: PUZZLE_COUNT }, (_, index) => numberedPuzzle(index + 1));
const dailies = Array.from({ length: DAILY_COUNT }, (_, day) => dailyPuzzle(dateOf(day)));
const digestOf = (puzzles) =>
  createHash('sha256')
    .update(puzzles.map(({ record, solution }) => `${writeCode(record)} ${solution}\n`).join(''))
    .digest('hex');

test('a seeded sample is proved again', () => {
  const random = randomFrom('sample');
  const all = [...numbered, ...dailies];
  for (let count = 0; count < 16; count++) {
    const index = random(all.length);
    expect([index, faultsOf(all[index], index < WARM_UPS)]).toEqual([index, []]);
  }
});

test('the proof notices a wrong solution, and a plain capture past the warm-ups', () => {
  const [puzzle] = numbered;
  const solution = legalMoves(positionAfter(puzzle.record)).find((to) => to !== puzzle.solution);
  expect(faultsOf({ ...puzzle, solution }, true).join()).toContain('the winning moves are');
  expect(faultsOf(puzzle, false)).toEqual(['the solution is the richest capture']);
});

test("a number's puzzle and a date's puzzle never change", () => {
  const pinned = JSON.parse(fs.readFileSync('__tests__/fixtures/pinned-puzzles.json', 'utf8'));
  for (const { first, last, digest } of pinned.numbered) {
    expect([first, digestOf(numbered.slice(first - 1, last))]).toEqual([first, digest]);
  }
  for (const { first, days, digest } of pinned.dailies) {
    const puzzles = Array.from({ length: days }, (_, day) => dailyPuzzle(dateOfDay(dayNumber(first) + day)));
    expect([first, digestOf(puzzles)]).toEqual([first, digest]);
  }
});

test('there are enough, each from a board of its own', () => {
  expect(PUZZLE_COUNT).toBeGreaterThanOrEqual(300);
  expect(DAILY_COUNT).toBeGreaterThanOrEqual(730);
  const boards = [...numbered, ...dailies].map(({ record }) => JSON.stringify(record.board));
  expect(new Set(boards).size).toBe(boards.length);
});

test('the numbered puzzles rise', () => {
  const depths = numbered.map(({ depth }) => depth);
  expect(depths).toEqual(depths.toSorted((a, b) => a - b));
});

test.each([
  ['Monday', 'very easy'],
  ['Tuesday', 'easy'],
  ['Wednesday', 'medium'],
  ['Thursday', 'tricky'],
  ['Friday', 'hard'],
  ['Saturday', 'hard'],
  ['Sunday', 'very hard'],
])('every %s is %s, also before and after the first run', (weekday, grade) => {
  const graded = dailies.filter((_, day) => weekdayOf(dateOf(day)) === weekday).map(gradeOf);
  const far = [-9000, 9000].flatMap((from) => Array.from({ length: 7 }, (_, day) => dateOf(from + day)));
  const others = far.filter((date) => weekdayOf(date) === weekday).map((date) => gradeOf(dailyPuzzle(date)));
  expect(new Set([...graded, ...others])).toEqual(new Set([grade]));
});

test('the numbers listed for each grade are the puzzles of that grade', () => {
  const listed = GRADES.flatMap((grade) => numbersOf(grade).map((number) => [number, grade.name]));
  const found = Array.from({ length: PUZZLE_COUNT }, (_, index) => [
    index + 1,
    gradeOf(numberedPuzzle(index + 1)),
  ]);
  expect(listed).toEqual(found);
});
