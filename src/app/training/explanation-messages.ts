import type { Exercise } from '../../core/training/exercise.js';
import { linesOf } from '../../core/training/puzzles/find-lines.js';

/** What a puzzle's tempting move comes to. Empty for any other exercise. */
export function describeTemptingLine(exercise: Exercise): string {
  if (exercise.kind !== 'puzzle') return '';
  const { worse, fault } = linesOf(exercise);
  return `${worse[0]} is tempting, but ${fault === 'draws' ? 'only draws' : 'loses'}.`;
}
