// The fixture holds saves with a header of format 1, their index, a score log of format 2 and the times of an older save.
// It is never edited: every later release has to open it.

import fs from 'node:fs';
import { expect, test } from '@jest/globals';
import { readCode } from '../../src/core/notation/code.js';
import { resume } from '../support/friends.js';
import { appIn } from '../support/models.js';
import { ROOT, Sandbox } from '../support/program.js';

function sample() {
  const box = new Sandbox();
  fs.cpSync(`${ROOT}/__tests__/fixtures/save-format-1`, box.home, { recursive: true });
  return box;
}

test('its scores are whole, after a withdrawal, a second ending and a rename', async () => {
  expect(await sample().scores()).toEqual({ 'The Best Ever': 1_000_000, Eve: 8, Grace: 5 });
});

test('its games come in the order that they were saved, under the names that the players have now', async () => {
  const { out, err } = await sample().run('games --json');
  expect([JSON.parse(out), err]).toMatchObject([
    [
      {
        id: 'letters',
        names: { blue: 'Eve', red: '明' },
        moves: 2,
        yourMove: true,
        savedAt: '2026-12-30T12:03:00.000Z',
      },
      { id: 'away', moves: 1, yourMove: false },
      { id: 'ended', names: { blue: 'Eve', red: 'Grace' }, result: { winner: 'blue' } },
      { id: 'old', savedAt: '2026-01-01T00:00:00.000Z' },
    ],
    '',
  ]);
});

test('its game by message has its side and both identities, and the game that was put away stays so', () => {
  const box = sample();
  const { side, code } = resume(box, 'letters');
  expect([side, readCode(code).identities]).toEqual([
    'blue',
    {
      blue: { token: expect.any(Number), nameChanges: 2 },
      red: { token: expect.any(Number), nameChanges: 1 },
    },
  ]);
  expect(appIn(box).games.otherGames('letters').toResume.record.id).toBe('old');
});

test('a save of a newer format is reported and left as it is', async () => {
  const box = sample();
  const file = 'data/games/game-letters.txt';
  const newer = box.read(file).replace('"format":1', '"format":99');
  box.write(file, newer);
  expect((await box.run('--resume letters')).err).toContain('newer than this Star Duel reads');
  expect(box.read(file)).toBe(newer);
});
