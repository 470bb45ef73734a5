import { type ReactElement, useState } from 'react';
import { announcements, boardNames, describeState } from '../../../app/play/messages.js';
import { describeMoveReview, describeTurningMove } from '../../../app/review/messages.js';
import { ReviewStepper } from '../../../app/review/review-stepper.js';
import { isComplete, turningMove } from '../../../core/computer/review.js';
import { endingOf, type GameRecord, positionAfter } from '../../../core/engine/record.js';
import { lineAnimation } from '../../board/animations.js';
import { stillScene } from '../../board/scene.js';
import { useAnimation } from '../../board/use-animation.js';
import { BoardScreen } from '../../components/board-screen.js';
import { useTheme } from '../../contexts.js';
import { topicOf } from '../../help-topic.js';
import { useHelpAndMenu } from '../../hooks/use-help-and-menu.js';
import { useKeys } from '../../hooks/use-keys.js';
import { useModel } from '../../hooks/use-model.js';
import { useThinker } from '../../hooks/use-thinker.js';
import { capOf } from '../../keymap.js';
import { useNavigation } from '../../navigation.js';
import { moveMessage } from '../play/move-messages.js';
import { scoresPanel } from '../play/panel.js';
import { Timeline } from './timeline.js';

const LEAPS: Record<string, number> = { 'page-up': -10, 'page-down': 10, home: -Infinity, end: Infinity };

/** Steps through a game, and into what would have followed a better move, as the review comes in. */
export function ReviewScreen({ record }: { record: GameRecord }): ReactElement {
  const theme = useTheme();
  const { open } = useNavigation();
  const { help } = useHelpAndMenu(topicOf(record));
  const [stepper] = useState(() => new ReviewStepper(record));
  const { review, count, betterCount, moveReview, betterLine, shown, trialStart } = useModel(stepper);
  const [animated, show] = useAnimation();
  useThinker('review', isComplete(record, review) ? undefined : record, (found) => stepper.add(found));
  const position = positionAfter(shown);
  const lastMove = shown.moves.at(-1);

  /** A step that adds one move shows it sliding. */
  const stepping = (step: () => void): void => {
    step();
    const after = stepper.shown;
    const isOneOn = stepper.betterCount > betterCount || stepper.count === count + 1;
    if (isOneOn) show(lineAnimation(positionAfter(after, after.moves.length - 1), after.moves.slice(-1)));
  };
  useKeys({
    previous: () => stepper.step(-1),
    next: () => stepping(() => stepper.step(1)),
    leap: (key) => stepper.goTo(count + LEAPS[key]),
    mistakes: (key) => stepper.goToMistake(key === 'tab' ? 1 : -1),
    better: betterLine.length > 0 && (() => stepping(() => stepper.stepBetter())),
    tryOut: trialStart && (() => open({ screen: 'trial', from: trialStart })),
    help,
  });

  const turned = turningMove(record, review) === count - 1 ? 'The game turned here. ' : '';
  const onward = betterCount < betterLine.length ? 'goes on' : 'goes back to the game';
  return (
    <BoardScreen
      scene={animated({
        ...stillScene(position, lastMove),
        arrows: betterLine
          .slice(0, Number(betterCount === 0))
          .map(({ from, to }) => ({ from, to, kind: 'better' })),
      })}
      about={[
        ...boardNames(record, theme.glyphs.times),
        betterCount > 0 ? `instead of move ${count}` : `move ${count} of ${record.moves.length}`,
      ]}
      panel={scoresPanel(
        record,
        position,
        [],
        <Timeline record={record} review={review} count={count} onPick={(picked) => stepper.goTo(picked)} />,
      )}
      messages={[
        betterCount > 0
          ? {
              text: `What might have been: ${capOf('better', theme)} ${onward}.`,
              tone: 'good',
              priority: 'high',
            }
          : moveReview && { text: turned + describeMoveReview(record, moveReview), priority: 'urgent' },
        endingOf(shown) && { text: describeState(shown, position), priority: 'normal' },
        lastMove && { ...moveMessage(record, lastMove, 'normal'), tone: 'plain' },
        { text: announcements(record, position).join(' '), priority: 'normal' },
        { text: describeTurningMove(record, review), tone: 'notice', priority: count === 0 ? 'high' : 'low' },
      ]}
    />
  );
}
