import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import {
  describeAverage,
  explainAverage,
  figureOf,
  suggestLevel,
} from '../../../app/progress/points-messages.js';
import type { ProgressController } from '../../../app/training/progress-controller.js';
import { clamp } from '../../../core/text/numbers.js';
import { type PointsLost, RECENT_GAMES } from '../../../core/training/points-lost.js';
import { Choice } from '../../components/choices.js';
import { Phrases } from '../../components/message-list.js';
import { Paragraph } from '../../components/paragraph.js';
import { useRoom } from '../../components/room.js';
import { useTheme } from '../../contexts.js';
import { joinedByTone, type Phrase, wrapped } from '../../messages.js';
import { ProgressFrame } from './progress-page.js';

/** With fewer rows than this, the page has no gaps, and nothing but the average, the chart and the next game. */
const ROOMY = 14;
const WIDE = 60;
const TALLEST_BAR = 12;
/** The top of the chart stands for at least this many points, so that a good game looks small. */
const LEAST_TOP = 10;

/** The points given away, game by game, and the level to play next. */
export function PointsPage({ controller }: { controller: ProgressController }): ReactElement {
  return (
    <ProgressFrame controller={controller} keys={{}} caption={controller.backlogLine}>
      <Points controller={controller} />
    </ProgressFrame>
  );
}

function Points({ controller }: { controller: ProgressController }): ReactElement {
  const { progress } = controller;
  const { pointsLost } = progress;
  const { width, height } = useRoom();
  const isRoomy = height >= ROOMY;
  const hasGames = pointsLost.games.length > 0;
  const [average, explanation] = [describeAverage(pointsLost), isRoomy ? explainAverage(pointsLost) : ''];
  const rowsOfText = [average, explanation].flatMap((text) => (text ? wrapped(text, width) : [])).length;
  const otherRows = rowsOfText + (isRoomy ? 7 + Number(width < WIDE) : 3);
  return (
    <Box flexDirection="column" rowGap={Number(isRoomy)} marginTop={Number(isRoomy)}>
      <Box flexDirection="column">
        <Paragraph bold={hasGames}>{average}</Paragraph>
        {explanation && <Paragraph>{explanation}</Paragraph>}
      </Box>
      {hasGames && (
        <Bars {...pointsLost} rows={clamp(height - otherRows, 1, TALLEST_BAR)} hasCaption={isRoomy} />
      )}
      <Choice label={suggestLevel(progress)} selected onChoose={() => controller.open(controller.selected)} />
    </Box>
  );
}

/** As many of the last games as fit, each over its number. Those that are not in the average are dim. */
function Bars({
  games,
  best,
  rows,
  hasCaption,
}: PointsLost & { rows: number; hasCaption: boolean }): ReactElement {
  const theme = useTheme();
  const { chart, star } = theme.glyphs;
  const { width } = useRoom();
  const bestAt =
    games.length > 1 ? games.findLastIndex(({ points, isExact }) => isExact && points === best) : -1;
  const all = games.map(
    (game, index) =>
      ({
        points: game.points,
        label: `${figureOf(game)}${index === bestAt ? star : ''}`,
        tone: index === bestAt ? 'notice' : index < games.length - RECENT_GAMES ? 'muted' : 'blue',
      }) as const,
  );
  const pitch = 1 + Math.max(2, ...all.slice(-width).map(({ label }) => label.length));
  const bars = all.slice(-Math.floor(width / pitch));
  const top = Math.max(LEAST_TOP, ...bars.map(({ points }) => points));
  const line = (textOf: (bar: (typeof bars)[number]) => string): ReactElement => (
    <Phrases
      phrases={joinedByTone(bars.map((bar): Phrase => ({ text: textOf(bar).padEnd(pitch), tone: bar.tone })))}
    />
  );
  const partOfBar = (points: number, row: number): string => {
    const halves = Math.ceil((2 * rows * points) / top) - 2 * row;
    return halves > 0 ? (halves > 1 ? chart.full : chart.lowerHalf).repeat(2) : '';
  };
  const caption = [
    'Lower is better. Newest last.',
    bars.some(({ tone }) => tone === 'notice') && `${star} best`,
    bars.some(({ label }) => label.endsWith('+')) && '+ or more',
  ];
  return (
    <Box flexDirection="column">
      {Array.from({ length: rows }, (_, index) => rows - 1 - index).map((row) => (
        <Text key={row}>{line(({ points }) => partOfBar(points, row))}</Text>
      ))}
      <Text>{line(({ label }) => label)}</Text>
      {hasCaption && <Paragraph {...theme.muted}>{caption.filter(Boolean).join('  ')}</Paragraph>}
    </Box>
  );
}
