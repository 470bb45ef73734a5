import { type ReactElement, useMemo } from 'react';
import { describeLineStep } from '../../app/reasons/reason-lines.js';
import { describeDailySolve } from '../../app/training/daily-messages.js';
import type { ExerciseController } from '../../app/training/exercise-controller.js';
import {
  describeBothMoves,
  describeHint,
  describeNextStep,
  describeSolved,
  describeSolvedBriefly,
  describeTask,
  explainWrong,
  headingOf,
} from '../../app/training/messages.js';
import { cheerAfter, inTurn, lineAnimation } from '../board/animations.js';
import type { Banner } from '../board/scene.js';
import { useAnimation, useBanner } from '../board/use-animation.js';
import { BoardScreen } from '../components/board-screen.js';
import { useApp, useTheme } from '../contexts.js';
import type { Message, MessageTone } from '../messages.js';
import { moveMessage } from './play/move-messages.js';
import { raceCaption, scoresPanel } from './play/panel.js';
import { useMoveBoard } from './play/use-move-board.js';
import { arrowKey, reasonMarks } from './review/reason-marks.js';

const SOLVED: Banner = { kind: 'solved', wordings: [['solved!'], ['yes!']] };

export function ExerciseScreen({ controller }: { controller: ExerciseController }): ReactElement {
  const theme = useTheme();
  const { today } = useApp();
  const { training, record, position, played, progress, picker, click } = controller;
  const { cursor } = picker;
  const { course, number, attempt, mistake, nextStep, lines } = training;
  const { exercise } = attempt;
  const isLesson = exercise.kind === 'lesson';
  const step = lines?.step;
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
  const solve = nextStep && !step ? attempt.played.at(-1) : undefined;
  const animation = useMemo(
    () => played && inTurn(lineAnimation(played.before, played.moves), ...(solve ? [cheerAfter(solve)] : [])),
    [played, solve],
  );
  const marks = lines && !step ? reasonMarks(lines.reason) : { rings: controller.hintedSquares };
  const shown = useBanner(lines && SOLVED, useAnimation(animation, { ...scene, ...marks }));

  // Once the cursor moves on, what it points at matters more in a small window.
  const answerPriority =
    !cursor || [position.pieces[position.turn ?? 'blue'], attempt.solution].includes(cursor)
      ? 'urgent'
      : 'high';
  const beside = (
    text: Message['text'],
    tone?: MessageTone,
    priority: Message['priority'] = 'high',
  ): Message => ({
    text,
    tone,
    priority,
    place: 'beside',
  });
  const explanation = (): Message[] => {
    if (!nextStep) return [beside(describeTask(attempt), 'strong')];
    if (step) return [beside(describeLineStep(record, step), step.line === 'better' ? 'good' : 'notice')];
    const key = lines
      ? [beside(arrowKey(describeBothMoves(attempt, lines.reason), theme), undefined, 'normal')]
      : [];
    return [{ ...beside(describeSolved(attempt), 'good'), short: describeSolvedBriefly(attempt) }, ...key];
  };

  return (
    <BoardScreen
      {...board}
      controller={controller}
      scene={shown}
      about={[
        ...headingOf(course, number, exercise).toReversed(),
        ...(!nextStep && course.isSolved(progress, number) ? ['solved before'] : []),
      ]}
      panel={scoresPanel(record, position, [
        isLesson ? { text: exercise.lesson.title, tone: 'notice' } : nextStep ? '' : raceCaption(position),
      ])}
      messages={[
        ...explanation(),
        mistake
          ? { text: explainWrong(mistake), tone: 'danger', priority: answerPriority }
          : { text: describeHint(attempt), tone: 'notice', priority: answerPriority },
        ...prompts,
        nextStep &&
          (nextStep.kind !== 'exercise' || nextStep.course !== course) && {
            text: `Press Enter ${describeNextStep(course, nextStep)}.`,
            priority: 'normal',
          },
        nextStep &&
          course.date && {
            text: describeDailySolve(progress, course.date, today, theme.ascii),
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
