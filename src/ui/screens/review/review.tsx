import { Text } from 'ink';
import { type ReactElement, useMemo, useState } from 'react';
import { announcements, boardNames, describeMove, describeState } from '../../../app/play/messages.js';
import { describeMoveReview, describeTurningMove } from '../../../app/review/messages.js';
import { isComplete, type MoveReview, type Review, turningMove } from '../../../core/computer/review.js';
import { playedOn } from '../../../core/engine/game.js';
import type { GameRecord } from '../../../core/engine/record.js';
import { positionAfter } from '../../../core/engine/record.js';
import { clamp } from '../../../core/text/numbers.js';
import { lineAnimation } from '../../board/animations.js';
import { type Scene, stillScene } from '../../board/scene.js';
import { useAnimation } from '../../board/use-animation.js';
import { BoardScreen } from '../../components/board-screen.js';
import { useTheme } from '../../contexts.js';
import { useHelpAndMenu } from '../../hooks/use-help-and-menu.js';
import { useKeys } from '../../hooks/use-keys.js';
import { useThinker } from '../../hooks/use-thinker.js';
import { capOf } from '../../keymap.js';
import { useNavigation } from '../../navigation.js';
import { PlayerScores, PlayerScoresRow } from '../play/player-scores.js';
import { Timeline } from './timeline.js';

const LEAPS: Record<string, number> = { 'page-up': -10, 'page-down': 10, home: -Infinity, end: Infinity };

/** Steps through a game, and into what would have followed a better move, as the review comes in. */
export function ReviewScreen({ record }: { record: GameRecord }): ReactElement {
  const theme = useTheme();
  const { open } = useNavigation();
  const { help } = useHelpAndMenu(record.stallLimit, record.board.grid.length);
  const { moves } = record;
  // `aside` is how many moves of the better line stand in for the last of the `count` made.
  const [{ count, aside }, setPlace] = useState({ count: 0, aside: 0 });
  const [review, setReview] = useState<Review>([]);
  const [animated, show] = useAnimation();
  useThinker('review', isComplete(record, review) ? undefined : record, (verdicts) =>
    setReview((old) => withVerdicts(old, verdicts)),
  );

  const verdict = review[count - 1];
  const line = useMemo(
    () => (verdict ? playedOn(positionAfter(record, verdict.index), verdict.line) : []),
    [record, verdict],
  );
  const shown: GameRecord = {
    ...record,
    moves: aside > 0 ? [...moves.slice(0, count - 1), ...line.slice(0, aside)] : moves.slice(0, count),
    resigned: aside === 0 && count === moves.length ? record.resigned : undefined,
  };
  const position = positionAfter(shown);
  const lastMove = shown.moves.at(-1);

  const goTo = (wanted: number): void => {
    const next = clamp(wanted, 0, moves.length);
    if (next === count + 1) show(lineAnimation(positionAfter(record, count), [moves[count]]));
    setPlace({ count: next, aside: 0 });
  };
  const stepAside = (steps: number): void => {
    const next = steps % (line.length + 1);
    if (next > aside)
      show(lineAnimation(line[next - 2]?.position ?? positionAfter(record, count - 1), [line[next - 1]]));
    setPlace({ count, aside: next });
  };
  const better = aside === 0 ? line.at(0) : undefined;
  // At a mistake, what there is to try is the position before it.
  const trial = better ? { ...shown, moves: shown.moves.slice(0, -1) } : shown;
  useKeys({
    previous: () => (aside > 0 ? stepAside(aside - 1) : goTo(count - 1)),
    next: () => (aside > 0 ? stepAside(aside + 1) : goTo(count + 1)),
    leap: (key) => goTo(count + LEAPS[key]),
    mistakes: (key) => goTo(1 + (nextMistake(record, review, count - 1, key === 'tab') ?? count - 1)),
    better: line.length > 0 && (() => stepAside(aside + 1)),
    tryOut: positionAfter(trial).turn && (() => open({ screen: 'trial', from: trial })),
    help,
  });

  const scene: Scene = { ...stillScene(position, lastMove), better: better?.path };
  const told = lastMove
    ? [describeMove(record, lastMove), ...announcements(record, position)].join(' ')
    : 'The start.';
  const turned = turningMove(record, review) === count - 1 ? 'The game turned here. ' : '';
  const said = verdict && turned + describeMoveReview(record, verdict);
  const story = describeTurningMove(record, review);
  const onward = aside < line.length ? 'goes on' : 'goes back to the game';
  return (
    <BoardScreen
      scene={animated(scene)}
      about={[
        ...boardNames(record, theme.glyphs.times),
        aside > 0 ? `instead of move ${count}` : `move ${count} of ${moves.length}`,
      ]}
      panel={
        <>
          <PlayerScores players={record} position={position} />
          <Timeline record={record} review={review} count={count} onPick={goTo} />
        </>
      }
      summary={<PlayerScoresRow players={record} position={position} />}
      foremost={aside === 0 && (count === 0 ? story : said)}
      messages={[
        aside > 0 ? (
          <Text
            key="aside"
            {...theme.good}
          >{`What might have been: ${capOf('better', theme)} ${onward}.`}</Text>
        ) : (
          said
        ),
        position.result || shown.resigned ? describeState(shown, position) : told,
        // At a mistake, the rows go to saying why.
        line.length === 0 && (
          <Text key="story" {...theme.gold}>
            {story}
          </Text>
        ),
      ]}
    />
  );
}

function withVerdicts(review: Review, verdicts: readonly MoveReview[]): Review {
  const next = [...review];
  for (const verdict of verdicts) next[verdict.index] = verdict;
  return next;
}

/** From anywhere else, the move on which the game turned; from a mistake, the next one round. */
function nextMistake(
  record: GameRecord,
  review: Review,
  index: number,
  forwards: boolean,
): number | undefined {
  const mistakes = review.flatMap((verdict) => (verdict?.mark || verdict?.doubtful ? verdict.index : []));
  const place = mistakes.indexOf(index);
  if (place < 0) return turningMove(record, review) ?? mistakes.at(-1);
  return mistakes.at((place + (forwards ? 1 : -1)) % mistakes.length);
}
