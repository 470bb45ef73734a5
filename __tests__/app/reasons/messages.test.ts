import { expect, test } from '@jest/globals';
import { describeReason } from '../../../src/app/reasons/messages.js';
import { reasonFrom } from '../../../src/core/computer/reasons/from-evidence.js';
import { positionOf } from '../../support/games.js';

test('a mine that the other side pays for is not told as a gain of theirs', () => {
  const position = positionOf('B . . 1/. . . ./. . . -5/1 . . R', '', 'head-start: red 9');
  const lines = { better: ['a2', 'd3', 'b2', 'c3'], worse: ['b1', 'c4', 'b2', 'c3'] };
  const reason = reasonFrom(position, { lines, margins: { better: -4, worse: -9 } });
  expect(describeReason(reason, { players: {} })).toBe('After a2, Red could lose 5 more to mines.');
});
