import fs from 'node:fs';
import { expect, test } from '@jest/globals';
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
  // Node reports a missing file once, when it first looks.
  await eventually(() => changes === 1);
  expect(fs.readdirSync(box.folder)).toEqual([]);
  log.edit({ type: 'add', name: 'Ada', points: 1 }, 0);
  await eventually(() => changes > 1);
  stop();
});
