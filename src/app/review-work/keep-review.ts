// What the progress log keeps of a review: the points that the person gave away, and their mistakes.
import { isComplete, type MoveReview, type Review } from '../../core/computer/review/move-review.js';
import { clearMistakes } from '../../core/computer/review/summary.js';
import { peopleIn } from '../../core/engine/players.js';
import { type GameRecord, gameAfter } from '../../core/engine/record.js';
import { writeCode } from '../../core/notation/code.js';
import type { UncheckedMistake } from '../../core/training/kept-mistake.js';
import { pointsLostIn, whyNoNumber } from '../../core/training/points-lost.js';
import type { Progress } from '../../core/training/progress.js';
import { isLogged } from '../progress/ladder.js';
import type { ProgressStore } from '../progress/progress-store.js';

const MOST_FROM_A_GAME = 3;

/** Whether it is a game that has counted on the ladder, and whose review has yet to be kept. */
export function awaitsReview(progress: Progress, record: GameRecord): boolean {
  return isLogged(progress, record) && !progress.ladder.get(record.id)?.review;
}

export function awaitsPoints(progress: Progress, record: GameRecord): boolean {
  return awaitsReview(progress, record) && !whyNoNumber(record, peopleIn(record)[0]);
}

/** It may be called with any review, however often: only a complete one is kept, of a game that awaits it. */
export function keepReview(store: ProgressStore, record: GameRecord, review: Review): void {
  const { id } = record;
  if (!id || !isComplete(record, review) || !awaitsReview(store.read(), record)) return;
  const [person] = peopleIn(record);
  for (const mistake of clearMistakes(record, review, person))
    keepMistake(store, id, writeCode(gameAfter(record, mistake.index)), mistake);
  const lost = pointsLostIn(record, review, person);
  // Last, so that a run that is killed before it does the review again.
  store.add({
    type: 'review',
    game: id,
    ...(typeof lost === 'string' ? { whyNoNumber: lost } : { pointsLost: lost }),
  });
}

/** Keeps a mistake of an earlier format if its review finds it worth teaching, and otherwise drops it. */
export function checkMistake(
  store: ProgressStore,
  { game, code }: UncheckedMistake,
  moveReview: MoveReview | undefined,
): void {
  const isUnchecked = (): boolean => store.read().mistakes.unchecked.some((each) => each.code === code);
  if (!moveReview || !isUnchecked()) return;
  if (moveReview.mistake === 'clear') keepMistake(store, game, code, moveReview);
  if (isUnchecked()) store.add({ type: 'mistake-dropped', game, code });
}

function keepMistake(store: ProgressStore, game: string, code: string, { reason }: MoveReview): void {
  if (!reason?.margins) return;
  const { idea, lines } = reason;
  const kept = store.read().mistakes.keptFrom(game);
  // People often miss the same line for several turns.
  const isKnown = kept.some(({ evidence }) => evidence.lines.better.join() === lines.better.join());
  if (isKnown || kept.length >= MOST_FROM_A_GAME) return;
  const margins = { better: String(reason.margins.better), worse: String(reason.margins.worse) };
  store.add({ type: 'clear-mistake', game, code, idea, evidence: { lines, margins } });
}
