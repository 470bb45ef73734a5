import { type ReactElement, useMemo } from 'react';
import { announcements, describeState } from '../../../app/game/messages.js';
import { describeLineStep } from '../../../app/reasons/reason-lines.js';
import {
  describeBetterBriefly,
  describeMistakeMoves,
  describeWhyBetter,
  TURNED_HERE,
} from '../../../app/review/messages.js';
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
import { useTheme, useWindow } from '../../contexts.js';
import { moveMessage } from '../play/move-messages.js';
import { scoresPanel } from '../play/panel.js';
import { arrowKey, reasonMarks } from './reason-marks.js';
import { Timeline } from './timeline.js';

/** In a lower window there are too few rows under the board for a reason. */
const ROWS_FOR_REASON_BELOW = 23;
/** In a narrower window the heading has no room for the points given away. */
const COLUMNS_FOR_WHOLE_HEADING = 70;

export function ReviewScreen({ controller }: { controller: ReviewController }): ReactElement {
  const theme = useTheme();
  const { record, review, count, mistake, isAsking, task, lineStep, shown, played } = controller;
  const position = positionAfter(shown);
  const lastMove = shown.moves.at(-1);
  const animation = useMemo(() => played && lineAnimation(played.before, played.moves), [played]);
  const atMistake = lineStep ? undefined : mistake;
  const scene = useAnimation(animation, {
    ...stillScene(position, lastMove),
    ...(atMistake && reasonMarks(atMistake.reason, !isAsking)),
  });
  const arrows = atMistake && describeMistakeMoves(record, atMistake);
  const better = isAsking ? undefined : arrows?.better;
  const { rows, columns } = useWindow();
  const isLow = rows < ROWS_FOR_REASON_BELOW;
  const givenAway = useMemo(() => listPointsGivenAway(record, review), [record, review]);
  const isWide = columns >= COLUMNS_FOR_WHOLE_HEADING;
  const isAtEitherEnd = count === 0 || count === record.moves.length;

  return (
    <BoardScreen
      controller={controller}
      scene={scene}
      about={['review', `move ${count} of ${record.moves.length}`, ...(isWide ? [givenAway] : [])]}
      panel={{
        messageRows: isLow ? 10 : 4,
        ...scoresPanel(record, position, [], {
          rest: (
            <Timeline
              record={record}
              review={review}
              count={count}
              onPick={(picked) => controller.goTo(picked)}
            />
          ),
        }),
      }}
      messages={[
        lineStep && {
          text: describeLineStep(record, lineStep),
          tone: lineStep.line === 'better' ? 'good' : 'notice',
          priority: 'high',
        },
        atMistake &&
          turningMove(record, review) === count - 1 && {
            text: TURNED_HERE,
            tone: 'strong',
            priority: 'normal',
          },
        arrows && {
          text: arrowKey({ played: arrows.played, better }, theme),
          short: arrowKey({ played: arrows.playedBriefly, better }, theme),
          priority: 'high',
          place: 'beside',
        },
        atMistake && {
          text: task ?? describeWhyBetter(record, atMistake.reason),
          short: task ?? describeBetterBriefly(record, atMistake),
          priority: 'urgent',
          place: isLow ? 'beside' : undefined,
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
