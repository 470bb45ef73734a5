import { type ReactElement, useState } from 'react';
import { describeCodeDue, describeCodeNews, NO_CODE_FOUND } from '../../../app/play/code-messages.js';
import {
  BONUS_IS_ON,
  describeWaiting,
  FIRST_RESULT_STANDS,
  problemWith,
} from '../../../app/play/messages.js';
import { remindersFor } from '../../../app/play/reminders.js';
import { describeTally } from '../../../app/play/rival-messages.js';
import type { Series } from '../../../app/play/series.js';
import type { Setup } from '../../../app/play/setup.js';
import { type Course, dailyCourse, LESSON_COURSE, PUZZLE_COURSE } from '../../../app/training/courses.js';
import { DAILY_IS_WAITING } from '../../../app/training/daily-messages.js';
import { useApp, useTheme } from '../../contexts.js';
import { useCopy } from '../../hooks/use-copy.js';
import { useModel } from '../../hooks/use-model.js';
import { usePastedCode } from '../../hooks/use-pasted-code.js';
import { useRead } from '../../hooks/use-read.js';
import { useUntilInput } from '../../hooks/use-until-input.js';
import { useWarnings } from '../../hooks/use-warnings.js';
import { type Action, capOf, type Handlers } from '../../keymap.js';
import type { Message } from '../../messages.js';
import { useNavigation } from '../../navigation.js';
import { AfterGamePage } from './after-game.js';
import { MatchView } from './match-view.js';

/** The series' game, which is saved and counted. Everything else is reached from here. */
export function GameScreen(_: object): ReactElement {
  const series = useModel(useApp().series);
  return <SeriesGameView key={series.gameNumber} series={series} />;
}

function SeriesGameView({ series }: { series: Series }): ReactElement {
  const theme = useTheme();
  const app = useApp();
  const { open } = useNavigation();
  const { game, offers } = series;
  const { match, news, codeDue } = game;
  const { record } = match;
  const isOver = match.ending !== null;
  const reminders = useRead(() => remindersFor(app), [record.id, isOver, game.isByMessage].join());
  const { waitingGame: waiting, isDailyWaiting, isNewcomer } = reminders ?? {};
  const copied = useCopy(codeDue);

  const [pasteProblem, setPasteProblem] = useState<{ text: string | undefined }>();
  const isPasteProblemNew = useUntilInput(pasteProblem);
  usePastedCode((code) => {
    setPasteProblem({ text: code ? problemWith(() => series.openCode(code)) : NO_CODE_FOUND });
  });

  const resuming = (setup: Setup | undefined): Handlers => ({ resume: setup && (() => series.start(setup)) });
  const train = (course: Course): void => open({ screen: 'training', training: app.train(course) });
  const key = (action: Action): string => capOf(action, theme);
  const notice = (
    text: string | false | undefined,
    priority: Message['priority'] = 'normal',
  ): Message | undefined => (text ? { text, tone: 'notice', priority } : undefined);
  const { headStart, nextLevel } = offers;
  return (
    <MatchView
      match={match}
      counts={game.counts}
      kind={app.practice ? 'practice' : undefined}
      badge={app.bonusIsOn ? 'Monday bonus is on' : undefined}
      tally={describeTally(record, series.tally, theme.ascii)}
      handlers={{
        ...resuming(waiting),
        rematch: isOver && (() => series.rematch()),
        evenUp: headStart && (() => series.rematch(headStart)),
        newBoard: isOver && (() => series.newBoard()),
        nextLevel: nextLevel && (() => series.playLevel(nextLevel)),
        review: isOver && (() => open({ screen: 'review', record })),
        send: () =>
          open({
            screen: 'send',
            code: game.send(),
            shareArguments: game.saver?.file ? [game.saver.file] : undefined,
          }),
        newGame: () => open({ screen: 'newGame', last: record, usual: series.usualChoices() }),
        ladder: () => open({ screen: 'progress', page: 'Computer' }),
        lessons: () => train(LESSON_COURSE),
        puzzles: () => train(PUZZLE_COURSE),
        daily: () => train(dailyCourse(app.today)),
        editor: () => open({ screen: 'newDesign', current: record }),
        progress: () => open({ screen: 'progress' }),
        scores: () => open({ screen: 'scores' }),
      }}
      inMenu={() => resuming(series.waitingGame())}
      keepsMessagesBelow={game.isByMessage}
      messages={[
        isPasteProblemNew &&
          pasteProblem?.text && { text: pasteProblem.text, tone: 'danger', priority: 'urgent' },
        ...useWarnings(),
        notice(news && describeCodeNews(news), 'high'),
        codeDue && {
          text: describeCodeDue(codeDue),
          short: `Press ${key('send')} for the code to send.`,
          priority: 'high',
        },
        copied,
        notice(game.isRepeat && FIRST_RESULT_STANDS, 'high'),
        notice(waiting && `${describeWaiting(waiting.record)} Press ${key('resume')} to resume.`),
        notice(isDailyWaiting && `${DAILY_IS_WAITING} Press ${key('daily')} to play it.`),
        notice(app.bonusIsOn && record.moves.length === 0 && BONUS_IS_ON),
        notice(
          isNewcomer &&
            `New here? Press ${key('lessons')} for the lessons, or ${key('ladder')} to play the computer.`,
          'low',
        ),
      ]}
      ending={<AfterGamePage series={series} />}
    />
  );
}
