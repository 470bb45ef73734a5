import { expect, test } from '@jest/globals';
import { LeadProver } from '../../../scripts/puzzles/lead-prover.js';
import { lineFaults } from '../../../scripts/puzzles/line-proof.js';
import { searchReason } from '../../../scripts/puzzles/search-reason.js';
import { shippedDailies, shippedNumbered } from '../../../scripts/puzzles/shipped.js';
import { describeClue } from '../../../src/app/reasons/messages.js';
import { audienceOf, describeHint, explainWrong } from '../../../src/app/training/messages.js';
import { IDEAS } from '../../../src/core/computer/reasons/idea.js';
import { burns, previews } from '../../../src/core/engine/game.js';
import { positionAfter } from '../../../src/core/engine/record.js';
import { begin, hinted, takenBack } from '../../../src/core/training/attempt.js';
import { numberedPuzzle } from '../../../src/core/training/puzzles/collection.js';
import { reasonOfPuzzle } from '../../../src/core/training/puzzles/puzzle.js';
import { puzzlesWith } from '../../../src/core/training/puzzles/puzzle-ideas.js';
import { reasonReport } from '../../../src/plain/review-report.js';
import { after } from '../../support/attempts.js';
import { squaresIn, textFaults } from '../../support/shown-columns.js';

const reasonFor = (number) => reasonOfPuzzle(numberedPuzzle(number));
const attemptAt = (number) => begin({ kind: 'puzzle', ...numberedPuzzle(number) });
const faultsOf = (reason) => [...lineFaults(reason, new LeadProver(20_000_000)), ...textFaults(reason)];
const solved = (attempt) => (attempt.phase === 'solved' ? attempt : solved(after(attempt, attempt.solution)));

const SHIPPED = [...shippedNumbered(), ...shippedDailies()].map(({ name, puzzle }) => ({
  name,
  solution: puzzle.solution,
  reason: reasonOfPuzzle(puzzle),
}));

test('every shipped column is played again by the rules, and only the solution wins', () => {
  expect(SHIPPED).toHaveLength(1035);
  for (const { name, solution, reason } of SHIPPED) {
    const { lines, margins } = reason;
    expect([name, textFaults(reason), lines.better[0], margins.better > 0, margins.worse > 0]).toEqual([
      name,
      [],
      solution,
      true,
      false,
    ]);
  }
});

test('first hints differ from puzzle to puzzle, and none names the solution', () => {
  const hinting = SHIPPED.filter(({ reason }) => reason.squares.length > 0);
  const clues = hinting.map(({ reason }) => describeClue({}, reason));
  expect(hinting.filter(({ solution }, index) => squaresIn(clues[index]).includes(solution))).toEqual([]);
  expect(clues.length).toBeGreaterThan(1000);
  expect(new Set(clues).size).toBeGreaterThan(500);
  expect(describeHint(hinted(attemptAt(72)))).toBe("Hint: Block Red's way to the 4 on g4.");
});

test('the listed idea of each numbered puzzle is that of its reason, and every idea has twenty', () => {
  for (const idea of IDEAS) {
    const numbers = SHIPPED.slice(0, 300).flatMap(({ reason }, index) =>
      reason.idea === idea ? index + 1 : [],
    );
    expect(puzzlesWith(idea)).toEqual(numbers);
    expect(numbers.length).toBeGreaterThanOrEqual(20);
  }
});

test('a search finds the columns that are shipped', () => {
  expect(reasonReport(searchReason(numberedPuzzle(72)), { players: {} })).toEqual(
    reasonReport(reasonFor(72), { players: {} }),
  );
});

test.each([21, 72, 233])(
  'in puzzle %i a wrong move is refuted, and then compared with the solve',
  (number) => {
    const start = attemptAt(number);
    const others = previews(positionAfter(start.exercise.record)).filter(
      (move) => move.to !== start.solution && !burns(move),
    );
    for (const { to } of others.slice(0, 3)) {
      const wrong = after(start, to);
      expect(squaresIn(explainWrong(wrong))).not.toContain(start.solution);
      const end = solved(takenBack(wrong));
      expect(faultsOf(end.reason)).toEqual([]);
      expect(reasonReport(end.reason, audienceOf(end, end.reason))[1]).toContain(`You played ${to}`);
    }
  },
);

test('a clean solve is compared with a move that is not said to have been played', () => {
  const end = solved(attemptAt(72));
  expect(reasonReport(end.reason, audienceOf(end, end.reason))[1]).toMatch(/^ +Worse: \w\d +Better: h4$/);
});

test('of several wrong moves, the last in the first position is the one compared', () => {
  const attempt = ['b8', 'c8'].reduce((before, to) => takenBack(after(before, to)), attemptAt(72));
  expect(solved(attempt).reason.lines.worse[0]).toBe('c8');
});

const BLOCK = reasonFor(72);

test.each([
  [{ margins: { ...BLOCK.margins, better: 3 } }, /margin after h4 is not 3/],
  [{ lines: { ...BLOCK.lines, better: ['h4', 'h8', 'h1'] } }, /h1 gives away points/],
  [{ lines: { ...BLOCK.lines, better: ['h4', 'h4'] } }, /not legal/],
  [{ showsCost: false }, /showsCost/],
  [{ squares: ['a1'] }, /not in the columns/],
])('the checks refuse %j', (change, fault) => {
  expect(faultsOf({ ...BLOCK, ...change }).join()).toMatch(fault);
});
