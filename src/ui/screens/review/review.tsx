import { type ReactElement, useMemo } from 'react';
import { joinSentences } from '../../../app/base/sentences.js';
import { announcements, describeState } from '../../../app/game/messages.js';
import { describeDifference } from '../../../app/reasons/messages.js';
import { describeMistake, TURNED_HERE } from '../../../app/review/messages.js';
import type { ReviewController } from '../../../app/review/review-controller.js';
import {
  describeGame,
  describePointsGivenAway,
  listPointsGivenAway,
} from '../../../app/review/summary-messages.js';
import { turningMove } from '../../../core/computer/review/summary.js';
import { endingOf, positionAfter } from '../../../core/engine/record.js';
import { lineAnimation } from '../../board/animations.js';
import { stillScene } from '../../board/scene.js';
import { useAnimation } from '../../board/use-animation.js';
import { BoardScreen } from '../../components/board-screen.js';
import { useWindow } from '../../contexts.js';
import { moveMessage } from '../play/move-messages.js';
import { scoresPanel } from '../play/panel.js';
import { shortNames } from './chart.js';
import { useColumns } from './columns.js';
import { reasonMarks } from './reason-marks.js';
import { Timeline } from './timeline.js';

/** In a narrower window the heading has no room for the points given away. */
const COLUMNS_FOR_WHOLE_HEADING = 70;

export function ReviewScreen({ controller }: { controller: ReviewController }): ReactElement {
  const { record, review, count, mistake, isAsking, task, columns, shown, played } = controller;
  const position = positionAfter(shown);
  const lastMove = shown.moves.at(-1);
  const animation = useMemo(() => played && lineAnimation(played.before, played.moves), [played]);
  const atMistake = columns?.selected ? undefined : mistake;
  const scene = useAnimation(animation, {
    ...stillScene(position, lastMove),
    ...(atMistake && reasonMarks(atMistake.reason, !isAsking)),
  });
  const givenAway = useMemo(() => listPointsGivenAway(record, review, shortNames(record)), [record, review]);
  const isWide = useWindow().columns >= COLUMNS_FOR_WHOLE_HEADING;
  const isAtEitherEnd = count === 0 || count === record.moves.length;
  const { messages, ...beside } = useColumns(columns, position.grid.length, {
    below: (
      <Timeline record={record} review={review} count={count} onPick={(picked) => controller.goTo(picked)} />
    ),
  });

  return (
    <BoardScreen
      controller={controller}
      scene={scene}
      about={['review', `move ${count} of ${record.moves.length}`, ...(isWide ? [givenAway] : [])]}
      panel={{ ...scoresPanel(record, position, []), ...beside }}
      messages={[
        ...messages,
        atMistake && {
          text: joinSentences(describeMistake(record, atMistake), task),
          short: task,
          priority: task ? 'urgent' : 'high',
        },
        atMistake && !task && !columns && { text: describeDifference(atMistake.reason), priority: 'high' },
        atMistake &&
          turningMove(record, review) === count - 1 && {
            text: TURNED_HERE,
            tone: 'strong',
            priority: 'normal',
          },
        !mistake && endingOf(shown) && { text: describeState(shown, position), priority: 'normal' },
        !mistake && lastMove && !endingOf(shown) && moveMessage(record, lastMove, 'normal'),
        !mistake && { text: announcements(record, position).join(' '), priority: 'normal' },
        !mistake && isAtEitherEnd && { text: describeGame(record, review), tone: 'notice', priority: 'high' },
        !mistake &&
          isAtEitherEnd &&
          controller.isComplete &&
          !isWide && {
            text: describePointsGivenAway(record, review),
            // Where only one of the two fits, the start has this and the end has the story.
            priority: count === 0 ? 'urgent' : 'high',
          },
      ]}
    />
  );
}
