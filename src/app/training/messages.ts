import { otherSide } from '../../core/engine/board.js';
import { burns } from '../../core/engine/game.js';
import { uncatchable } from '../../core/engine/lead.js';
import { SIDE_NAMES } from '../../core/engine/players.js';
import { positionAfter } from '../../core/engine/record.js';
import { weekdayOf } from '../../core/text/dates.js';
import type { Attempt } from '../../core/training/attempt.js';
import { gameOf } from '../../core/training/attempt.js';
import type { Exercise } from '../../core/training/exercise.js';
import { gradeOf } from '../../core/training/puzzles/grades.js';
import type { Puzzle } from '../../core/training/puzzles/puzzle.js';
import type { Course } from './courses.js';
import {
  describeIdea,
  describeLaterIdea,
  describeTemptingLine,
  describeWinningLine,
} from './explanation-messages.js';
import type { LineStep } from './solution-lines.js';
import type { NextStep } from './training.js';

/** In parts, so that a narrow window can leave out the grade. */
export function headingOf({ count, date }: Course, number: number, exercise: Exercise): string[] {
  if (exercise.kind === 'lesson') return [`Lesson ${number} of ${count}`];
  const name = date ? `${weekdayOf(date)} ${date}` : `Puzzle ${number} of ${count}`;
  return [name, gradeOf(exercise)];
}

export function nameExercise(course: Course, number: number, exercise: Exercise): string {
  return headingOf(course, number, exercise).join(', ');
}

export function describeTask({ exercise, accepted }: Attempt): string {
  const player = `You are ${SIDE_NAMES[positionAfter(exercise.record).turn ?? 'blue']}`;
  if (exercise.kind === 'lesson') return `${player}. ${exercise.lesson.task}`;
  return accepted === 0
    ? `${player}. Play and win: only one move does it.`
    : `${player}, and still winning. Now make sure of it.`;
}

/** Empty if no hint has been asked for since the last right move. */
export function describeHint({ exercise, hint, solution, accepted, played }: Attempt): string {
  if (!hint) return '';
  if (hint === 'move' || exercise.kind === 'lesson') return `Hint: move to ${solution}.`;
  // Not the last move played: one that is being judged, or is wrong, may follow the accepted ones.
  const idea =
    accepted === 0 ? describeIdea(exercise) : describeLaterIdea(played[accepted - 1].position, solution);
  return `Hint: ${idea}.`;
}

export function explainWrong({ exercise, played, accepted, fault }: Attempt): string {
  const move = played[accepted];
  const score = move.position.scores[move.side];
  if (burns(move)) return `The mine left you with ${score}, so you burnt. That loses the game.`;
  if (exercise.kind === 'lesson') return exercise.lesson.why;
  const other = SIDE_NAMES[otherSide(move.side)];
  const reply = played.at(accepted + 1);
  const answer = reply && reply.side !== move.side ? `${other} answers ${reply.to}` : undefined;
  switch (fault) {
    case 'loses':
      return answer ? `${move.to} loses: ${answer} and can force a win.` : `${move.to} loses the game.`;
    case 'draws':
      return `${move.to} only draws${answer ? `: ${answer}` : ''}. A draw is not a win.`;
    case 'unproved':
      return `${move.to} may win, but it is too hard to prove. Look for a clearer way.`;
    default:
      return `${move.to} does not win.`;
  }
}

/** The lesson's moral, or why the puzzle's solution wins. */
export function describeSolved(attempt: Attempt): string {
  const { exercise, played } = attempt;
  if (exercise.kind === 'lesson') return `Well done! ${exercise.lesson.moral}`;
  const position = positionAfter(gameOf(attempt));
  const isPlain = position.result || uncatchable(position);
  const rest = isPlain ? '' : ` ${SIDE_NAMES[played[0].side]} can force a win from here.`;
  return `Solved! ${describeWinningLine(exercise)}${rest}`;
}

export function describeLine(puzzle: Puzzle, { line }: LineStep): string {
  return line === 'winning'
    ? `The winning line. ${describeWinningLine(puzzle)}`
    : `The tempting line. ${describeTemptingLine(puzzle)}`;
}

/** To follow "Press Enter". */
export function describeNextStep(course: Course, step: NextStep): string {
  if (step.kind === 'game') return 'to play the computer';
  return step.course === course ? `for the next ${course.kind}` : 'for more puzzles';
}
