import { expect, test } from '@jest/globals';
import { describeMoveReview, describeTurningMove, markOf } from '../../../src/app/review/messages.js';
import { generateBoard } from '../../../src/core/boards/generate.js';
import { bestForPoints } from '../../../src/core/computer/points-search.js';
import { isWorthShowing, wholeReview } from '../../../src/core/computer/review.js';
import { burns, playedOn, previews } from '../../../src/core/engine/game.js';
import { positionAfter } from '../../../src/core/engine/record.js';
import { usualStart } from '../../../src/core/engine/start.js';
import { gameOf, playedAtRandom } from '../../support/games.js';

const leadOf = ({ scores }, side) => (side === 'blue' ? 1 : -1) * (scores.blue - scores.red);

/** The side's lead after these turns, by trying every line with the rules alone. */
function leadAfter(position, side, turns) {
  if (turns <= 0 || !position.turn) return leadOf(position, side);
  const leads = previews(position)
    .filter((move) => !burns(move))
    .map((move) => leadAfter(move.position, side, turns - (move.position.passed ? 2 : 1)));
  return position.turn === side ? Math.max(...leads) : Math.min(...leads);
}

/** Red is walled in with more than Blue can ever get, and Blue passes by the row that it could take. */
const LOST = gameOf('B . 2 4/. . . ./# # # #/R 5 5 5', 'a2 d4 a1 b4 d1');

test('a loser who never had a chance is still shown a costly move, which is not called a blunder', () => {
  const review = wholeReview(LOST);
  expect(review.filter(isWorthShowing).map(({ cost }) => cost)).toEqual([6]);
  expect(review[0]).toMatchObject({ cost: 6, mark: null, best: 'd1', before: 'red', after: 'red' });
  expect(describeMoveReview(LOST, review[0])).toBe(
    'A costly move. d1 takes c1 and d1 (6 points), unlike a2. Over two moves each, d1 is 6 points better.',
  );
  expect(describeTurningMove(LOST, review)).toBe(
    'Move 1 cost Blue 6 points. Against best play, Blue was lost from the first move.',
  );
});

test('each cost is what trying every line finds, and its line wins those points', () => {
  let checked = 0;
  for (let seed = 0; seed < 2; seed++) {
    const game = playedAtRandom({ ...usualStart(generateBoard(6, `costs ${seed}`)), moves: [] }, seed, 24);
    const costly = wholeReview(game, 1_000_000).filter(({ cost }) => cost > 0);
    for (const { index, cost, best, reason, mark } of costly) {
      const line = reason.lines.better;
      const { side, position: played } = game.moves[index];
      const moves = playedOn(positionAfter(game, index), line);
      const lead = leadOf(moves.at(-1).position, side);
      expect([mark, line[0], moves.length]).toEqual([null, best, line.length]);
      expect(lead).toBe(leadAfter(moves[0].position, side, 3));
      expect(cost).toBe(lead - leadAfter(played, side, 3));
    }
    checked += costly.length;
  }
  expect(checked).toBeGreaterThan(1);
});

test('a side is shown three costly moves at most', () => {
  const game = gameOf('B . 2 4/. . . ./# # # #/R 5 5 5', `a2 d4 ${'b2 c4 a2 d4 '.repeat(3)}`);
  const review = wholeReview(game);
  expect(review.map(markOf).filter(Boolean)).toEqual(['*', '*', '*']);
  expect(describeTurningMove(game, review)).toMatch(/^Move 1 cost Blue 6 points; see also moves 3 and 5\./);
});

test('a search that runs out of nodes gives no line', () => {
  const position = positionAfter(LOST, 0);
  expect([bestForPoints(position, 4, 5), bestForPoints(position, 2, 1000)]).toEqual([
    undefined,
    { lead: -9, line: ['d1', 'd4'] },
  ]);
});
