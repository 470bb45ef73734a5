import { Text } from 'ink';
import type { ReactElement } from 'react';
import { fittingHeadStart } from '../../../app/play/even-up.js';
import { nextLevel } from '../../../app/play/ladder.js';
import { BONUS_IS_ON, describeWaiting, FIRST_RESULT_STANDS } from '../../../app/play/messages.js';
import { describeTally } from '../../../app/play/rival-messages.js';
import type { Sitting } from '../../../app/play/series.js';
import type { Setup } from '../../../app/play/setup.js';
import { lessonCourse } from '../../../app/training/courses.js';
import { dailyCourse, puzzleCourse } from '../../../app/training/puzzle-courses.js';
import { useApp, useTheme } from '../../contexts.js';
import { useRead } from '../../hooks/use-read.js';
import { useWarnings } from '../../hooks/use-warnings.js';
import { capOf, type Handlers } from '../../keymap.js';
import { useNavigation } from '../../navigation.js';
import { Ending } from './ending.js';
import { Game, useRecord } from './match-view.js';

/** One of the app's own games, which is saved and counted. Everything else is reached from here. */
export function GameScreen({ sitting }: { sitting: Sitting }): ReactElement {
  const theme = useTheme();
  const app = useApp();
  const { open, startFrom } = useNavigation();
  const { match } = sitting;
  const record = useRecord(match);
  const isOver = match.ending !== null;
  const isFresh = record.id === undefined;
  const waiting = useRead(() => (isFresh ? app.waitingGame() : undefined), isFresh);
  const isNewcomer = useRead(() => !isOver && !record.computer && app.isNewcomer(), isOver);

  const fitting = fittingHeadStart(record);
  const level = nextLevel(record);
  const goOnTo = (next: Sitting): void => startFrom({ screen: 'game', sitting: next });
  const resuming = (setup: Setup | undefined): Handlers => ({
    resume: setup && (() => goOnTo(app.sit(setup))),
  });
  const notice = (text: string | false | undefined): ReactElement | undefined =>
    text ? <Text {...theme.gold}>{text}</Text> : undefined;
  return (
    <Game
      match={match}
      kind={app.practice ? 'practice' : undefined}
      badge={app.bonusIsOn ? 'Monday bonus is on' : undefined}
      tally={describeTally(record, sitting.tally, theme.ascii)}
      handlers={{
        ...resuming(waiting),
        rematch: isOver && (() => goOnTo(sitting.rematch())),
        evenUp: fitting && (() => goOnTo(sitting.rematch(fitting))),
        newBoard: isOver && (() => goOnTo(sitting.newBoard())),
        nextLevel: level && (() => goOnTo(app.climb(level))),
        review: isOver && (() => open({ screen: 'review', record })),
        newGame: () => open({ screen: 'newGame', last: record, usual: app.usualChoices() }),
        ladder: () => open({ screen: 'ladder' }),
        lessons: () => open({ screen: 'exercise', course: lessonCourse(app) }),
        puzzles: () => open({ screen: 'exercise', course: puzzleCourse(app) }),
        daily: () => open({ screen: 'exercise', course: dailyCourse(app) }),
        editor: () => open({ screen: 'newDesign', current: record }),
        scores: () => open({ screen: 'scores' }),
      }}
      inMenu={() => resuming(app.waitingGame())}
      notices={[
        ...useWarnings(),
        notice(waiting && `${describeWaiting(waiting.record)} Press ${capOf('resume', theme)} to resume.`),
        notice(isOver && app.scores.wasRepeat && FIRST_RESULT_STANDS),
        notice(app.bonusIsOn && record.moves.length === 0 && BONUS_IS_ON),
      ]}
      aside={notice(
        isNewcomer &&
          `New here? Press ${capOf('lessons', theme)} for the lessons, or ${capOf('ladder', theme)} to play the computer.`,
      )}
      ending={<Ending sitting={sitting} />}
    />
  );
}
