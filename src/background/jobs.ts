import { advise, HARD_MILLISECONDS } from '../computer/levels.js';
import { reviewGame } from '../computer/review.js';
import type { Game } from '../engine/game.js';
import type { Position } from '../engine/rules.js';
import type { Level } from '../notation/record.js';
import { judge, type Try } from '../solo/exercise.js';

type Cancelled = () => boolean;

/** What can be thought about off the main thread. Each job takes a question and yields its answers. */
export const JOBS = {
  move: ({ position, level }: { position: Position; level: Level }, cancelled: Cancelled) => [
    advise(position, level, { milliseconds: HARD_MILLISECONDS, cancelled }),
  ],
  judge: (attempt: Try) => [judge(attempt)],
  review: (game: Game, cancelled: Cancelled) => reviewGame(game, cancelled),
};

export type Job = keyof typeof JOBS;
export type Question<J extends Job> = Parameters<(typeof JOBS)[J]>[0];
export type Answer<J extends Job> = ReturnType<(typeof JOBS)[J]> extends Iterable<infer Each> ? Each : never;
