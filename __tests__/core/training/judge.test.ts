import { expect, test } from '@jest/globals';
import { searchReason } from '../../../scripts/puzzles/search-reason.js';
import {
  describeHint,
  describeSolved,
  describeTask,
  explainWrong,
} from '../../../src/app/training/messages.js';
import { playedOn } from '../../../src/core/engine/game.js';
import { positionAfter } from '../../../src/core/engine/record.js';
import { readRecord } from '../../../src/core/notation/read.js';
import { begin, gameOf, hinted, judged, takenBack, tried } from '../../../src/core/training/attempt.js';
import { quickestFinish } from '../../../src/core/training/puzzles/finish.js';
import { judgePuzzle } from '../../../src/core/training/puzzles/judge.js';

function puzzleOf(text, solution) {
  const puzzle = { kind: 'puzzle', record: readRecord(text), solution, depth: 3 };
  return { ...puzzle, evidence: searchReason(puzzle) };
}

/** Taking both threes lets Red at the column. */
const GREEDY = puzzleOf(
  `head-start: red 3
   . # #  . # 1
   . . -5 R . .
   . B 3  3 . .
   . . .  . . .
   # -5 4 . . .
   . . 1  . . .`,
  'c3',
);
/** Red is walled in, so Blue has all the time in the world. */
const IDLE = puzzleOf('B . . .\n. 1 . .\n# # # #\nR . . .', 'b1');
const EVEN = puzzleOf('head-start: red 1\nB 2 . 1\n. . . .\n. . . .\n. . . R', 'd1');

function after(attempt, to, limits) {
  const asked = tried(attempt, playedOn(positionAfter(gameOf(attempt)), [to])[0]);
  return judged(asked, judgePuzzle(attempt.exercise, asked, limits));
}
const playing = (puzzle, squares) =>
  squares.split(' ').reduce((attempt, to) => after(attempt, to), begin(puzzle));

test('a wrong move is refuted on the board, and can be tried again', () => {
  const wrong = playing(GREEDY, 'b4');
  expect(wrong).toMatchObject({ phase: 'wrong', misses: 1, fault: 'loses' });
  expect(wrong.played.at(-1)).toMatchObject({
    side: 'red',
    events: expect.arrayContaining([expect.anything()]),
  });
  expect(explainWrong(wrong)).toBe('b4 loses: Red could take the 4 on c5.');
  const solved = after(after(takenBack(wrong), 'c3'), 'c6');
  expect(solved).toMatchObject({ phase: 'solved', misses: 1 });
  expect(describeSolved(solved)).toBe('Solved! You lead 8 to 6, with 1 point left.');
  expect([solved.reason.lines.worse[0], solved.reason.squares]).toEqual([
    'b4',
    expect.arrayContaining(['c5']),
  ]);
});

test('a draw is not a win', () => {
  expect(explainWrong(playing(EVEN, 'b1'))).toBe(
    'b1 only draws: Red could take a 1 in column d. A draw is not a win.',
  );
});

test('a later move that throws the win away is wrong too', () => {
  const wrong = playing(GREEDY, 'c3 a3');
  expect(wrong.phase).toBe('wrong');
  expect(takenBack(wrong).played).toHaveLength(2);
});

test('any move that still wins is accepted, and the fifth ends the puzzle', () => {
  const waiting = playing(IDLE, 'b1 c1 d1 c1');
  expect(waiting).toMatchObject({ phase: 'choosing', misses: 0 });
  const solved = after(waiting, 'd1');
  expect(solved.phase).toBe('solved');
  expect(describeSolved(solved)).toContain('Blue can force a win from here.');
});

test('a move that cannot be decided is not called a mistake', () => {
  const unproved = after(playing(IDLE, 'b1 c1 d1 c1'), 'd1', { nodes: 0 });
  expect(unproved).toMatchObject({ phase: 'wrong', misses: 0 });
  expect(explainWrong(unproved)).toContain('d1 may win');
});

test("a hint gives the idea without the move's square, and then the move, at every turn", () => {
  expect(describeTask(begin(GREEDY))).toContain('You are Blue. Play and win');
  for (const [attempt, to] of [
    [begin(GREEDY), 'c3'],
    [playing(GREEDY, 'c3'), 'c6'],
  ]) {
    expect(describeHint(hinted(attempt))).toMatch(/^Hint: .*c5/);
    expect(describeHint(hinted(attempt))).not.toContain(to);
    expect(describeHint(hinted(hinted(attempt)))).toBe(`Hint: move to ${to}.`);
  }
});

test('a finish needs a lead that cannot be caught', () => {
  const ahead = (points) =>
    positionAfter(readRecord(`head-start: blue ${points}\nB . . .\n. . . .\n# # # #\nR . 2 .`));
  expect(quickestFinish(ahead(3))?.moves).toBe(1);
  expect(quickestFinish(positionAfter(GREEDY.record))).toEqual({ move: 'c3', moves: 2 });
  expect(quickestFinish(ahead(1))).toBeUndefined();
});
