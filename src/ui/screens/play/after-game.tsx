import { Box, Text } from 'ink';
import { type ReactElement, useState } from 'react';
import { rankingsAfter, unnamedSides } from '../../../app/play/after-game.js';
import { describeRivalry, describeTally, nameForRematch } from '../../../app/play/rival-messages.js';
import type { Series } from '../../../app/play/series.js';
import type { Side } from '../../../core/engine/board.js';
import { grouped } from '../../../core/text/numbers.js';
import { ActionList } from '../../components/choices.js';
import { useRoom } from '../../components/room.js';
import { useApp, useTheme } from '../../contexts.js';
import { useModel } from '../../hooks/use-model.js';
import { useRead } from '../../hooks/use-read.js';
import { useTypingPause } from '../../hooks/use-typing-pause.js';
import { cut } from '../../text.js';
import { NamePrompt } from './name-prompt.js';
import { ResultPage } from './result.js';

/** What follows a game of the series: names for the high-score board, the ranks, and the next game. */
export function AfterGamePage({ series }: { series: Series }): ReactElement {
  const { game, offers } = useModel(series);
  const { match } = game;
  const { record } = match;
  const [skipped, setSkipped] = useState<readonly Side[]>([]);
  const unnamed = unnamedSides(game).find((side) => !skipped.includes(side));
  const isStillTyping = useTypingPause(unnamed !== undefined);
  if (isStillTyping) return <ResultPage record={record} />;
  if (unnamed) {
    return (
      <NamePrompt
        key={unnamed}
        match={match}
        side={unnamed}
        onSkip={() => setSkipped([...skipped, unnamed])}
      />
    );
  }
  const { suggested, headStart, nextLevel } = offers;
  return (
    <ResultPage record={record}>
      <Ranks series={series} />
      <ActionList
        actions={[
          'rematch',
          'newBoard',
          nextLevel && 'nextLevel',
          headStart && 'evenUp',
          game.isByMessage && 'send',
          'review',
          'quit',
        ]}
        suggested={suggested}
        labels={{
          rematch: 'Rematch, sides swapped',
          nextLevel: `Next: level ${nextLevel}`,
          evenUp:
            headStart && `Rematch, ${cut(nameForRematch(record, headStart.side), 10)} +${headStart.points}`,
        }}
      />
    </ResultPage>
  );
}

/** The rows that a page needs for the ranks, and for the gaps between its parts. */
const ROWS_FOR_RANKS = 12;
const ROWS_FOR_GAPS = 15;

/** Where the two players stand: on the high-score board, in this series, and over all time. */
function Ranks({ series }: { series: Series }): ReactElement | null {
  const theme = useTheme();
  const app = useApp();
  const { width, height } = useRoom();
  const { record } = series.game.match;
  const { ranks = [], allTime } = useRead(() => rankingsAfter(series, app.scores, app.now())) ?? {};
  const tally = describeTally(record, series.tally, theme.ascii);
  if (height < ROWS_FOR_RANKS) return tally ? <Text {...theme.gold}>{cut(tally, width)}</Text> : null;
  return (
    <Box flexDirection="column" marginY={Number(height >= ROWS_FOR_GAPS)}>
      {ranks.map(({ rank, name, score, side }) => (
        <Box key={side} justifyContent="space-between" paddingRight={1}>
          <Text bold {...theme.side[side]}>
            {cut(`No. ${rank} ${name}`, width - grouped(score).length - 2)}
          </Text>
          <Text bold>{grouped(score)}</Text>
        </Box>
      ))}
      {tally && <Text {...theme.gold}>{cut(tally, width)}</Text>}
      {allTime && <Text {...theme.muted}>{cut(describeRivalry(record, allTime), width)}</Text>}
    </Box>
  );
}
