import { turningMove, wholeReview } from '../../core/computer/review.js';
import type { Game } from '../../core/engine/game.js';
import { heading } from '../../plain/reports.js';
import { reviewReport } from '../../plain/review-report.js';
import { givenOrLastGame } from '../game-arguments.js';
import { print, printJson } from '../output.js';

export function review(file: string | undefined, options: { json?: boolean }): void {
  const record = givenOrLastGame(file);
  if (options.json) {
    printJson(reviewAsJson(record));
    return;
  }
  print(heading(record));
  for (const line of reviewReport(record)) print(line);
}

function reviewAsJson(game: Game): object {
  const moveReviews = wholeReview(game);
  const turning = turningMove(game, moveReviews);
  return {
    moves: moveReviews.map(({ index, best, mark, before, after, cost }) => {
      const { side, to } = game.moves[index];
      return { side, move: to, best, mark, before, after, cost };
    }),
    turningMove: turning === null ? null : turning + 1,
  };
}
