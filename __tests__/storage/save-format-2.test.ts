// The fixture holds saves with a header of format 2, two duels, and a progress log of format 5.
// It is never edited: every later release has to open it.

import fs from 'node:fs';
import { expect, test } from '@jest/globals';
import { readCode } from '../../src/core/notation/code.js';
import { resume } from '../support/friends.js';
import { appIn } from '../support/models.js';
import { ROOT, Sandbox } from '../support/program.js';

function sample() {
  const box = new Sandbox();
  fs.cpSync(`${ROOT}/__tests__/fixtures/save-format-2`, box.home, { recursive: true });
  return box;
}

test('its unfinished duel goes on, and the first game tells where it was played out from', () => {
  const box = sample();
  expect(resume(box).duel.totals).toEqual({ blue: 5, red: 7 });
  expect(resume(box, 'first').stoppedAt.scores).toEqual({ blue: 7, red: 0 });
});

test('a rename reaches the game before it and not the one after, whose names were only remembered', () => {
  const box = sample();
  const later = resume(box);
  expect([resume(box, 'sent').record.blue, later.record.red, readCode(later.code).red]).toEqual([
    'Eve',
    'Ada',
    undefined,
  ]);
});

test('its progress has a duel, the points a move, a game with no number, and an own name', () => {
  const app = appIn(sample());
  const { ladder, pointsLost, ownName } = app.progress.read();
  expect([app.warnings.all, ladder.levelRecord(8).duels.drawn, pointsLost.perMove]).toEqual([[], 1, 4]);
  expect([ladder.get('helped').review.whyNoNumber, ownName.name]).toEqual(['helped', 'Ada']);
});
