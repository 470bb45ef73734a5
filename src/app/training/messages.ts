import { ideasOf } from '../../core/computer/ideas.js';
import { otherSide } from '../../core/engine/board.js';
import { burns, playedOn } from '../../core/engine/game.js';
import { uncatchable } from '../../core/engine/lead.js';
import { SIDE_NAMES } from '../../core/engine/players.js';
import { positionAfter } from '../../core/engine/record.js';
import type { Move } from '../../core/engine/rules.js';
import { weekdayOf } from '../../core/text/dates.js';
import { type Attempt, gameOf } from '../../core/training/attempt.js';
import type { Exercise } from '../../core/training/exercise.js';
import { gradeOf } from '../../core/training/puzzles/grades.js';
import { type Puzzle, type PuzzleTheme, THEMES } from '../../core/training/puzzles/puzzle.js';
import { describeIdea } from '../play/hint-messages.js';
import type { Course } from './courses.js';

const THEME_WORDS: Record<PuzzleTheme, { name: string; hint: string }> = {
  takes: { name: 'taking the right stars', hint: 'take stars now, and mind where you stop' },
  pays: { name: 'a mine worth paying for', hint: 'a mine can be worth its price' },
  blocks: { name: 'a block', hint: 'stand where the other piece wants to be' },
  spoils: { name: 'spoiling a line', hint: 'take what the other side is aiming at' },
  'lines-up': { name: 'lining up', hint: 'line up your next move' },
  leaves: { name: 'a star better left', hint: 'the richest move can wait' },
};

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
  if (exercise.kind === 'lesson') return exercise.lesson.task;
  const player = SIDE_NAMES[positionAfter(exercise.record).turn ?? 'blue'];
  return accepted === 0
    ? `${player} to play and win. Only one move does it.`
    : `${player} is still winning. Now get out of reach.`;
}

export function describeHint(attempt: Attempt): string {
  const { exercise, hint, solution, accepted } = attempt;
  if (!hint) return '';
  if (hint === 'move' || exercise.kind === 'lesson') return `Hint: move to ${solution}.`;
  if (accepted === 0) return `Hint: ${THEME_WORDS[exercise.theme].hint}.`;
  const position = positionAfter(gameOf(attempt));
  const [move] = playedOn(position, [solution]);
  const theme = THEMES.find((each) => ideasOf(position, move).some(({ kind }) => kind === each));
  return `Hint: ${theme ? THEME_WORDS[theme].hint : 'take nothing yet, and find a better square'}.`;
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

export function describeSolved(attempt: Attempt): string {
  const { exercise, played } = attempt;
  if (exercise.kind === 'lesson') return `Well done! ${exercise.lesson.moral}`;
  const position = positionAfter(gameOf(attempt));
  const isPlain = position.result || uncatchable(position);
  const rest = isPlain ? '' : ` ${SIDE_NAMES[played[0].side]} can force a win from here.`;
  return `Solved! ${describeTheme(exercise, played[0])}${rest}`;
}

function describeTheme({ record, theme }: Puzzle, first: Move): string {
  const idea = ideasOf(positionAfter(record), first).find(({ kind }) => kind === theme);
  const detail = idea ? `: ${first.to} ${describeIdea(record, first, idea)}` : '';
  return `The idea was ${THEME_WORDS[theme].name}${detail}.`;
}
