import { expect, test } from '@jest/globals';
import { falseClaims } from '../../../scripts/puzzles/claims.js';
import { explanationFaults, textsOf } from '../../../scripts/puzzles/explanation-proof.js';
import { shippedDailies, shippedNumbered } from '../../../scripts/puzzles/shipped.js';
import { describeLaterIdea } from '../../../src/app/training/explanation-messages.js';
import { positionAfter } from '../../../src/core/engine/record.js';
import { dailyPuzzle, numberedPuzzle } from '../../../src/core/training/puzzles/collection.js';
import { explanationOf } from '../../../src/core/training/puzzles/explanation.js';

test('the sentences of every fifth shipped puzzle are true of its lines, short, and hint at no square', () => {
  for (const { name, puzzle } of [...shippedNumbered(), ...shippedDailies()].filter(
    (_, index) => index % 5 === 0,
  )) {
    const texts = textsOf(puzzle);
    const { winning, tempting } = explanationOf(puzzle);
    const evidence = {
      position: positionAfter(puzzle.record),
      winning: winning.moves,
      tempting: tempting.moves,
      fault: tempting.fault,
    };
    expect([name, falseClaims(texts, evidence)]).toEqual([name, []]);
    expect(texts.hint).toMatch(/^[a-z][A-Za-z ,]+$/);
    expect(`${texts.winning} ${texts.tempting}`).toMatch(/^[ -~]{1,240}$/);
  }
});

test('an explanation names the lining up that wins, and the star that the tempting move loses', () => {
  expect(textsOf(numberedPuzzle(2))).toEqual({
    hint: 'take a star, and line up a star',
    winning: 'g3 takes 1 point and lines up the star on g2. You get it and lead 29 to 25 with 1 point left.',
    tempting: 'f3 gains 1 point, but Red answers g1, gets the star on g2 and wins.',
  });
  expect(textsOf(numberedPuzzle(50)).winning).toContain('lines up the stars on f6, f3 and f1');
});

test('it names the stars that the line wins, not those that the first move seems to leave or line up', () => {
  expect(textsOf(numberedPuzzle(200)).winning).toMatch(/^d5 lines up the star on b5 .* then d3,/);
  expect(textsOf(dailyPuzzle('2027-01-08')).winning).toMatch(/^e3 lines up the star on b3 .* then b8,/);
});

test('a puzzle without lines is searched, and gets the same explanation', () => {
  const puzzle = numberedPuzzle(2);
  expect(textsOf({ ...puzzle, lines: undefined })).toEqual(textsOf(puzzle));
});

test('a later hint is about the rest of the line', () => {
  const { moves } = explanationOf(numberedPuzzle(50)).winning;
  expect(describeLaterIdea(moves[1].position, moves[2].to)).toBe('take three stars, and line up a star');
});

test.each([
  ['winning', 'star on g2', 'star on d3', 'is not true'],
  ['winning', '29 to 25', '29 to 24', 'is not true'],
  ['winning', 'takes 1 point', 'takes 1 point before Red can', 'is not true'],
  ['winning', 'lines up', 'leaves', 'is not checked'],
  ['tempting', 'wins', 'draws', 'is not true'],
  ['hint', 'line up a star', 'line up two stars', 'is not true'],
])('the proof fails a %s text that has, for "%s", "%s"', (part, right, wrong, fault) => {
  const puzzle = numberedPuzzle(2);
  const texts = textsOf(puzzle);
  expect(explanationFaults(puzzle, { ...texts, [part]: texts[part].replace(right, wrong) }).join()).toContain(
    fault,
  );
});

test.each([
  [{}, /^$/],
  [{ fault: 'draws' }, /does not keep the outcome/],
  [{ winning: ['g3', 'a1', 'g2'] }, /not the one that the hints lead along/],
  [{ tempting: ['f3', 'a1'] }, /does not keep the outcome/],
  [{ tempting: ['e2', 'g1'] }, /another wrong move gains more/],
  [{ tempting: ['a7'] }, /illegal/],
])('the proof tests the lines themselves: %j', (change, fault) => {
  const puzzle = numberedPuzzle(2);
  expect(explanationFaults({ ...puzzle, lines: { ...puzzle.lines, ...change } }).join()).toMatch(fault);
});
