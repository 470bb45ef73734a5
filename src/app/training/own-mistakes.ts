// Mistakes against the computer, on their way from a review into the progress log, and from there into an exercise.
import { explain } from '../../core/computer/reasons/explain.js';
import { isComplete, type Review } from '../../core/computer/review/move-review.js';
import { keyMoments } from '../../core/computer/review/summary.js';
import { Margins } from '../../core/computer/solver/margins.js';
import { Solver } from '../../core/computer/solver/solver.js';
import { InputError } from '../../core/engine/error.js';
import { playedOn } from '../../core/engine/game.js';
import { levelOf } from '../../core/engine/players.js';
import { type GameRecord, positionAfter } from '../../core/engine/record.js';
import { readCode, writeCode } from '../../core/notation/code.js';
import { type Exercise, exerciseFromReview, mistakeExercise } from '../../core/training/exercise.js';
import type { Progress } from '../../core/training/progress.js';
import type { NotedMistake } from '../../core/training/progress-events.js';
import { isLogged } from '../progress/ladder.js';
import type { ProgressStore } from '../progress/progress-store.js';

/** A game that is undone and ends another way has new key moments, so they alone set no limit. */
const MOST_FROM_A_GAME = 3;
const REASON_NODES = 1_500_000;

export interface DueMistake {
  readonly code: string;
  readonly exercise: Exercise;
}

/**
 * Keeps the person's proved mistakes among a game's key moments, to come back on a later day. It may be called with any
 * review, however often: only a complete one counts, of a game against the computer that was finished here.
 */
export function noteMistakes(store: ProgressStore, game: GameRecord, review: Review): void {
  const { id } = game;
  if (!id || !game.computer || !isComplete(game, review) || !isLogged(store.read(), game)) return;
  for (const index of keyMoments(game, review)) {
    const moveReview = review[index];
    const exercise = moveReview && exerciseFromReview(game, moveReview);
    if (exercise?.kind !== 'mistake' || !moveReview?.mark || levelOf(game, game.moves[index].side)) continue;
    const aim = moveReview.before.outcome === 'draw' ? 'draw' : 'win';
    const code = writeCode(exercise.record);
    const { better, worse } = exercise.reason.lines;
    const noted = store.read().mistakes.notedFrom(id);
    // People often miss the same line for several turns.
    const isKnown = noted.some((each) => each.code === code || each.better.join() === better.join());
    if (!isKnown && noted.length < MOST_FROM_A_GAME)
      store.add({ type: 'mistake', game: id, code, aim, better, worse });
  }
}

/** The one that has waited longest. */
export function dueMistake({ mistakes }: Progress, today: string): DueMistake | undefined {
  for (const noted of mistakes.dueOn(today)) {
    const exercise = exerciseOf(noted);
    if (exercise) return { code: noted.code, exercise };
  }
  return undefined;
}

/** Undefined for a damaged entry. Playing through every entry would make the log slow to read, so it is found here. */
function exerciseOf({ code, better, worse }: NotedMistake): Exercise | undefined {
  try {
    const record = readCode(code);
    const position = positionAfter(record);
    if ([better, worse].some((line) => playedOn(position, line).length < line.length)) return undefined;
    const reason = explain(position, better[0], worse[0], new Margins(new Solver(), { nodes: REASON_NODES }));
    const { margins } = reason;
    return margins && mistakeExercise({ record, solution: better[0], played: worse[0], margins }, reason);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
