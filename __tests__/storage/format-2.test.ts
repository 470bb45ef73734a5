// The fixture holds game files of format 2 and a progress log of format 1. It is never edited: every later release has to open it.
import fs from 'node:fs';
import { expect, test } from '@jest/globals';
import { App } from '../../src/app/screens/app.js';
import { emptyDesign } from '../../src/core/notation/design.js';
import { ROOT, Sandbox } from '../support/program.js';

function sample() {
  const box = new Sandbox();
  fs.cpSync(`${ROOT}/__tests__/fixtures/data-format-2`, box.home, { recursive: true });
  return box;
}

test('its games are whole, and its unfinished one goes on by its rules', async () => {
  const box = sample();
  const games = JSON.parse((await box.run('games --json')).out);
  expect(games.map(({ result }) => result?.reason ?? 'unfinished').sort()).toEqual([
    'resigned',
    'stars',
    'stars',
    'unfinished',
  ]);
  expect((await box.run('--resume')).out).toMatch(/Grace starts with 7 points.*strict game.*Ada 5, Grace 7/s);
});

test('its own board and its draft are whole', async () => {
  const box = sample();
  expect((await box.run('show den')).out).toContain('Blue 0, Red 3');
  expect(new App(box.home, false, () => 0).edit({ design: emptyDesign() }).design.title).toBe('Half done');
});

test('its progress is whole', () => {
  const app = new App(sample().home, false, () => 0);
  const progress = app.progress.read();
  expect([
    [...progress.lessons],
    [progress.puzzles.solvedCount, progress.puzzles.isSolved(1)],
    progress.streaks.current('2026-12-26'),
  ]).toEqual([['sliding'], [1, true], 1]);
  expect([progress.ladder.levelRecord(1), progress.ladder.levelRecord(2)]).toMatchObject([
    { won: 1, unaided: true },
    { won: 1, unaided: false },
  ]);
  expect([progress.preferences, app.warnings.all]).toEqual([
    expect.objectContaining({ blue: 'Ada', size: 9 }),
    [],
  ]);
});
