import { Text } from 'ink';
import { type ReactElement, useEffect, useState } from 'react';
import { turningMove, type Verdict } from '../../computer/review.js';
import { positionAfter } from '../../engine/game.js';
import type { GameRecord } from '../../notation/record.js';
import { barChart } from '../../text/chart.js';
import { clamp } from '../../text/numbers.js';
import { describeTurningMove, describeVerdict, GRADE_MARKS, leadsOf } from '../../words/review.js';
import { announcements, boardNames, describeMove, describeState } from '../../words/sentences.js';
import { movesReel } from '../board/reels.js';
import { stillScene } from '../board/scene.js';
import { BoardStage } from '../components/board-stage.js';
import { Clickable } from '../components/clickable.js';
import { useRoom } from '../components/room.js';
import { MoveRow } from '../game/moves.js';
import { Players, PlayersRow, playersHeight } from '../game/players.js';
import { useGuides } from '../hooks/use-guides.js';
import { useKeys } from '../hooks/use-keys.js';
import { useReel } from '../hooks/use-reel.js';
import { useThinker } from '../hooks/use-thinker.js';
import { useScenery } from '../scenery.js';

const CHART_HEIGHT = 2;
const LEAPS: Record<string, number> = { 'page-up': -10, 'page-down': 10, home: -Infinity, end: Infinity };

/** Steps through a game, with each move set against the best one as the review comes in. */
export function ReviewScreen({ record }: { record: GameRecord }): ReactElement {
  const { theme } = useScenery();
  const { help } = useGuides(record.stallLimit);
  const { moves } = record;
  const [count, setCount] = useState(0);
  const [verdicts, setVerdicts] = useState<readonly Verdict[]>([]);
  const [withMoment, show] = useReel();
  const isReviewed = verdicts.length === moves.length;
  useEffect(() => () => setVerdicts((old) => (old.length === moves.length ? old : [])), [moves]);
  useThinker('review', isReviewed ? undefined : record, (verdict) => setVerdicts((old) => [...old, verdict]));

  const position = positionAfter(record, count);
  const goTo = (wanted: number): void => {
    const next = clamp(wanted, 0, moves.length);
    if (next === count + 1) show(movesReel(position, [moves[count]]));
    setCount(next);
  };
  useKeys({
    previous: () => goTo(count - 1),
    next: () => goTo(count + 1),
    leap: (key) => goTo(count + LEAPS[key]),
    mistakes: () => goTo(1 + (turningMove(record, verdicts) ?? count - 1)),
    help,
  });

  const move = moves[count - 1];
  const verdict = verdicts[count - 1];
  const told = move
    ? [describeMove(record, move), ...announcements(record, position)].join(' ')
    : 'The start.';
  return (
    <BoardStage
      scene={withMoment(stillScene(position, move))}
      about={[...boardNames(record, theme.glyphs.times), `move ${count} of ${moves.length}`]}
      panel={
        <>
          <Players seats={record} position={position} />
          <Timeline record={record} verdicts={verdicts} count={count} onPick={goTo} />
        </>
      }
      summary={<PlayersRow seats={record} position={position} />}
      messages={[
        verdict && describeVerdict(verdict),
        position.result ? describeState(record, position) : told,
        <Text key="summary" {...theme.gold}>
          {isReviewed
            ? describeTurningMove(record, verdicts)
            : `Reviewing move ${verdicts.length + 1} of ${moves.length}...`}
        </Text>,
      ]}
    />
  );
}

interface TimelineProps {
  readonly record: GameRecord;
  readonly verdicts: readonly Verdict[];
  readonly count: number;
  readonly onPick: (count: number) => void;
}

function Timeline({ record, verdicts, count, onPick }: TimelineProps): ReactElement {
  const { theme } = useScenery();
  const room = useRoom();
  const { moves } = record;
  const size = { width: room.width - 2, height: CHART_HEIGHT, marked: count > 0 ? count - 1 : null };
  const { above, axis, below } = barChart(leadsOf(record), size, theme.glyphs.chart);
  const shown = Math.max(0, room.height - playersHeight(room) - 2 * CHART_HEIGHT - 1);
  const first = clamp(count - Math.ceil(shown / 2), 0, Math.max(0, moves.length - shown));
  return (
    <>
      <Text {...theme.side.blue}>{above.join('\n')}</Text>
      <Text {...theme.muted}>{axis}</Text>
      <Text {...theme.side.red}>{below.join('\n')}</Text>
      {moves.slice(first, first + shown).map((move) => {
        const number = move.position.moveCount;
        return (
          <Clickable key={number} onClick={() => onPick(number)}>
            <Text>{number === count ? theme.glyphs.turn : ' '}</Text>
            <MoveRow move={move} mark={GRADE_MARKS[verdicts[number - 1]?.grade ?? 'good']} />
          </Clickable>
        );
      })}
    </>
  );
}
