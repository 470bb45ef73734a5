import { expect, test } from '@jest/globals';
import {
  after,
  faultsOfReason,
  playedFaults,
  storedFaults,
} from '../../../scripts/puzzles/explanation-proof.js';
import { clueFaults, sentenceFaults } from '../../../scripts/puzzles/sentence-proof.js';
import { shippedDailies, shippedNumbered } from '../../../scripts/puzzles/shipped.js';
import { describeClue, describeReason } from '../../../src/app/reasons/messages.js';
import { describeHint, describeSolved } from '../../../src/app/training/messages.js';
import { IDEAS } from '../../../src/core/computer/reasons/idea.js';
import { previews } from '../../../src/core/engine/game.js';
import { positionAfter } from '../../../src/core/engine/record.js';
import { begin, hinted, takenBack } from '../../../src/core/training/attempt.js';
import { numberedPuzzle } from '../../../src/core/training/puzzles/collection.js';
import { puzzlesWith } from '../../../src/core/training/puzzles/puzzle-ideas.js';
import { reasonOfPuzzle } from '../../../src/core/training/puzzles/puzzle-reason.js';

const reasonFor = (number) => reasonOfPuzzle(numberedPuzzle(number));
const attemptAt = (number) => begin({ kind: 'puzzle', ...numberedPuzzle(number) });
const solved = (attempt) => (attempt.phase === 'solved' ? attempt : solved(after(attempt, attempt.solution)));

test('the words and the first hint of every third shipped puzzle say what its evidence does', () => {
  for (const { name, puzzle } of [...shippedNumbered(), ...shippedDailies()].filter(
    (_, index) => index % 3 === 0,
  )) {
    const reason = reasonOfPuzzle(puzzle);
    const clue = reason.idea ? clueFaults(describeClue({}, reason, reason.idea), reason) : [];
    expect({ name, faults: [...sentenceFaults(describeReason({}, reason), reason), ...clue] }).toEqual({
      name,
      faults: [],
    });
  }
});

test.each([21, 143, 233])('all that is said on the way through puzzle %i is proved', (number) => {
  const puzzle = numberedPuzzle(number);
  expect([...storedFaults(puzzle), ...playedFaults(puzzle, () => 0)]).toEqual([]);
});

test('the listed idea of each numbered puzzle is that of its reason, and every idea has puzzles', () => {
  const numbers = shippedNumbered().map((_, index) => index + 1);
  const ideas = numbers.map((number) => reasonFor(number).idea);
  for (const idea of IDEAS) {
    expect(puzzlesWith(idea)).toEqual(numbers.filter((_, index) => ideas[index] === idea));
    expect(puzzlesWith(idea)).not.toEqual([]);
  }
});

test('a puzzle without evidence is searched, and gets the same reason', () => {
  expect(describeReason({}, reasonOfPuzzle({ ...numberedPuzzle(72), evidence: undefined }))).toBe(
    describeReason({}, reasonFor(72)),
  );
});

test('a solve is compared with the wrong move that was tried, and still tells of the stars of a hint', () => {
  const start = hinted(attemptAt(72));
  expect(describeHint(start)).toBe("Hint: Block Red's way to the 4 on g4.");
  const wrongMoves = previews(positionAfter(start.exercise.record)).filter(({ to }) => to !== start.solution);
  for (const { to } of wrongMoves) {
    const text = describeSolved(solved(takenBack(after(start, to))));
    expect(text).toContain('the 4 on g4');
    expect(text).toMatch(new RegExp(`After ${to}|${to}, which you tried`));
  }
});

test('of several wrong moves, the last in the first position is the one compared', () => {
  const attempt = ['b8', 'c8'].reduce((before, to) => takenBack(after(before, to)), attemptAt(72));
  expect(solved(attempt).reason.lines.worse[0]).toBe('c8');
});

const BLOCK = reasonFor(72);
const [THREAT] = BLOCK.claims;

test.each([
  [{ claims: [{ ...THREAT, within: 1, by: undefined }] }, /cannot be forced/],
  [{ claims: [{ ...THREAT, squares: ['g4', 'b7'] }] }, /cannot be forced/],
  [{ claims: [{ ...THREAT, squares: ['d5'], within: 3, by: undefined }] }, /the other move too/],
  [{ lines: { ...BLOCK.lines, better: ['h4'] } }, /none of them changes hands/],
  [{ margins: { better: 3, worse: -4 } }, /margin after h4 is not 3/],
  [{ lines: { ...BLOCK.lines, better: ['h4', 'h8', 'h1'] } }, /h1 gives away points/],
])('the prover refuses %j', (change, fault) => {
  expect(faultsOfReason({ ...BLOCK, ...change }).join()).toMatch(fault);
});

test.each([
  ['the 4 on g4', 'the 5 on g4', /another value/],
  ['plays h4', 'plays g7', /claim is not told truly/],
  ['plays h4 and ', '', /claim is not told truly/],
  ['plays h4', 'plays g4', /both a move and a star/],
  ['takes it first', 'takes the 5 on d5 first', /change hands are not told truly/],
])('the prover notices "%s" changed to "%s"', (words, others, fault) => {
  expect(sentenceFaults(describeReason({}, BLOCK).replace(words, others), BLOCK).join()).toMatch(fault);
});
