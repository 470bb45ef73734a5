import { verdictsOn } from '../../core/computer/board-verdict.js';
import { hintFor } from '../../core/computer/hint.js';
import { advise, HARD_MILLISECONDS } from '../../core/computer/levels.js';
import type { Review } from '../../core/computer/review/move-review.js';
import { reviewGame } from '../../core/computer/review/review-game.js';
import type { Game } from '../../core/engine/game.js';
import type { Level } from '../../core/engine/levels.js';
import type { Position } from '../../core/engine/rules.js';
import type { Start } from '../../core/engine/start.js';
import { judge, type Try } from '../../core/training/exercise.js';

/** How long a board in the editor is given to be proved. */
const VERDICT_MS = 15_000;
const BATCH_MS = 50;

type Cancelled = () => boolean;

/** What can be thought about off the main thread. Each job takes an input and yields what it finds. */
export const JOBS = {
  move: ({ position, level }: { position: Position; level: Level }, cancelled: Cancelled) => [
    advise(position, level, { cancelled }),
  ],
  hint: (position: Position, cancelled: Cancelled) => [
    hintFor(position, { milliseconds: HARD_MILLISECONDS, cancelled }),
  ],
  verdict: (start: Start, cancelled: Cancelled) => verdictsOn(start, { milliseconds: VERDICT_MS, cancelled }),
  judge: (attempt: Try, cancelled: Cancelled) => [judge(attempt, cancelled)],
  review: ({ game, known }: { game: Game; known: Review }, cancelled: Cancelled) =>
    inBatches(reviewGame(game, { cancelled, known })),
};

/** Gathers answers that come close together, so that the screen is not drawn for each. */
function* inBatches<T>(answers: Iterable<T>): Generator<T[]> {
  let batch: T[] = [];
  let sentAt = -Infinity;
  for (const answer of answers) {
    batch.push(answer);
    if (performance.now() - sentAt < BATCH_MS) continue;
    yield batch;
    batch = [];
    sentAt = performance.now();
  }
  if (batch.length > 0) yield batch;
}

export type Job = keyof typeof JOBS;
export type JobInput<J extends Job> = Parameters<(typeof JOBS)[J]>[0];
export type JobResult<J extends Job> =
  ReturnType<(typeof JOBS)[J]> extends Iterable<infer Each> ? Each : never;
