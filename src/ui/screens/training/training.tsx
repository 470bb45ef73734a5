import { type ReactElement, useLayoutEffect, useMemo } from 'react';
import { generatedSetup } from '../../../app/play/setup.js';
import { dailyResult, describeDailySolve } from '../../../app/training/daily-messages.js';
import { describeTemptingLine } from '../../../app/training/explanation-messages.js';
import {
  describeHint,
  describeLine,
  describeNextStep,
  describeSolved,
  describeTask,
  explainWrong,
  headingOf,
} from '../../../app/training/messages.js';
import type { Training } from '../../../app/training/training.js';
import { positionAfter } from '../../../core/engine/record.js';
import { gameOf } from '../../../core/training/attempt.js';
import { cheer, inTurn, lineAnimation } from '../../board/animations.js';
import type { Banner } from '../../board/scene.js';
import { useAnimation } from '../../board/use-animation.js';
import { useBanner } from '../../board/use-banner.js';
import { BoardScreen } from '../../components/board-screen.js';
import { useApp, useTheme } from '../../contexts.js';
import { topicOf } from '../../help-topic.js';
import { useCopy } from '../../hooks/use-copy.js';
import { useDelay } from '../../hooks/use-delay.js';
import { useHelpAndMenu } from '../../hooks/use-help-and-menu.js';
import { useKeys } from '../../hooks/use-keys.js';
import { useModel } from '../../hooks/use-model.js';
import { useProgress } from '../../hooks/use-progress.js';
import { useStateFor } from '../../hooks/use-state-for.js';
import { useThinker } from '../../hooks/use-thinker.js';
import { useUntilInput } from '../../hooks/use-until-input.js';
import { useWarnings } from '../../hooks/use-warnings.js';
import { capOf } from '../../keymap.js';
import type { Message, MessageTone } from '../../messages.js';
import { useNavigation } from '../../navigation.js';
import { moveMessage } from '../play/move-messages.js';
import { raceLine, scoresPanel } from '../play/panel.js';
import { useMoveChooser } from '../play/use-move-chooser.js';

/** Time enough for a child to see what went wrong. The reason stays on the screen afterwards. */
const TAKE_BACK_MS = 3000;
/** A move is seen before its answer comes. */
const ANSWER_DELAY_MS = 300;
const SOLVED: Banner = { kind: 'solved', wordings: [['solved!'], ['yes!']] };
const CONTROLS = 'Use the arrow keys, then press Enter. Or click the square.';

/** The lessons, the puzzles or a daily. */
export function TrainingScreen({ training }: { training: Training }): ReactElement {
  const app = useApp();
  const { isFirst, startFrom } = useNavigation();
  const { course, number } = useModel(training);
  const startGame = (): void => {
    app.series.start(generatedSetup());
    startFrom({ screen: 'game' });
  };
  // Started from the shell, there is no game behind this screen yet.
  useKeys({ back: isFirst && startGame }, 'page');
  useLayoutEffect(() => () => training.judgeNow(), [training]);
  return <ExerciseView key={`${course.kind} ${number}`} training={training} />;
}

function ExerciseView({ training }: { training: Training }): ReactElement {
  const theme = useTheme();
  const app = useApp();
  const { open, startFrom } = useNavigation();
  const { course, number, attempt, mistake, nextStep, lines } = training;
  const { exercise, phase } = attempt;
  const step = lines?.step;
  const played = step?.moves ?? attempt.played;
  const record = useMemo(() => gameOf({ exercise, played }), [exercise, played]);
  const position = useMemo(() => positionAfter(record), [record]);
  const progress = useProgress();
  const [animated, show] = useAnimation();
  const { help } = useHelpAndMenu(topicOf(record));
  const lastMove = record.moves.at(-1);
  const isLesson = exercise.kind === 'lesson';

  const chooser = useMoveChooser({
    players: record,
    position,
    lastMove,
    resetKey: played,
    mode: phase === 'choosing' ? 'choosing' : 'off',
    onChoose: (move) => {
      training.play(move);
      show(lineAnimation(position, [move]));
    },
  });
  const [isMoveSeen, setMoveSeen] = useStateFor<boolean>(attempt);
  useDelay(phase === 'judging' && attempt, ANSWER_DELAY_MS, () => setMoveSeen(true));
  useThinker('judge', isMoveSeen ? attempt : undefined, (judgement) => {
    training.accept(judgement);
    const replies = lineAnimation(position, training.attempt.played.slice(played.length));
    show(training.nextStep ? inTurn(replies, cheer(played[played.length - 1].to)) : replies);
  });
  const takeBack = (): void => training.takeBack();
  useDelay(training.takesBackByItself && attempt, TAKE_BACK_MS, takeBack);

  const goOn = (): void => {
    if (nextStep?.kind === 'game') {
      app.series.playLevel(nextStep.level);
      startFrom({ screen: 'game' });
    } else training.goOn();
  };
  const hint = (): void => {
    training.hint();
    const { hint: given, solution, played: resetKey } = training.attempt;
    if (given === 'move') chooser.moveCursor(solution, resetKey);
  };
  const stepThroughLines = (): void => {
    lines?.stepOn();
    const moves = lines?.step?.moves;
    if (moves) show(lineAnimation(moves.at(-2)?.position ?? positionAfter(exercise.record), moves.slice(-1)));
  };
  useKeys({
    retry: phase === 'wrong' && takeBack,
    onward: nextStep && goOn,
    hint: training.mayHint && hint,
    lines: lines && stepThroughLines,
    tryOut: lines && position.turn && (() => open({ screen: 'trial', from: record })),
    browse: course.count > 1 && ((key) => training.browse(key === '>' ? 1 : -1)),
    help,
  });
  const result = nextStep && progress ? dailyResult(progress, course, app.today, theme.ascii) : [];
  const copied = useCopy(result.length > 0 ? result.join('\n') : undefined);
  const banner = useBanner(lines && SOLVED, lines);
  const isAnswerNew = useUntilInput(attempt);
  const hintText = useMemo(() => describeHint(attempt), [attempt]);

  const answerPriority = isAnswerNew || phase === 'wrong' ? 'urgent' : 'high';
  const beside = (text: string, tone: MessageTone, priority: Message['priority'] = 'high'): Message => ({
    text,
    tone,
    priority,
    place: 'beside',
  });
  const explanation = (): Message[] => {
    if (!nextStep) return [beside(describeTask(attempt), 'strong')];
    if (lines && step)
      return [beside(describeLine(lines.puzzle, step), step.line === 'winning' ? 'good' : 'notice')];
    const tempting = lines ? [beside(describeTemptingLine(lines.puzzle), 'plain', 'low')] : [];
    return [beside(describeSolved(attempt), 'good'), ...tempting];
  };
  const stepOn = step ? `${capOf('lines', theme)} for the next move, or ` : '';
  const isFirstLesson = isLesson && number === 1 && !nextStep;
  const heading = headingOf(course, number, exercise).toReversed();
  return (
    <BoardScreen
      scene={animated({ ...chooser.scene, banner })}
      events={phase === 'wrong' ? { onClick: takeBack } : chooser.events}
      about={[...heading, ...(progress && course.isSolved(progress, number) ? ['solved'] : [])]}
      panel={scoresPanel(record, position, [
        isLesson ? { text: exercise.lesson.title, tone: 'notice' } : raceLine(position),
      ])}
      messages={[
        ...explanation(),
        isFirstLesson && { ...beside(CONTROLS, 'plain'), short: 'Arrow keys and Enter, or click.' },
        mistake
          ? { text: explainWrong(mistake), tone: 'danger', priority: answerPriority }
          : { text: hintText, tone: 'notice', priority: answerPriority },
        chooser.prompt,
        nextStep && {
          text: `Press ${stepOn}Enter ${describeNextStep(course, nextStep)}.`,
          priority: 'normal',
        },
        copied,
        nextStep &&
          progress &&
          course.date && {
            text: describeDailySolve(progress, course.date, app.today, theme.ascii),
            priority: 'normal',
          },
        ...useWarnings(),
        !isLesson && lastMove && moveMessage(record, lastMove, 'low'),
      ]}
    />
  );
}
