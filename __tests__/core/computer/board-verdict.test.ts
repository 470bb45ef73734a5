import { expect, test } from '@jest/globals';
import { describeBoardVerdict } from '../../../src/app/editor/verdict-messages.js';
import { selfPlayOn, verdictsOn } from '../../../src/core/computer/board-verdict.js';
import { gameOf } from '../../support/games.js';
import { InProcessSandbox } from '../../support/in-process.js';

/** Blue takes 20 of 21 points with its first move. */
const GIFT = 'B 5 5 5 5/. . . . ./. . . . ./# # # # #/1 . . . R';
/** A few points decide who can pay for the mine, so each head start is too little or too much. */
const RICH_TRAP = `B 5 -5 4 . . . ./. . . # . . . ./. . . 3 . . . ./${'. . . . . . . ./'.repeat(4)}. . . . . . . R`;
const wordsFor = (grid, keys) =>
  describeBoardVerdict([...verdictsOn(gameOf(grid, '', keys), { nodes: 100_000 })].at(-1)).join(' ');

test.each([
  [
    GIFT,
    '',
    /^This board favours Blue.*Red has a head start of 19.*Blue won 100 and Red 0 of 100.*Blue wins/,
  ],
  [GIFT, 'head-start: red 19', /^This board is about even\..*a draw/],
  [GIFT, 'head-start: red 30', /favours Red.*Red has a head start of 19.*Red wins/],
  ['B 1 . ./# # # #/. . . ./. . 1 R', 'head-start: red 5', /even with no head start.*Red wins/],
  ['B -20 # ./# # # ./. . . 1/. . . R', '', /Blue has a head start of 21.*Red wins/],
  [RICH_TRAP, '', /No head start.*Blue wins/],
])('the verdict on %s with %j', (grid, keys, words) => {
  expect(wordsFor(grid, keys)).toMatch(words);
});

test('a first impression comes before the proof, and nothing comes after a cancel', () => {
  let isCancelled = false;
  const verdicts = verdictsOn(gameOf(GIFT), { cancelled: () => isCancelled });
  expect(describeBoardVerdict(verdicts.next().value).at(-1)).toContain('working it out');
  isCancelled = true;
  expect([...verdicts]).toEqual([]);
});

test('solve prints it for a board, and not for a game under way', async () => {
  const text = GIFT.replaceAll('/', '\n');
  const { out } = await new InProcessSandbox({ 'a.txt': text, 'b.txt': `${text}\nmoves: b1` }).run(
    'solve a.txt b.txt',
  );
  expect(out).toMatch(
    /^a.txt: .*Blue can force a win.*\n.*Red has a head start of 19.*\nOrdinary players.*\nb.txt: .*\n$/,
  );
});

test('a head start is named only if the board is even with it, mines and all', () => {
  const grid = 'B 5 -5 4 ./. . . # ./. . . 3 ./. . . . ./. . . . R';
  const trialsWith = (keys) => [...selfPlayOn(gameOf(grid, '', keys))].at(-1);
  for (const keys of ['', 'head-start: red 1', 'head-start: red 30']) {
    const { isEven, evenedBy } = trialsWith(keys);
    const advice = evenedBy === 'none' ? '' : `head-start: ${evenedBy?.side} ${evenedBy?.points}`;
    expect([keys, isEven || evenedBy === 'hopeless' || trialsWith(advice).isEven]).toEqual([keys, true]);
  }
});
