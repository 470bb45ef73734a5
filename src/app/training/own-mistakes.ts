// A mistake that was kept from a game, set as an exercise again.
import type { Idea } from '../../core/computer/reasons/idea.js';
import { type Exercise, mistakeExercise } from '../../core/training/exercise.js';
import { unpacked } from '../../core/training/kept-mistake.js';
import type { Progress } from '../../core/training/progress.js';

export interface DueMistake {
  readonly code: string;
  readonly exercise: Exercise;
}

/** The one that has waited longest: of those with this idea, if one is given. */
export function dueMistake({ mistakes }: Progress, today: string, idea?: Idea): DueMistake | undefined {
  for (const kept of mistakes.dueOn(today)) {
    const mistake = (!idea || kept.idea === idea) && unpacked(kept);
    const exercise = mistake && mistakeExercise(mistake.record, mistake.reason);
    if (exercise) return { code: kept.code, exercise };
  }
  return undefined;
}
