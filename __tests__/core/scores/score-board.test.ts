import { describe, expect, test } from '@jest/globals';
import { checkTwoPlayers, parseName, playerKey } from '../../../src/core/scores/names.js';
import {
  addPlayer,
  applyMondayBonus,
  createScoreBoard,
  removePlayer,
  updateScore,
} from '../../../src/index.js';

describe('the five functions', () => {
  const entries = [
    ['Ada', 10],
    ['__proto__', 0],
  ];

  test('a new board has The Best Ever', () => {
    expect([...createScoreBoard()]).toEqual([['The Best Ever', 1_000_000]]);
  });

  test.each([
    ['add', (board) => addPlayer(board, 'Grace', 7), [10, 0, 7]],
    ['add again', (board) => addPlayer(board, 'Ada', 7), [7, 0]],
    ['remove', (board) => removePlayer(board, 'Ada'), [0]],
    ['remove a stranger', (board) => removePlayer(board, 'Grace'), [10, 0]],
    ['update', (board) => updateScore(board, 'Ada', -3), [7, 0]],
    ['update from 0', (board) => updateScore(board, '__proto__', 3), [10, 3]],
    ['update a stranger', (board) => updateScore(board, 'constructor', 3), [10, 0]],
    ['the bonus', applyMondayBonus, [110, 100]],
  ])('%s leaves its argument alone', (_, change, scores) => {
    const board = new Map(entries);
    expect([...change(board).values()]).toEqual(scores);
    expect([...board]).toEqual(entries);
  });
});

describe('names', () => {
  test.each(['__proto__', '"Ada", Jr.', 'می\u200cخواهم', '小明', '👩‍👩‍👧‍👦'.repeat(32), 'x'.repeat(32)])(
    '%s is kept whole',
    (name) => expect(parseName(` ${name} `)).toBe(name),
  );

  test.each([
    ['  ', 'empty'],
    ['\u200b', 'empty'],
    ['x'.repeat(33), 'longer than 32'],
    ['a\x1b[2J', 'control character'],
    ['a\x9bb', 'control character'],
    ['a\u202eb', 'control character'],
  ])('%j is refused', (name, cause) => expect(() => parseName(name)).toThrow(cause));

  test.each([
    ['Ada', 'ADA'],
    ['Zoë', 'zoe\u0308'],
    ['Straße', 'STRASSE'],
    ['Οδυσσεύς', 'ΟΔΥΣΣΕΎΣ'],
  ])('%s and %s are one player', (one, other) => {
    expect(() => checkTwoPlayers(one, other)).toThrow('cannot be both Blue and Red');
  });

  test.each([
    ['Zoë', 'Zoe'],
    ['Akın', 'Akin'],
  ])('%s and %s are two', (one, other) => expect(playerKey(one)).not.toBe(playerKey(other)));
});
