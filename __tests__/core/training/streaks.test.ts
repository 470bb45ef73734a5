import { expect, test } from '@jest/globals';
import { Streaks } from '../../../src/core/training/streaks.js';

/** `time` is local. */
function solved(date, time, begun) {
  return { type: 'daily', date, on: time.slice(0, 10), at: new Date(time).getTime(), begun };
}

test.each([
  ['on the day', solved('2027-01-05', '2027-01-05T12:00'), true],
  ['the evening before', solved('2027-01-05', '2027-01-04T22:00'), true],
  ['two days before', solved('2027-01-05', '2027-01-03T22:00'), false],
  ['just after midnight', solved('2027-01-05', '2027-01-06T00:00:20'), true],
  ['the next morning', solved('2027-01-05', '2027-01-06T09:00', '2027-01-06'), false],
  ['at one at night, if begun on the day', solved('2027-01-05', '2027-01-06T01:00', '2027-01-05'), true],
  ['days later, though begun on the day', solved('2027-01-05', '2027-01-08T01:00', '2027-01-05'), false],
])('a daily solved %s', (_, entry, counts) => {
  const streaks = new Streaks();
  streaks.note(entry);
  expect(streaks.includes('2027-01-05')).toBe(counts);
});

test('a streak lasts through the next day, and the best one is remembered', () => {
  const streaks = new Streaks();
  for (const day of ['01', '02', '03', '06', '07'])
    streaks.note(solved(`2027-01-${day}`, `2027-01-${day}T12:00`));
  expect(['07', '08', '09'].map((day) => streaks.current(`2027-01-${day}`))).toEqual([2, 2, 0]);
  expect(streaks.best).toBe(3);
});
