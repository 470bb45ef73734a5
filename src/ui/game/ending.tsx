import { Box, Text } from 'ink';
import { type ReactElement, useLayoutEffect, useState } from 'react';
import { SIDES, type Side } from '../../engine/board.js';
import { levelOf, sideOf } from '../../match/seats.js';
import type { Sitting } from '../../match/sitting.js';
import type { Standing } from '../../scores/standings.js';
import { grouped } from '../../text/numbers.js';
import { ActionList } from '../components/choices.js';
import { useRoom } from '../components/room.js';
import { useTypingPause } from '../hooks/use-typing-pause.js';
import { useScenery } from '../scenery.js';
import { cut } from '../text.js';
import { useRecord } from './game.js';
import { NamePrompt } from './name-prompt.js';
import { ResultPage } from './result.js';

/** What follows one of the arcade's own games: names for the high-score board, the ranks, and the next game. */
export function Ending({ sitting }: { sitting: Sitting }): ReactElement {
  const { match } = sitting;
  const record = useRecord(match);
  const [skipped, setSkipped] = useState<readonly Side[]>([]);
  const unnamed = SIDES.find(
    (side) => sitting.counts && !levelOf(record, side) && !record[side] && !skipped.includes(side),
  );
  const isStillTyping = useTypingPause(unnamed !== undefined);
  if (isStillTyping) return <ResultPage record={record} />;
  if (unnamed)
    return (
      <NamePrompt
        key={unnamed}
        match={match}
        side={unnamed}
        onSkip={() => setSkipped([...skipped, unnamed])}
      />
    );
  return (
    <ResultPage record={record}>
      {sitting.counts && <Ranks sitting={sitting} />}
      <Box flexDirection="column" marginTop={1}>
        <ActionList actions={['rematch', 'newBoard', 'review', 'quit']} />
      </Box>
    </ResultPage>
  );
}

const ROWS_FOR_RANKS = 12;

/** Where this game's players stand on the high-score board. */
function Ranks({ sitting }: { sitting: Sitting }): ReactElement | null {
  const { theme, arcade } = useScenery();
  const { width, height } = useRoom();
  const [standings, setStandings] = useState<readonly Standing[]>([]);
  useLayoutEffect(() => setStandings(arcade.standings() ?? []), [arcade]);
  const rows = standings.flatMap((standing) => {
    const side = sideOf(sitting.match.record, standing.name);
    return side ? [{ ...standing, side }] : [];
  });
  if (rows.length === 0 || height < ROWS_FOR_RANKS) return null;
  return (
    <Box flexDirection="column" marginTop={1}>
      <Text {...theme.muted}>High scores</Text>
      {rows.map(({ rank, name, score, side }) => (
        <Box key={side} justifyContent="space-between" paddingRight={1}>
          <Text bold {...theme.side[side]}>
            {cut(`${String(rank).padStart(3)} ${name}`, width - grouped(score).length - 2)}
          </Text>
          <Text bold>{grouped(score)}</Text>
        </Box>
      ))}
    </Box>
  );
}
