import { expect, jest, test } from '@jest/globals';
import { LiveGame } from '../../../src/app/game/live-game.js';
import { describeUndo } from '../../../src/app/game/messages.js';
import { FIRST_STEPS, gameOf } from '../../support/games.js';

const matchOf = (moves, keys) => new LiveGame(gameOf(FIRST_STEPS, moves, keys), () => 0);

test('a resigned game takes no move, and undo takes the resignation back', () => {
  const game = matchOf('b1');
  game.resign();
  expect([game.ending, game.play('d1').reason]).toEqual([{ winner: 'blue', reason: 'resigned' }, 'finished']);
  game.undo();
  expect([game.turn, game.record.moves.length]).toEqual(['red', 1]);
});

test('resigning forgets the moves that were undone, also once it is taken back', () => {
  const game = matchOf('b1 d1');
  game.undo();
  game.resign();
  expect(game.record.undone).toEqual([]);
  game.undo();
  expect(game.redo()).toEqual([]);
});

test('either person can resign, and the computer cannot', () => {
  const game = matchOf('b1');
  game.resign('blue');
  expect(game.ending).toEqual({ winner: 'red', reason: 'resigned' });
  expect(() => game.resign('red')).toThrow('the game is over');
  expect(() => matchOf('b1', 'computer: 1').resign('red')).toThrow('the computer never resigns');
});

test('a strict game allows no undo, and a review after its end is no help', () => {
  const game = matchOf('b1', 'strict: yes\ncomputer: 1');
  expect(() => game.undo()).toThrow('strict game');
  game.resign();
  expect(() => game.undo()).toThrow('strict game');
  game.markHelped();
  expect(game.record).toMatchObject({ moves: { length: 1 }, resigned: 'blue' });
  expect(game.record.helped).toBeUndefined();
});

test('help before the first move marks the game and tells its watchers, but does not begin it', () => {
  const game = matchOf('', 'computer: 1');
  const watcher = jest.fn();
  game.watch(watcher);
  game.markHelped();
  expect([game.record.helped, game.record.id, watcher.mock.calls.length]).toEqual([true, undefined, 1]);
});

test('undoing an ending says that its points are withdrawn, where it was counted', () => {
  const undone = (moves, counts) => describeUndo(matchOf(moves, 'resigned: red').undo(), counts);
  expect(undone('b1', true)).toBe(
    'Took back the resignation. Its points are off the high-score board until it ends again.',
  );
  expect(undone('b1', false)).toBe('Took back the resignation.');
  expect(describeUndo(matchOf('d1').undo(), true)).toContain('points are off');
  expect(describeUndo(matchOf('b1').undo(), true)).toBe('Took back a1 to b1.');
});
