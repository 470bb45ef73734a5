import { contrast, contrastPlayed, explainChoice } from '../computer/reasons/explain.js';
import { lineAfter } from '../computer/reasons/lines.js';
import type { Reason } from '../computer/reasons/reason.js';
import type { MoveReview } from '../computer/review.js';
import { playedOn } from '../engine/game.js';
import { type GameRecord, gameAfter, positionAfter } from '../engine/record.js';
import type { Move } from '../engine/rules.js';
import type { Square } from '../engine/square.js';
import { judgeBetterMove, type Mistake } from './better-move.js';
import { bestMove, judgeLesson, type Lesson, lessonGame } from './lessons.js';
import { linesOf } from './puzzles/find-lines.js';
import { judgePuzzle } from './puzzles/judge.js';
import type { Judgement } from './puzzles/judgement.js';
import type { Puzzle } from './puzzles/puzzle.js';

/** A position with something to find in it. */
export type Exercise = { readonly record: GameRecord; readonly solution: Square } & (
  | { readonly kind: 'lesson'; readonly lesson: Lesson; readonly reason?: Reason }
  | ({ readonly kind: 'puzzle' } & Puzzle)
  | ({ readonly kind: 'mistake'; readonly reason: Reason } & Mistake)
);

/** Enough on a lesson's tiny board. */
const LESSON_LINES = { nodes: 1000 };

export function lessonExercise(lesson: Lesson): Exercise {
  const record = lessonGame(lesson);
  const position = positionAfter(record);
  const solution = bestMove(position, lesson.moves).to;
  return {
    kind: 'lesson',
    lesson,
    record,
    solution,
    reason: explainChoice(position, solution, LESSON_LINES),
  };
}

/** `reason` is the solution's, against the mistake. */
export function mistakeExercise(mistake: Mistake, reason: Reason): Exercise {
  return { kind: 'mistake', ...mistake, reason };
}

/** The exercise of finding a better move than a marked or costly one. Undefined for any other move. */
export function exerciseFromReview(game: GameRecord, moveReview: MoveReview): Exercise | undefined {
  const { index, best, mark, cost, before, reason } = moveReview;
  if (!best || !reason || !(mark || cost > 0)) return undefined;
  const aim = mark ? (before === 'draw' ? 'draw' : 'win') : 'points';
  return mistakeExercise(
    { record: gameAfter(game, index), solution: best, played: game.moves[index].to, aim },
    reason,
  );
}

/** Why the solution beats the tempting move, or the mistake, in the first position. */
export function reasonOf(exercise: Exercise): Reason | undefined {
  return exercise.kind === 'puzzle'
    ? contrast(positionAfter(exercise.record), linesOf(exercise))
    : exercise.reason;
}

/** A move to be judged: the last of those `played` since the exercise began. */
export interface Try {
  readonly exercise: Exercise;
  readonly played: readonly Move[];
}

export function judge({ exercise, played }: Try, cancelled?: () => boolean): Judgement {
  switch (exercise.kind) {
    case 'lesson':
      return withReason(exercise, played, judgeLesson(exercise.lesson, played));
    case 'puzzle':
      return judgePuzzle(exercise, played, { cancelled });
    case 'mistake':
      return judgeBetterMove(exercise, exercise.reason, played[0], cancelled);
  }
}

/** A lesson has a defence of its own, so its reasons are told from the moves that are on the board. */
function withReason(
  exercise: Exercise & { kind: 'lesson' },
  played: readonly Move[],
  judgement: Judgement,
): Judgement {
  const first = positionAfter(exercise.record);
  const squares = played.map(({ to }) => to);
  if (judgement.kind === 'solved' && exercise.reason) {
    return { ...judgement, reason: contrastPlayed(first, squares, exercise.reason.lines) };
  }
  if (judgement.kind !== 'wrong') return judgement;
  const before = played.at(-2)?.position ?? first;
  const movesMade = played.slice(0, -1).filter(({ side }) => side === first.turn).length;
  const right = bestMove(before, exercise.lesson.moves - movesMade).to;
  // Best play takes over from the last move that is on the board.
  const shown = playedOn(before, [squares[squares.length - 1], ...judgement.replies]);
  const rest = lineAfter(shown.at(-2)?.position ?? before, shown[shown.length - 1].to, LESSON_LINES);
  const worse = [...shown.slice(0, -1).map(({ to }) => to), ...rest];
  return {
    ...judgement,
    reason: contrast(before, { better: lineAfter(before, right, LESSON_LINES), worse }),
  };
}
