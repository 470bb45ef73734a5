import { describeReason } from '../../app/reasons/messages.js';
import { reviewAudience } from '../../app/review/messages.js';
import type { Reason } from '../../core/computer/reasons/reason.js';
import { wholeReview } from '../../core/computer/review/review-game.js';
import { turningMove } from '../../core/computer/review/summary.js';
import type { GameRecord } from '../../core/engine/record.js';
import { heading } from '../../plain/reports.js';
import { reviewReport } from '../../plain/review-report.js';
import { type DisplayOptions, voiceOf } from '../display.js';
import { givenOrLastGame } from '../last-game.js';
import { print, printJson } from '../output.js';
import { replay } from './replay.js';

export async function review(
  file: string | undefined,
  options: DisplayOptions & { json?: boolean },
): Promise<void> {
  // A whole game is too much to hear at once, so it is gone through a moment at a time.
  if (voiceOf(options) === 'spoken' && !options.json) return replay(file, options);
  const record = givenOrLastGame(file);
  if (options.json) {
    printJson(reviewAsJson(record));
    return;
  }
  print(heading(record));
  for (const line of reviewReport(record, wholeReview(record))) print(line);
}

function reviewAsJson(game: GameRecord): object {
  const moveReviews = wholeReview(game);
  const turning = turningMove(game, moveReviews);
  return {
    moves: moveReviews.map(({ index, best, mark, before, after, loss, cost, reason }) => {
      const { side, to } = game.moves[index];
      const why = reason && (mark || cost > 0) ? reasonAsJson(game, reason) : undefined;
      return {
        side,
        move: to,
        best,
        mark,
        before: before.outcome,
        after: after.outcome,
        // A burn has no price in points.
        loss: loss === Infinity ? null : loss,
        cost: cost === Infinity ? 0 : cost,
        why,
      };
    }),
    turningMove: turning === null ? null : turning + 1,
  };
}

function reasonAsJson(game: GameRecord, reason: Reason): object {
  const { squares, lines } = reason;
  return {
    text: describeReason(reason, reviewAudience(game)),
    squares,
    lines: { played: lines.worse, better: lines.better },
    turns: reason.turns,
  };
}
