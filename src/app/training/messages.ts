import type { Reason } from '../../core/computer/reasons/reason.js';
import { otherSide, pointsLeft } from '../../core/engine/board.js';
import { burns } from '../../core/engine/game.js';
import { uncatchable } from '../../core/engine/lead.js';
import { SIDE_NAMES } from '../../core/engine/players.js';
import { positionAfter } from '../../core/engine/record.js';
import { weekdayOf } from '../../core/text/dates.js';
import { plural } from '../../core/text/numbers.js';
import { type Attempt, gameOf } from '../../core/training/attempt.js';
import type { Exercise } from '../../core/training/exercise.js';
import { gradeOf } from '../../core/training/puzzles/grades.js';
import { joinSentences } from '../base/sentences.js';
import {
  askForImprovement,
  describeImprovement,
  describeShortfall,
} from '../reasons/better-move-messages.js';
import { nameIdea } from '../reasons/idea-messages.js';
import { describeClue, describeDrawback } from '../reasons/messages.js';
import type { Audience } from '../reasons/phrases.js';
import type { Course } from './courses.js';
import type { NextStep } from './training.js';

/** In parts, so that a narrow window can leave out the grade. */
export function headingOf({ kind, count, date, idea }: Course, number: number, exercise: Exercise): string[] {
  if (exercise.kind === 'lesson') return [`Lesson ${number} of ${count}`];
  if (exercise.kind === 'mistake')
    return [
      kind === 'review' ? 'A better move' : 'From a game of yours',
      `move ${exercise.record.moves.length + 1}`,
    ];
  const name = date ? `${weekdayOf(date)} ${date}` : `Puzzle ${number} of ${count}`;
  return [idea ? `${nameIdea(idea)} practice, puzzle ${number}` : name, gradeOf(exercise)];
}

export function nameExercise(course: Course, number: number, exercise: Exercise): string {
  return headingOf(course, number, exercise).join(', ');
}

export function describeTask({ exercise, accepted }: Attempt): string {
  const player = `You are ${SIDE_NAMES[positionAfter(exercise.record).turn ?? 'blue']}`;
  if (exercise.kind === 'lesson') return `${player}. ${exercise.lesson.task}`;
  if (exercise.kind === 'mistake')
    return `${player}. ${exercise.played} was played here. ${askForImprovement(exercise.margins)}`;
  return accepted === 0
    ? `${player}. Play and win: only one move does it.`
    : `${player}, and still winning. Now make sure of it.`;
}

/** Empty if no hint has been asked for since the last right move. */
export function describeHint({ exercise, hint, solution, reason }: Attempt): string {
  if (!hint) return '';
  return `Hint: ${hint === 'idea' && reason ? describeClue(exercise.record, reason) : `move to ${solution}.`}`;
}

/** It does not name the solution's square. */
export function explainWrong({ exercise, played, accepted, fault, refutation }: Attempt): string {
  const move = played[accepted];
  const score = move.position.scores[move.side];
  if (burns(move)) return `The mine left you with ${score}, so you burnt. That loses the game.`;
  const drawback = refutation ? describeDrawback(exercise.record, refutation) : '';
  if (exercise.kind === 'lesson')
    return joinSentences(drawback && `After ${move.to}, ${drawback}.`, exercise.lesson.why);
  const because = drawback ? `: ${drawback}.` : '.';
  if (exercise.kind === 'mistake' && fault === 'costs') {
    const shortfall = describeShortfall(refutation?.margins?.worse, exercise.margins);
    return `${move.to} ${move.to === exercise.played ? 'was the mistake' : shortfall}${because}`;
  }
  switch (fault) {
    case 'loses':
      return `${move.to} loses${because}`;
    case 'draws':
      return `${move.to} only draws${because} A draw is not a win.`;
    case 'unproved':
      return `${move.to} may ${exercise.kind === 'puzzle' ? 'win' : 'do'}, but it is too hard to prove. Look for a clearer way.`;
    default:
      return `${move.to} does not win.`;
  }
}

/** The lesson's moral, or how the moves that were played ended. */
export function describeSolved(attempt: Attempt): string {
  const { exercise, played, reason } = attempt;
  if (exercise.kind === 'lesson') return `Well done! ${exercise.lesson.moral}`;
  const improvement = reason?.margins && `${played[0].to} ${describeImprovement(reason.margins)}.`;
  return joinSentences('Solved!', exercise.kind === 'mistake' ? improvement : describeWin(attempt));
}

function describeWin(attempt: Attempt): string {
  const { side } = attempt.played[0];
  const position = positionAfter(gameOf(attempt));
  const score = `${position.scores[side]} to ${position.scores[otherSide(side)]}`;
  if (position.result)
    return position.result.reason === 'burnt' ? 'You win: the other piece burnt.' : `You win ${score}.`;
  return uncatchable(position) === side
    ? `You lead ${score}, with ${plural(pointsLeft(position.grid), 'point')} left.`
    : `${SIDE_NAMES[side]} can force a win from here.`;
}

/** The one who is solving, who may have played the reason's worse move here or in the game. */
export function audienceOf({ exercise, wrongMove }: Attempt, { position, lines }: Reason): Audience {
  const isTried =
    wrongMove?.to === lines.worse[0] && position.moveCount === exercise.record.moves.length + wrongMove.after;
  return {
    players: exercise.record,
    you: position.turn ?? undefined,
    isPlayed: isTried || exercise.kind === 'mistake',
  };
}

/** To follow "Press Enter". */
export function describeNextStep(course: Course, step: NextStep): string {
  if (step.kind === 'review') return 'to go back to the review';
  if (step.kind === 'game') return 'to play the computer';
  return step.course === course ? `for the next ${course.kind}` : 'for more puzzles';
}
