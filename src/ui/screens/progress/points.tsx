import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { action } from '../../../app/base/action.js';
import { directionOf } from '../../../app/base/steps.js';
import {
  describeAverage,
  describeMeasuredGame,
  explainAverage,
  figureOf,
  LEVEL_RULE,
  suggestLevel,
} from '../../../app/progress/points-messages.js';
import type { ProgressController } from '../../../app/training/progress-controller.js';
import { clamp } from '../../../core/text/numbers.js';
import { perMoveIn, RECENT_GAMES } from '../../../core/training/points-lost.js';
import { Choice } from '../../components/choices.js';
import { Clickable } from '../../components/clickable.js';
import { Paragraph } from '../../components/paragraph.js';
import { useRoom } from '../../components/room.js';
import { useTheme } from '../../contexts.js';
import { wrapped } from '../../messages.js';
import { ProgressFrame } from './progress-page.js';

/** With fewer rows than this, the page has no gaps, and nothing but the average, the chart and the next game. */
const ROOMY = 14;
const TALLEST_BAR = 12;
const BAR_PITCH = 5;
/** The top of the chart stands for at least this many points a move, so that a good game looks small. */
const LEAST_TOP = 2;

/** The points given away, game by game, and the level to play next. */
export function PointsPage({ controller }: { controller: ProgressController }): ReactElement {
  const { selected, backlogLine } = controller;
  const { games } = controller.progress.pointsLost;
  const noGames = games.length === 0 && 'there is no game to choose';
  // The next game comes after the newest one.
  const step = (word: string): void => {
    const place = clamp((selected || games.length + 1) + directionOf(word), 1, games.length + 1);
    controller.select(place > games.length ? 0 : place);
  };
  const caption =
    selected > 0 ? `${describeMeasuredGame(games[selected - 1])} Enter reviews it.` : LEVEL_RULE;
  return (
    <ProgressFrame
      controller={controller}
      keys={{
        change: action(step, noGames),
        choose: action(() => controller.select(selected > 0 ? 0 : games.length), noGames),
      }}
      caption={backlogLine || caption}
    >
      <Points controller={controller} />
    </ProgressFrame>
  );
}

function Points({ controller }: { controller: ProgressController }): ReactElement {
  const { progress } = controller;
  const { width, height } = useRoom();
  const isRoomy = height >= ROOMY;
  const hasGames = progress.pointsLost.games.length > 0;
  const [average, explanation] = [
    describeAverage(progress),
    isRoomy || !hasGames ? explainAverage(progress) : '',
  ];
  const rowsOfText = [average, explanation].flatMap((text) => (text ? wrapped(text, width) : [])).length;
  const otherRows = rowsOfText + (isRoomy ? 7 : 4);
  return (
    <Box flexDirection="column" rowGap={Number(isRoomy)} marginTop={Number(isRoomy)}>
      <Box flexDirection="column">
        <Paragraph bold={hasGames}>{average}</Paragraph>
        {explanation && <Paragraph>{explanation}</Paragraph>}
      </Box>
      {hasGames && <Bars controller={controller} rows={clamp(height - otherRows, 1, TALLEST_BAR)} />}
      <Choice
        label={suggestLevel(progress)}
        selected={controller.selected === 0}
        onChoose={() => controller.open(0)}
        onHover={() => controller.select(0)}
      />
    </Box>
  );
}

/** As many games as fit, each over its points a move and its level. Those that are not in the average are dim. */
function Bars({ controller, rows }: { controller: ProgressController; rows: number }): ReactElement {
  const theme = useTheme();
  const { chart } = theme.glyphs;
  const { selected } = controller;
  const { games } = controller.progress.pointsLost;
  const headings = ['a move', 'level'];
  const count = Math.floor((useRoom().width - 1 - headings[0].length) / BAR_PITCH);
  const first = Math.max(0, Math.min(games.length - count, (selected || Infinity) - 1));
  const shown = games.slice(first, first + count);
  const heights = shown.map((game) => perMoveIn([game]) ?? 0);
  const top = Math.max(LEAST_TOP, ...heights);
  const barOf = (value: number): string[] =>
    Array.from({ length: rows }, (_, row) => {
      const halves = Math.ceil((2 * rows * value) / top) - 2 * (rows - 1 - row);
      return halves > 0 ? (halves > 1 ? chart.full : chart.lowerHalf).repeat(3) : ' ';
    });
  return (
    <Box alignItems="flex-end">
      <Box marginRight={1}>
        <Text {...theme.muted}>{headings.join('\n')}</Text>
      </Box>
      {shown.map((game, place) => {
        const number = first + place + 1;
        const tone =
          number === selected
            ? theme.gold
            : number > games.length - RECENT_GAMES
              ? theme.side.blue
              : theme.muted;
        return (
          <Clickable
            key={game.id}
            width={BAR_PITCH}
            flexDirection="column"
            onClick={() => controller.open(number)}
            onHover={() => controller.select(number)}
          >
            <Text {...tone}>{barOf(heights[place]).join('\n')}</Text>
            <Text {...tone} inverse={number === selected}>
              {figureOf(game)}
            </Text>
            <Text {...theme.muted}>{`${number === selected ? theme.glyphs.turn : ' '}${game.level}`}</Text>
          </Clickable>
        );
      })}
    </Box>
  );
}
