// A sync tool that finds a log changed on two machines keeps one, and leaves the other beside it.

import fs from 'node:fs';
import { expect, test } from '@jest/globals';
import { totalsIn } from '../support/friends.js';
import { appIn } from '../support/models.js';
import { Sandbox } from '../support/program.js';

const logOf = (...entries) => entries.map((entry) => `${JSON.stringify({ format: 2, ...entry })}\n`).join('');
const won = (id, at, points) => ({ type: 'result', id, at, winner: 'blue', blue: { name: 'Ada', points } });
const pointsIn = (box) => Object.fromEntries(totalsIn(box).map(({ name, points }) => [name, points]));

test.each([
  'scores.sync-conflict-20270104-120000-ABCDEFG.jsonl',
  "scores (Ada's conflicted copy 2027-01-04).jsonl",
  'scores.jsonl.Conflict1',
])('the games in %s count too, each entry once', (name) => {
  const shared = [won('a', 1, 1), { type: 'update', name: 'Ada', points: 10, at: 2 }];
  const box = new Sandbox({
    'data/scores.jsonl': logOf(...shared, won('b', 3, 100)),
    [`data/${name}`]: logOf(...shared, won('c', 4, 1000)).replaceAll('\n', '\r\n'),
    'data/scores backup.jsonl': logOf(won('d', 5, 10_000)),
  });
  expect(pointsIn(box)).toEqual({ Ada: 1111 });
});

test('the entries of both take effect in the order that they were made', () => {
  const box = new Sandbox({
    'data/scores.jsonl': logOf(won('a', 5, 1), { type: 'rename', name: 'Ada', newName: 'Eve', at: 9 }),
    // The other machine's clock is behind.
    'data/scores conflict.jsonl': logOf(
      won('a', 5, 1),
      { type: 'withdrawal', id: 'a', at: 4 },
      won('b', 7, 2),
    ),
  });
  expect(pointsIn(box)).toEqual({ Eve: 2 });
});

test('a copy that arrives during a run is read, and its damage is named', () => {
  const box = new Sandbox({ 'data/scores.jsonl': logOf(won('a', 1, 1)) });
  const { scores, warnings } = appIn(box);
  scores.read();
  box.write('data/scores conflict.jsonl', `${logOf(won('b', 2, 2))}{"format":2,"ty`);
  expect(scores.read().find('Ada').points).toBe(3);
  expect(warnings.all).toEqual([expect.stringMatching(/damaged.*scores conflict\.jsonl/)]);
});

test('progress is joined in the same way, and what is added goes to the log itself', () => {
  const miss = { type: 'miss', puzzle: 3, at: 1 };
  const copy = logOf(miss, miss, { type: 'lesson', lesson: 'there', at: 2 });
  const box = new Sandbox({ 'data/progress.jsonl': logOf(miss, miss), 'data/progress conflict.jsonl': copy });
  const { progress } = appIn(box);
  progress.add({ type: 'lesson', lesson: 'here' });
  expect([...progress.read().lessons].sort()).toEqual(['here', 'there']);
  expect(progress.read().effortSoFar(3).misses).toBe(2);
  expect(fs.readFileSync(box.path('data/progress conflict.jsonl'), 'utf8')).toBe(copy);
});
