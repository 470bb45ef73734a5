import { type ReactElement, useMemo } from 'react';
import { describeDailySolve } from '../../app/training/daily-messages.js';
import type { ExerciseController } from '../../app/training/exercise-controller.js';
import {
  describeHint,
  describeNextStep,
  describeSolved,
  describeTask,
  explainWrong,
  headingOf,
} from '../../app/training/messages.js';
import { cheerAfter, inTurn, lineAnimation } from '../board/animations.js';
import type { Banner } from '../board/scene.js';
import { useAnimation, useBanner } from '../board/use-animation.js';
import { BoardScreen } from '../components/board-screen.js';
import { useApp, useTheme } from '../contexts.js';
import type { Phrase } from '../messages.js';
import { moveMessage } from './play/move-messages.js';
import { raceCaption, scoresPanel } from './play/panel.js';
import { useMoveBoard } from './play/use-move-board.js';
import { useColumns } from './review/columns.js';
import { reasonMarks } from './review/reason-marks.js';

const SOLVED: Banner = { kind: 'solved', wordings: [['solved!'], ['yes!']] };

export function ExerciseScreen({ controller }: { controller: ExerciseController }): ReactElement {
  const theme = useTheme();
  const { today } = useApp();
  const { training, record, position, played, progress, picker, click, columns } = controller;
  const { cursor } = picker;
  const { course, number, attempt, mistake, nextStep } = training;
  const { exercise } = attempt;
  const isLesson = exercise.kind === 'lesson';
  const selected = columns?.selected;
  const lastMove = record.moves.at(-1);

  // The task says whose turn it is. Only the first lesson says how to move.
  const howToMove = isLesson && number === 1 ? 'Use the arrow keys and Enter, or click the square.' : '';
  const { scene, prompts, ...board } = useMoveBoard(
    controller,
    { picker, click },
    {
      text: howToMove,
      short: 'Arrows and Enter, or click.',
      priority: 'high',
    },
  );
  const solve = nextStep && !selected ? attempt.played.at(-1) : undefined;
  const animation = useMemo(
    () => played && inTurn(lineAnimation(played.before, played.moves), ...(solve ? [cheerAfter(solve)] : [])),
    [played, solve],
  );
  const marks = columns && !selected ? reasonMarks(columns.reason) : { rings: controller.hintedSquares };
  const shown = useBanner(
    columns && !isLesson ? SOLVED : undefined,
    useAnimation(animation, { ...scene, ...marks }),
  );

  // Once the cursor moves on, what it points at matters more in a small window.
  const answerPriority =
    !cursor || [position.pieces[position.turn ?? 'blue'], attempt.solution].includes(cursor)
      ? 'urgent'
      : 'high';
  const caption: Phrase = isLesson ? { text: exercise.lesson.title, tone: 'notice' } : raceCaption(position);
  const result = nextStep && !isLesson ? { text: describeSolved(attempt), short: 'Solved!' } : undefined;
  const { messages, ...beside } = useColumns(columns, position.grid.length, { result });

  return (
    <BoardScreen
      {...board}
      controller={controller}
      scene={shown}
      about={[
        ...headingOf(course, number, exercise).toReversed(),
        ...(!nextStep && course.isSolved(progress, number) ? ['solved before'] : []),
      ]}
      panel={{ ...scoresPanel(record, position, [columns ? '' : caption]), ...beside }}
      messages={[
        !nextStep && { text: describeTask(attempt), tone: 'strong', priority: 'high', place: 'beside' },
        nextStep &&
          isLesson && {
            text: describeSolved(attempt),
            tone: 'good',
            priority: selected ? 'normal' : 'urgent',
            place: columns ? undefined : 'beside',
          },
        ...messages,
        mistake
          ? { text: explainWrong(mistake), tone: 'danger', priority: answerPriority }
          : { text: describeHint(attempt), tone: 'notice', priority: answerPriority },
        ...prompts,
        nextStep &&
          course.date && {
            text: describeDailySolve(progress, course.date, today, theme.ascii),
            priority: 'normal',
          },
        nextStep &&
          (nextStep.kind !== 'exercise' || nextStep.course !== course) && {
            text: `Press Enter ${describeNextStep(course, nextStep)}.`,
            priority: 'normal',
          },
        controller.playsOutWrongMove
          ? { text: 'The board shows how that would go on.', priority: 'normal' }
          : !isLesson &&
            !nextStep &&
            attempt.played.length > 0 &&
            lastMove &&
            moveMessage(record, lastMove, 'low'),
        { text: controller.backlogLine, tone: 'muted', priority: 'low' },
      ]}
    />
  );
}
