import { expect, test } from '@jest/globals';
import { FIRST_STEPS } from '../support/games.js';
import { InProcessSandbox } from '../support/in-process.js';
import { posixTest } from '../support/posix.js';

const box = new InProcessSandbox({ 'first.txt': FIRST_STEPS });
const play = (input, args = '') => box.run(`--board first.txt --practice ${args}`, input);

test.each([
  ['A3 d1\r', 'Red moves d4 to d1: star +4 on d1. Red has 4.\nBlue to move. Blue 5, Red 4.'],
  ['d1', 'Blue moves a1 to c1: star +3 on b1, mine -5 on c1. Blue burns at -2.\nRed wins: Blue burnt'],
  ['moves', 'b1: +3 (star +3 on b1)\nc1: burns (star +3 on b1, mine -5 on c1)'],
  ['stars mines walls', 'Stars: b1 +3, d1 +4, a3 +5, c3 +1.\nMines: c1 -5.\nWalls: b2.'],
  ['a3 undo redo', 'Took back a1 to a3.\nBlue to move. Blue 0, Red 0.\nBlue moves a1 to a3'],
  ['a3 d1 hint', 'Blue can force a win'],
  [
    'a3 quit d1',
    'Red to move. Blue 5, Red 0.\nPlay this board again: star-duel --board first.txt --from-start\nSend your friend: sd4-',
  ],
  ['scores', 'The Best Ever  1,000,000'],
  ['help', 'the legal moves, with what each gains'],
])('%j is answered', async (input, said) => {
  expect(await play(input)).toMatchObject({ status: 0, err: '', out: expect.stringContaining(said) });
});

test.each([
  ['a3 b2 d1', 'illegal move b2: b2 is not in the row or column of d4'],
  ['a3 constructor d1', 'unknown square or command "constructor"'],
])('piped input %j stops at the mistake', async (input, cause) => {
  const { out, err, status } = await play(input);
  expect([status, err, out.match(/ moves /g).length]).toEqual([1, expect.stringContaining(cause), 1]);
});

test('--computer-side implies the computer, which can play a whole game', async () => {
  expect((await play('', '--computer-side blue')).out).toMatch(/Computer moves a1.*\nRed to move/);
  expect((await play('', '--computer-side both')).out).toMatch(/(Blue|Red) wins:|It is a draw/);
});

posixTest('the command left in the shell gives the same board, whatever the seed', async () => {
  const first = await box.run(['--seed', "it's $HOME", '--size', '5', '--stall-limit', '7', '--practice']);
  const again = await box.shell(`${/again: (.*)/.exec(first.out)[1]} --practice`);
  expect([again.out, first.out]).toEqual([first.out, expect.stringContaining('--stall-limit 7')]);
});
