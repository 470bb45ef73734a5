import { describeState } from '../app/play/messages.js';
import { describeMoveReview, describeTurningMove, markOf } from '../app/review/messages.js';
import { balancesOf, turningMove, wholeReview } from '../core/computer/review.js';
import { SIDE_NAMES } from '../core/engine/players.js';
import type { GameRecord } from '../core/engine/record.js';
import { positionAfter } from '../core/engine/record.js';
import { ASCII_CHART, BLOCK_CHART, barChart } from '../core/text/chart.js';

export function* reviewReport(record: GameRecord, ascii: boolean): Generator<string> {
  const review = wholeReview(record);
  if (review.length === 0) return yield describeTurningMove(record, review);
  const digits = String(review.length).length;
  for (const verdict of review) {
    const { side, to } = record.moves[verdict.index];
    const move = `${String(verdict.index + 1).padStart(digits)}. ${SIDE_NAMES[side].padEnd(4)} ${(to + markOf(verdict)).padEnd(5)}`;
    yield `${move} ${describeMoveReview(record, verdict)}`.trimEnd();
    if (verdict.line.length > 1)
      yield `${' '.repeat(move.length)} It might have gone ${verdict.line.join(' ')}.`;
  }
  const size = { width: 64, height: 3, marked: turningMove(record, review) };
  const { above, axis, below } = barChart(
    balancesOf(record, review),
    size,
    ascii ? ASCII_CHART : BLOCK_CHART,
  );
  const bars = [...above, axis, ...below];
  const labels = bars
    .map(() => '')
    .with(0, 'Blue wins')
    .with(above.length, 'even')
    .with(-1, 'Red wins');
  yield '';
  yield 'Who is winning after each move (a full bar is certain):';
  yield* bars.map((row, index) => `${labels[index].padStart(10)} ${row}`.trimEnd());
  yield '';
  yield describeTurningMove(record, review);
  yield describeState(record, positionAfter(record));
}
