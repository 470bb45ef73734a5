import { Box, Text } from 'ink';
import { type ReactElement, useMemo, useState } from 'react';
import { levelToTry } from '../../../app/play/ladder.js';
import { describeMove } from '../../../app/play/messages.js';
import { describeRace } from '../../../app/play/rival-messages.js';
import { generatedSetup } from '../../../app/play/setup.js';
import { type Course, following } from '../../../app/training/courses.js';
import { describeStreak } from '../../../app/training/daily-messages.js';
import {
  describeHint,
  describeSolved,
  describeTask,
  explainWrong,
  headingOf,
} from '../../../app/training/messages.js';
import { puzzleCourse } from '../../../app/training/puzzle-courses.js';
import { DEFAULT_SIZE } from '../../../core/engine/board.js';
import { positionAfter } from '../../../core/engine/record.js';
import {
  type Attempt,
  begin,
  gameOf,
  hinted,
  judged,
  takenBack,
  tried,
} from '../../../core/training/attempt.js';
import { cheer, inTurn, lineAnimation } from '../../board/animations.js';
import { useAnimation } from '../../board/use-animation.js';
import { BoardScreen } from '../../components/board-screen.js';
import { Paragraph } from '../../components/paragraph.js';
import { useApp, useTheme } from '../../contexts.js';
import { useDelay } from '../../hooks/use-delay.js';
import { useHelpAndMenu } from '../../hooks/use-help-and-menu.js';
import { useKeys } from '../../hooks/use-keys.js';
import { useRead } from '../../hooks/use-read.js';
import { useThinker } from '../../hooks/use-thinker.js';
import { useWarnings } from '../../hooks/use-warnings.js';
import { useNavigation } from '../../navigation.js';
import { PlayerScores, PlayerScoresRow } from '../play/player-scores.js';
import { useMoveChooser } from '../play/use-move-chooser.js';

/** Time enough for a child to see what went wrong. The reason stays on the screen afterwards. */
const TAKE_BACK_MS = 3000;

/** The lessons, the puzzles or a daily. */
export function ExerciseScreen(props: { course: Course }): ReactElement {
  const app = useApp();
  const { startFrom } = useNavigation();
  const [{ course, number }, setPlace] = useState({ course: props.course, number: props.course.first });
  // Started from the shell, there is no game behind this screen yet.
  useKeys(
    {
      back:
        !app.sitting && (() => startFrom({ screen: 'game', sitting: app.sit(generatedSetup(DEFAULT_SIZE)) })),
    },
    'page',
  );
  return (
    <Exercise
      key={`${course.kind} ${number}`}
      course={course}
      number={number}
      onGoTo={(next, within = course) => setPlace({ course: within, number: next })}
    />
  );
}

interface ExerciseProps {
  readonly course: Course;
  readonly number: number;
  readonly onGoTo: (number: number, course?: Course) => void;
}

function Exercise({ course, number, onGoTo }: ExerciseProps): ReactElement {
  const theme = useTheme();
  const app = useApp();
  const { open, startFrom } = useNavigation();
  const [attempt, setAttempt] = useState(() => begin(course.exercise(number)));
  const [reason, setReason] = useState('');
  const [animated, show] = useAnimation();
  const { exercise, played, phase } = attempt;
  const record = useMemo(() => gameOf({ exercise, played }), [exercise, played]);
  const position = useMemo(() => positionAfter(record), [record]);
  const progress = useRead(() => app.progress.read(), phase === 'solved');
  const { help } = useHelpAndMenu(record.stallLimit, record.board.grid.length);
  const lastMove = record.moves.at(-1);
  const isLesson = exercise.kind === 'lesson';

  const chooser = useMoveChooser({
    players: record,
    position,
    lastMove,
    turn: played,
    mode: phase === 'choosing' ? 'choosing' : 'off',
    onChoose: (move) => {
      setAttempt(tried(attempt, move));
      setReason('');
      show(lineAnimation(position, [move]));
    },
  });
  const [slid, setSlid] = useState<Attempt>();
  // The move is seen before its answer comes.
  useDelay(phase === 'judging' && attempt, 300, () => setSlid(attempt));
  useThinker('judge', slid === attempt ? attempt : undefined, (judgement) => {
    const next = judged(attempt, judgement);
    const replies = lineAnimation(position, next.played.slice(played.length));
    setAttempt(next);
    setReason(next.phase === 'wrong' ? explainWrong(next) : '');
    show(next.phase === 'solved' ? inTurn(replies, cheer(played[played.length - 1].to)) : replies);
    if (next.phase === 'solved')
      app.progress.note(course.deed(number, { misses: next.misses, hints: next.hints }));
  });
  const retry = (): void => setAttempt(takenBack(attempt));
  useDelay(isLesson && phase === 'wrong' && attempt, TAKE_BACK_MS, retry);

  const nextNumber = progress && following(course, progress, number);
  const onward = (): void => {
    const puzzles = course.date ? puzzleCourse(app) : undefined;
    if (puzzles) onGoTo(puzzles.first, puzzles);
    else if (nextNumber) onGoTo(nextNumber);
    else if (progress) startFrom({ screen: 'game', sitting: app.climb(levelToTry(progress)) });
  };
  useKeys({
    retry: phase === 'wrong' && retry,
    onward: phase === 'solved' && onward,
    hint:
      (phase === 'choosing' || phase === 'wrong') &&
      (() => {
        const next = hinted(phase === 'wrong' ? takenBack(attempt) : attempt);
        setAttempt(next);
        setReason('');
        if (next.hint === 'move') chooser.moveCursor(next.solution, next.played);
      }),
    tryOut:
      phase === 'solved' && !isLesson && position.turn && (() => open({ screen: 'trial', from: record })),
    browse:
      course.count > 1 &&
      ((key) => onGoTo(1 + ((number - 1 + (key === '>' ? 1 : course.count - 1)) % course.count))),
    help,
  });

  const heading = headingOf(course, number, exercise);
  const task = phase === 'solved' ? describeSolved(attempt) : describeTask(attempt);
  const said = reason ? (
    <Text {...theme.danger}>{reason}</Text>
  ) : (
    <Text {...theme.gold}>{describeHint(attempt)}</Text>
  );
  const isSaid = Boolean(reason || attempt.hint) && phase !== 'solved';
  const streak = progress && course.date && describeStreak(progress, course.date, app.today);
  const solved =
    phase === 'solved' &&
    `Press Enter ${course.date ? 'for more puzzles' : nextNumber ? 'for the next one' : 'to play the computer'}.`;
  return (
    <BoardScreen
      scene={animated({
        ...chooser.scene,
        banner:
          phase === 'solved' && !isLesson ? { kind: 'solved', wordings: [['solved!'], ['yes!']] } : undefined,
      })}
      {...(phase === 'wrong' ? { onClick: retry } : chooser.events)}
      about={[...heading.toReversed(), ...(progress && course.isSolved(progress, number) ? ['solved'] : [])]}
      panel={
        <>
          <PlayerScores players={record} position={position} />
          <Box flexDirection="column" paddingLeft={2} rowGap={1}>
            <Text {...theme.muted}>{!isLesson && phase !== 'wrong' && describeRace(record, position)}</Text>
            {isLesson && (
              <Text bold {...theme.gold}>
                {exercise.lesson.title}
              </Text>
            )}
            <Paragraph bold {...(phase === 'solved' && theme.good)}>
              {task}
            </Paragraph>
          </Box>
        </>
      }
      summary={<PlayerScoresRow players={record} position={position} />}
      insteadOfPanel={!isSaid && task}
      foremost={isSaid && (reason || describeHint(attempt))}
      messages={[
        isSaid && said,
        phase === 'solved' && streak,
        chooser.goingTo || chooser.prompt || solved,
        ...useWarnings(),
        !isLesson && lastMove && (
          <Text key="last" {...theme.muted}>
            {describeMove(record, lastMove)}
          </Text>
        ),
      ]}
    />
  );
}
