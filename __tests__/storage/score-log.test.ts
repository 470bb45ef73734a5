import fs from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { ScoreLog } from '../../src/storage/score-log.js';
import { Sandbox } from '../support/program.js';
import { eventually } from '../support/terminal.js';

const added = (name, points) => `${JSON.stringify({ format: 1, type: 'add', name, points, at: 0 })}\n`;
const logOf = (text) => new ScoreLog(new Sandbox({ 'data/scores.jsonl': text }).home);

test('a line of a newer format is named, and hides no other', () => {
  const { ledger, warning } = logOf(`${added('Ada', 1)}{"format":3}\n${added('Alan', 2)}`).read();
  expect([ledger.find('Ada').points, ledger.find('Alan').points]).toEqual([1, 2]);
  expect(warning).toContain('line 2: format 3 is newer');
});

test('huge totals in a log still count, but are not joined past what is exact', () => {
  const log = logOf(added('Ada', 2 ** 52) + added('Alan', 2 ** 52));
  expect(() => log.edit({ type: 'rename', name: 'Ada', newName: 'Alan' }, 0)).toThrow('too large');
  expect(log.edit({ type: 'rename', name: 'Ada', newName: 'ADA' }, 0).ledger.find('ada').points).toBe(
    2 ** 52,
  );
});

describe('in a log of format 1', () => {
  const game = (blue, red, points = [8, 5]) => ({
    type: 'game',
    id: '1',
    winner: points[0] > points[1] ? 'blue' : 'red',
    blue: { name: blue, points: points[0] },
    red: { name: red, points: points[1] },
  });
  const textOf = (entries) =>
    entries.map((entry) => JSON.stringify({ format: 1, at: 0, ...entry })).join('\n');
  const totalsAfter = (...entries) => {
    const { players } = logOf(textOf(entries)).read().ledger;
    return Object.fromEntries(players.slice(1).map(({ name, points }) => [name, points]));
  };

  test("a game's first result stands", () => {
    expect(totalsAfter(game('Ada', 'Grace'), game('Ada', 'Alan', [0, 13]))).toEqual({ Ada: 8, Grace: 5 });
  });

  test('a name given later gets the first result, once', () => {
    const entries = [game('Ada'), game(undefined, 'ada'), game('Ada', 'Grace', [0, 13]), game('Ada', 'Alan')];
    expect(totalsAfter(...entries)).toEqual({ Ada: 8, Grace: 5 });
  });

  test('a removed player gets nothing from a game counted again', () => {
    const counted = game('Ada', 'Grace');
    expect(totalsAfter(counted, { type: 'remove', name: 'ada' }, counted)).toEqual({ Grace: 5 });
  });

  test('a pair who played by message are not the last pair', () => {
    const text = textOf([{ ...game('Al', 'Bo'), id: '0' }, game('Ada', 'Grace')]);
    const box = new Sandbox({ 'data/scores.jsonl': text, 'data/shared/game-1': '' });
    expect(new ScoreLog(box.home).read().ledger.lastPair).toEqual({ blue: 'Al', red: 'Bo' });
  });
});

test('the record between two players follows late names, renames and removals', () => {
  const log = logOf('');
  const count = (id, blue, red, winner) =>
    log.add({
      type: 'game',
      at: 0,
      id,
      winner,
      blue: { name: blue, points: 1 },
      red: { name: red, points: 1 },
    });
  const record = (...names) => Object.values(log.read().ledger.headToHead(...names));
  count('1', 'Ada', 'Alan', 'blue');
  count('1', 'Ada', 'Alan', 'red');
  count('2', 'alan', 'Adda', 'red');
  count('3', 'Adda', undefined, null);
  count('4', 'Ada', 'Adda', 'blue');
  count('5', 'Ada', 'Grace', 'red');
  log.edit({ type: 'rename', name: 'Adda', newName: 'Addy' }, 0);
  log.edit({ type: 'rename', name: 'Addy', newName: 'Ada' }, 0);
  count('3', 'Adda', 'Alan', null);
  expect([record('ada', 'Alan'), record('Alan', 'Ada'), record('Ada', 'Ada')]).toEqual([
    [2, 1, 0],
    [0, 1, 2],
    [0, 0, 0],
  ]);
  log.edit({ type: 'remove', name: 'Alan' }, 0);
  count('6', 'Alan', 'Ada', 'blue');
  expect(record('Ada', 'Alan')).toEqual([0, 0, 1]);
});

test('watching writes nothing, and sees the log come', async () => {
  const box = new Sandbox();
  const log = new ScoreLog(box.home);
  let changes = 0;
  const stop = log.watch(() => changes++);
  expect(fs.readdirSync(box.folder)).toEqual([]);
  // Written until it is seen, since the watching begins a moment later.
  await eventually(() => log.edit({ type: 'update', name: 'The Best Ever', points: 1 }, 0) && changes > 0);
  stop();
});
