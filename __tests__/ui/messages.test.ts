import { expect, test } from '@jest/globals';
import { fitMessages } from '../../src/ui/messages.js';

const LONG = 'one two three four five six seven';
const shown = (messages, height, mayCut = true) =>
  fitMessages(messages, { width: 12, height }, mayCut).map(({ text }) => text);

test('rows go by priority, and the order of the list is kept', () => {
  const messages = ['low', 'urgent', 'normal'].map((priority) => ({ text: priority, priority }));
  expect([1, 2, 3].map((rows) => shown(messages, rows))).toEqual([
    ['urgent'],
    ['urgent', 'normal'],
    ['low', 'urgent', 'normal'],
  ]);
});

test('a message that does not fit is said in short or left out, and a later one can have its row', () => {
  const [first, last] = ['first', 'last'].map((text) => ({ text, priority: 'normal' }));
  const long = { text: LONG, priority: 'normal' };
  expect(shown([first, { ...long, short: 'seven' }, last], 2)).toEqual(['first', 'seven']);
  expect(shown([first, long, last], 2)).toEqual(['first', 'last']);
});

test('the most important message and a warning show that they are cut', () => {
  const long = { text: LONG, priority: 'high' };
  expect([shown([long], 1), shown([long], 1, false)]).toEqual([['one two…'], []]);
  expect(
    shown(
      [
        { text: 'first', priority: 'urgent' },
        { ...long, tone: 'danger' },
      ],
      2,
    ),
  ).toEqual(['first', 'one two…']);
});
