import { expect, test } from '@jest/globals';
import { clueFaults, reasonFaults } from '../../../scripts/puzzles/claims.js';
import { after, checkExplanation, lineFaults } from '../../../scripts/puzzles/explanation-proof.js';
import { faultsOfReason } from '../../../scripts/puzzles/reason-proof.js';
import { shippedDailies, shippedNumbered } from '../../../scripts/puzzles/shipped.js';
import { describeClue, describeReason } from '../../../src/app/reasons/messages.js';
import { describeSolved } from '../../../src/app/training/messages.js';
import { Solver } from '../../../src/core/computer/solver/solver.js';
import { begin } from '../../../src/core/training/attempt.js';
import { reasonOf } from '../../../src/core/training/exercise.js';
import { numberedPuzzle } from '../../../src/core/training/puzzles/collection.js';

const exerciseOf = (puzzle) => ({ kind: 'puzzle', ...puzzle });
const reasonFor = (number) => reasonOf(exerciseOf(numberedPuzzle(number)));

test('the reason and the first hint of every fifth shipped puzzle are true of it, and not of the tempting move', () => {
  for (const { name, puzzle } of [...shippedNumbered(), ...shippedDailies()].filter(
    (_, index) => index % 5 === 0,
  )) {
    const reason = reasonOf(exerciseOf(puzzle));
    const faults = [...faultsOfReason(reason), ...clueFaults(describeClue({}, reason), reason)];
    expect({ name, faults }).toEqual({ name, faults: [] });
  }
});

test.each([3, 50, 200])('all that is said on the way through puzzle %i is true', (number) => {
  expect(checkExplanation(numberedPuzzle(number)).faults).toEqual([]);
});

test.each([231, 272, 300])('puzzle %i turns on aiming two ways', (number) => {
  expect(reasonFor(number).idea.kind).toBe('two-ways');
});

test('a star that is several moves away is said to be', () => {
  expect(describeReason({}, reasonFor(286))).toMatch(/Blue gets it in \w+ moves/);
});

test('a solve is told from the moves that were played', () => {
  const solved = ['e4', 'e7', 'e6', 'c6', 'c5'].reduce(after, begin(exerciseOf(numberedPuzzle(143))));
  const played = solved.played.map(({ to }) => to);
  expect(describeSolved(solved)).toMatch(/^Solved! You win 30 to 21\. e4 /);
  expect(solved.reason.lines.better).toEqual(played.slice(0, solved.reason.lines.better.length));
});

test('a puzzle without lines is searched, and gets the same reason', () => {
  const { idea, stake } = reasonFor(2);
  expect(reasonOf(exerciseOf({ ...numberedPuzzle(2), lines: undefined }))).toMatchObject({ idea, stake });
});

test.each([
  ['e4 lines up c4 (1 point). After f5, Red gets it in two moves.', /^$/],
  ['e4 lines up f4 (3 points), unlike f5.', /holds for both/],
  ['e4 lines up c4 (2 points), unlike f5.', /is not true/],
  ['e4 lines up c4 (1 point). After f5, Red gets it at once.', /is not true/],
  ['e4 takes c4 (1 point), unlike f5.', /is not true/],
  ['e4 aims two ways at once, at c4 and c6, unlike f5.', /is not true/],
  ['e4 is nearer to f4 (3 points), unlike f5.', /is not true/],
  ['e4 looks strong, unlike f5.', /is not checked/],
])('the proof reads "%s" of puzzle 272', (text, fault) => {
  expect(reasonFaults(text, reasonFor(272)).join()).toMatch(fault);
});

test.each([
  ['Line up c4 (1 point).', /^$/],
  ['Line up f4 (3 points).', /holds for both/],
  ['Line up c4 (1 point) from e4.', /the move is named/],
])('the proof reads the hint "%s" of puzzle 272', (text, fault) => {
  expect(clueFaults(text, reasonFor(272)).join()).toMatch(fault);
});

test.each([
  [{}, /^$/],
  [{ fault: 'draws' }, /does not keep the outcome/],
  [{ better: ['g3', 'g1', 'f3'] }, /does not keep the win/],
  [{ worse: ['f3', 'a1'] }, /does not keep the outcome/],
  [{ worse: ['e2', 'g1'] }, /another wrong move gains more/],
  [{ worse: ['a7'] }, /wrong move/],
])('the proof tests the lines themselves: %j', (change, fault) => {
  const puzzle = numberedPuzzle(2);
  expect(lineFaults({ ...puzzle, lines: { ...puzzle.lines, ...change } }, new Solver(4)).join()).toMatch(
    fault,
  );
});
