import { describe, expect, test } from '@jest/globals';
import { Ledger } from '../../../src/core/scores/ledger.js';
import { mondayAt } from '../../../src/core/scores/monday.js';
import { allTimeStandings, mondayBoard } from '../../../src/core/scores/standings.js';

/** A local time in March 2026, whose 2nd and 9th are Mondays. */
const march = (day, hour = 12, minute = 0, second = 0) =>
  new Date(2026, 2, day, hour, minute, second).getTime();
const WEDNESDAY = march(4);

function game(id, at, blue = 'Ada', red = 'Grace', points = [8, 5]) {
  const winner = points[0] === points[1] ? null : points[0] > points[1] ? 'blue' : 'red';
  const [blueFinish, redFinish] = [blue, red].map((name, side) => ({
    name: name ?? undefined,
    points: points[side],
  }));
  return { type: 'result', id, at, winner, blue: blueFinish, red: redFinish, monday: mondayAt(at) };
}

function ledgerOf(...entries) {
  const ledger = new Ledger();
  for (const entry of [{ type: 'remove', name: 'The Best Ever' }, ...entries])
    ledger.apply({ at: WEDNESDAY, ...entry });
  return ledger;
}

const scoresOf = (standings) => Object.fromEntries(standings.map(({ name, score }) => [name, score]));
const totals = (ledger, now = WEDNESDAY) => scoresOf(allTimeStandings(ledger, now));

describe('the all-time board', () => {
  test('adds up games under the name first entered, and equal scores share a rank', () => {
    const ledger = ledgerOf(
      game('1', WEDNESDAY),
      game('2', WEDNESDAY, 'GRACE', 'Alan', [3, 3]),
      game('3', WEDNESDAY, 'alan', null, [1, 2]),
    );
    expect(allTimeStandings(ledger, WEDNESDAY)).toEqual([
      { rank: 1, name: 'Ada', score: 8, won: 1, drawn: 0, lost: 0 },
      { rank: 1, name: 'Grace', score: 8, won: 0, drawn: 1, lost: 1 },
      { rank: 3, name: 'Alan', score: 4, won: 0, drawn: 1, lost: 1 },
    ]);
  });

  test("a game's last result stands", () => {
    const ledger = ledgerOf(game('1', WEDNESDAY), game('1', WEDNESDAY, 'Ada', 'Alan', [0, 13]));
    expect(totals(ledger)).toEqual({ Ada: 0, Alan: 13 });
  });

  test.each([
    ['Lovelace', { Lovelace: 8, Grace: 5 }],
    ['ADA', { ADA: 8, Grace: 5 }],
    ['grace', { Grace: 13 }],
  ])('rename to %s', (newName, expected) => {
    expect(totals(ledgerOf(game('1', WEDNESDAY), { type: 'rename', name: 'ada', newName }))).toEqual(
      expected,
    );
  });

  test('an update that lost a race with a removal does not bring the player back', () => {
    const update = { type: 'update', name: 'Ada', points: 3 };
    expect(totals(ledgerOf(game('1', WEDNESDAY), { type: 'remove', name: 'Ada' }, update))).toEqual({
      Grace: 5,
    });
  });

  test('The Best Ever can be updated and renamed like anyone else', () => {
    const ledger = new Ledger();
    ledger.apply({ type: 'update', name: 'the best ever', points: 1 });
    expect(totals(ledger)).toEqual({ 'The Best Ever': 1_000_001 });
    ledger.apply({ type: 'rename', name: 'the best ever', newName: 'Ada' });
    ledger.apply({ type: 'add', name: 'The Best Ever', points: 2 });
    expect(totals(ledger)).toEqual({ Ada: 1_000_001, 'The Best Ever': 2 });
  });

  test('keeps any number of players', () => {
    const players = Array.from({ length: 20_000 }, (_, points) => ({
      type: 'add',
      name: `P${points}`,
      points,
    }));
    const ledger = new Ledger();
    for (const entry of players) ledger.apply(entry);
    expect(allTimeStandings(ledger, WEDNESDAY).at(-1)).toMatchObject({ name: 'P0', rank: 20_000 });
  });
});

describe('the Monday bonus', () => {
  const monday = game('1', march(2, 23, 59, 58));

  test.each([
    ['a second before midnight', march(2, 23, 59, 59), 0],
    ['at midnight', march(3, 0), 100],
    ['a second after midnight', march(3, 0, 0, 1), 100],
    ['weeks later', march(27), 100],
  ])('%s', (_, now, bonus) => {
    const ledger = ledgerOf(monday);
    const expected = { Ada: 8 + bonus, Grace: 5 + bonus };
    const board = mondayBoard(ledger, now);
    expect([totals(ledger, now), scoresOf(board.standings)]).toEqual([expected, expected]);
    expect([board.date, board.standings[0].bonus]).toEqual(['2026-03-02', bonus]);
  });

  test('is paid once a day, however many games were played', () => {
    expect(totals(ledgerOf(game('0', march(2, 0)), monday))).toEqual({ Ada: 116, Grace: 110 });
  });

  test('is not for the second before a Monday, or the second after', () => {
    const ledger = ledgerOf(game('1', march(1, 23, 59, 59)), game('2', march(3, 0)));
    expect([totals(ledger), mondayBoard(ledger, WEDNESDAY)]).toEqual([{ Ada: 16, Grace: 10 }, null]);
  });

  test('each Monday starts empty and pays anew', () => {
    const ledger = ledgerOf(monday);
    expect(mondayBoard(ledger, march(9))).toEqual({ date: '2026-03-09', standings: [] });
    ledger.apply(game('2', march(9), 'Ada', 'Alan', [1, 2]));
    expect(totals(ledger, march(9, 23))).toEqual({ Ada: 109, Grace: 105, Alan: 2 });
    expect(totals(ledger, march(10))).toEqual({ Ada: 209, Grace: 105, Alan: 102 });
    expect(scoresOf(mondayBoard(ledger, march(10)).standings)).toEqual({ Ada: 101, Alan: 102 });
  });

  test('a player removed before midnight gets none, even if added again', () => {
    const ledger = ledgerOf(monday, { type: 'remove', name: 'Ada' }, { type: 'add', name: 'Ada', points: 1 });
    expect(totals(ledger)).toEqual({ Ada: 1, Grace: 105 });
    expect(scoresOf(mondayBoard(ledger, WEDNESDAY).standings)).toEqual({ Grace: 105 });
  });

  test('add and update leave the Monday board alone', () => {
    const at = march(2);
    const ledger = ledgerOf(
      monday,
      { type: 'update', name: 'Ada', points: 9, at },
      { type: 'add', name: 'Alan', points: 1, at },
    );
    expect(totals(ledger)).toEqual({ Ada: 117, Grace: 105, Alan: 1 });
    expect(scoresOf(mondayBoard(ledger, WEDNESDAY).standings)).toEqual({ Ada: 108, Grace: 105 });
  });

  test.each([
    ['before midnight get one', march(2, 23, 59, 59), 113],
    ['after midnight keep both', WEDNESDAY, 213],
  ])('two entries joined %s', (_, at, score) => {
    expect(totals(ledgerOf(monday, { type: 'rename', name: 'Ada', newName: 'Grace', at }))).toEqual({
      Grace: score,
    });
  });
});
