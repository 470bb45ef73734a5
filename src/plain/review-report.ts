import { reviewGame, turningMove, type Verdict } from '../computer/review.js';
import { positionAfter } from '../engine/game.js';
import { SIDE_NAMES } from '../match/seats.js';
import type { GameRecord } from '../notation/record.js';
import { ASCII_CHART, BLOCK_CHART, barChart } from '../text/chart.js';
import { describeTurningMove, describeVerdict, GRADE_MARKS, leadsOf } from '../words/review.js';
import { describeState } from '../words/sentences.js';

/** Yields each line as soon as it is known, since a review takes a while. */
export function* reviewReport(record: GameRecord, ascii: boolean): Generator<string> {
  if (record.moves.length === 0) return yield 'There are no moves to review.';
  const verdicts: Verdict[] = [];
  const digits = String(record.moves.length).length;
  for (const verdict of reviewGame(record)) {
    const { side, to } = record.moves[verdicts.length];
    const number = String(verdicts.push(verdict)).padStart(digits);
    yield `${number}. ${SIDE_NAMES[side].padEnd(4)} ${(to + GRADE_MARKS[verdict.grade]).padEnd(5)} ${describeVerdict(verdict)}`;
  }
  const size = { width: 64, height: 3, marked: turningMove(record, verdicts) };
  const { above, axis, below, scale } = barChart(leadsOf(record), size, ascii ? ASCII_CHART : BLOCK_CHART);
  const bars = [...above, axis, ...below];
  const labels = bars
    .map(() => '')
    .with(0, `Blue +${scale}`)
    .with(above.length, '0')
    .with(-1, `Red +${scale}`);
  yield '';
  yield 'The lead in points, move by move:';
  yield* bars.map((row, index) => `${labels[index].padStart(10)} ${row}`.trimEnd());
  yield '';
  yield describeTurningMove(record, verdicts);
  yield describeState(record, positionAfter(record));
}
