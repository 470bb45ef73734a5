import { burns } from '../engine/game.js';
import type { Course } from '../match/courses.js';
import type { Attempt } from '../solo/attempt.js';

export function nameExercise({ count }: Course, number: number): string {
  return `Lesson ${number} of ${count}`;
}

export function describeTask({ exercise }: Attempt): string {
  return exercise.lesson.task;
}

export function describeHint({ hint, solution }: Attempt): string {
  return hint ? `Hint: move to ${solution}.` : '';
}

export function explainWrong({ exercise, played, accepted }: Attempt): string {
  const move = played[accepted];
  const score = move.position.scores[move.side];
  if (burns(move)) return `The mine left you with ${score}, so you burnt. That loses the game.`;
  return exercise.lesson.why;
}

export function describeSolved({ exercise }: Attempt): string {
  return `Well done! ${exercise.lesson.moral}`;
}
