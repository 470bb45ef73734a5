// A mistake that was kept from a game, set as an exercise again.
import { reasonFrom } from '../../core/computer/reasons/explain.js';
import type { Idea } from '../../core/computer/reasons/idea.js';
import { squaresHolding } from '../../core/engine/board.js';
import { playedOn } from '../../core/engine/game.js';
import { positionAfter } from '../../core/engine/record.js';
import { type Exercise, mistakeExercise } from '../../core/training/exercise.js';
import type { KeptMistake } from '../../core/training/kept-mistake.js';
import type { Progress } from '../../core/training/progress.js';
import { gameBefore } from '../review-work/keep-review.js';

export interface DueMistake {
  readonly code: string;
  readonly exercise: Exercise;
}

/** The one that has waited longest: of those with this idea, if one is given. */
export function dueMistake({ mistakes }: Progress, today: string, idea?: Idea): DueMistake | undefined {
  for (const kept of mistakes.dueOn(today)) {
    const exercise = (!idea || kept.idea === idea) && exerciseOf(kept);
    if (exercise) return { code: kept.code, exercise };
  }
  return undefined;
}

/** Undefined for a damaged entry. Playing through every entry would make the log slow to read, so it is found here. */
function exerciseOf({ code, evidence }: KeptMistake): Exercise | undefined {
  const record = gameBefore(code);
  if (!record) return undefined;
  const { lines, claims } = evidence;
  const position = positionAfter(record);
  const stars = squaresHolding(position.grid, 'star');
  const isWhole =
    [lines.better, lines.worse].every((line) => playedOn(position, line).length === line.length) &&
    claims.every(({ squares }) => squares.every((square) => stars.includes(square)));
  if (!isWhole) return undefined;
  const margins = { better: Number(evidence.margins.better), worse: Number(evidence.margins.worse) };
  return mistakeExercise(
    { record, solution: lines.better[0], played: lines.worse[0], margins },
    reasonFrom(position, { lines, margins, claims }),
  );
}
