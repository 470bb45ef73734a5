// The fixture holds a progress log of format 2 and a game that has been sent. It is never edited: every later release has to open it.
import fs from 'node:fs';
import { expect, test } from '@jest/globals';
import { ROOT, Sandbox } from '../support/program.js';

function sample() {
  const box = new Sandbox();
  fs.cpSync(`${ROOT}/__tests__/fixtures/data-format-3`, box.home, { recursive: true });
  box.setClock('2026-12-27T12:00:00Z');
  return box;
}

test('its progress is whole', async () => {
  const { out, err } = await sample().run('progress --json');
  expect([JSON.parse(out), err]).toMatchObject([
    {
      puzzles: { solved: 1, total: 300, next: 2, clean: [1], helped: [], tried: [3, 4] },
      daily: { solved: 1, streak: 1, bestStreak: 1, dates: ['2026-12-26'] },
      lessons: { solved: 0, total: 10 },
    },
    '',
  ]);
});

test('its game is still one that is played by message', async () => {
  expect((await sample().run('--resume', 'd1')).out).toMatch(/Ada 3, 明 4.*\nSend your friend: sd4-\w+\n$/s);
});
