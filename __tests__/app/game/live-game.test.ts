import { expect, jest, test } from '@jest/globals';
import { LiveGame } from '../../../src/app/game/live-game.js';
import { describeUndo } from '../../../src/app/game/messages.js';
import { FIRST_STEPS, gameOf } from '../../support/games.js';

const matchOf = (moves, keys) => new LiveGame(gameOf(FIRST_STEPS, moves, keys), () => 0);

test('a resigned game takes no move, and undo takes the resignation back', () => {
  const match = matchOf('b1');
  match.resign();
  expect([match.ending, match.play('d1').reason]).toEqual([
    { winner: 'blue', reason: 'resigned' },
    'finished',
  ]);
  match.undo();
  expect([match.turn, match.record.moves.length]).toEqual(['red', 1]);
});

test('resigning forgets the moves that were undone, also once it is taken back', () => {
  const match = matchOf('b1 d1');
  match.undo();
  match.resign();
  expect(match.record.undone).toEqual([]);
  match.undo();
  expect(match.redo()).toEqual([]);
});

test('either person can resign, and the computer cannot', () => {
  const match = matchOf('b1');
  match.resign('blue');
  expect(match.ending).toEqual({ winner: 'red', reason: 'resigned' });
  expect(() => match.resign('red')).toThrow('the game is over');
  expect(() => matchOf('b1', 'computer: 1').resign('red')).toThrow('the computer never resigns');
});

test('a strict game allows no undo, and a review after its end is no help', () => {
  const match = matchOf('b1', 'strict: yes\ncomputer: 1');
  expect(() => match.undo()).toThrow('strict game');
  match.resign();
  expect(() => match.undo()).toThrow('strict game');
  match.markHelped();
  expect(match.record).toMatchObject({ moves: { length: 1 }, resigned: 'blue' });
  expect(match.record.helped).toBeUndefined();
});

test('help before the first move marks the game and tells its watchers, but does not begin it', () => {
  const match = matchOf('', 'computer: 1');
  const watcher = jest.fn();
  match.watch(watcher);
  match.markHelped();
  expect([match.record.helped, match.record.id, watcher.mock.calls.length]).toEqual([true, undefined, 1]);
});

test('undoing an ending says that its result stays, where it was counted', () => {
  const undone = (moves, counts) => describeUndo(matchOf(moves, 'resigned: red').undo(), counts);
  expect(undone('b1', true)).toBe('Took back the resignation. The result stays on the score board.');
  expect(undone('b1', false)).toBe('Took back the resignation.');
  expect(describeUndo(matchOf('d1').undo(), true)).toContain('The result stays');
  expect(describeUndo(matchOf('b1').undo(), true)).toBe('Took back a1 to b1.');
});
