// The fixture was written by the first release. It is never edited: every later release has to open it.
import fs from 'node:fs';
import { expect, test } from '@jest/globals';
import { ROOT, Sandbox } from '../support/program.js';

function sample() {
  const box = new Sandbox();
  fs.cpSync(`${ROOT}/__tests__/fixtures/data-format-1`, box.home, { recursive: true });
  return box;
}

test('its scores are whole', async () => {
  const box = sample();
  const monday = { ['__proto__']: 103, Ada: 100, فرهاد: 100 };
  expect(await box.scores('--monday')).toEqual(monday);
  expect(await box.scores()).toEqual({ ...monday, Ada: 105, '"Grace", 🦊': 40, 小明: 5 });
  expect(await box.run('scores')).toMatchObject({ err: '', out: expect.stringMatching(/Ada +105 +2 +0 +0/) });
});

test('its games are whole, under the names that the players have now', async () => {
  const { out, err } = await sample().run('games');
  expect([
    err,
    out
      .match(/\d moves? +(\S+ wins|unfinished)/g)
      .map((found) => found.replace(/ +/g, ' '))
      .sort(),
  ]).toEqual(['', ['1 move Ada wins', '2 moves unfinished', '3 moves __proto__ wins', '6 moves Ada wins']]);
});

test('its unfinished game goes on, with its moves to redo', async () => {
  const { out } = await sample().run('--resume', 'redo');
  expect(out).toMatch(/Ada v Computer.*Ada 0, Computer 9.*Ada moves a2 to a1.*Computer moves b6 to b2/s);
});
