import { Box, Text } from 'ink';
import { type ReactElement, useMemo, useState } from 'react';
import { fittingHeadStart } from '../../../app/play/even-up.js';
import { nextLevel } from '../../../app/play/ladder.js';
import { describeRivalry, describeTally } from '../../../app/play/rival-messages.js';
import type { Sitting } from '../../../app/play/series.js';
import { SIDES, type Side } from '../../../core/engine/board.js';
import { labelOf, levelOf, sideOf } from '../../../core/engine/players.js';
import { allTimeStandings } from '../../../core/scores/standings.js';
import { grouped } from '../../../core/text/numbers.js';
import { ActionList } from '../../components/choices.js';
import { useRoom } from '../../components/room.js';
import { useApp, useTheme } from '../../contexts.js';
import { useRead } from '../../hooks/use-read.js';
import { useTypingPause } from '../../hooks/use-typing-pause.js';
import { cut } from '../../text.js';
import { useRecord } from './match-view.js';
import { NamePrompt } from './name-prompt.js';
import { ResultPage } from './result.js';

/** What follows one of the app's own games: names for the high-score board, the ranks, and the next game. */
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
  const fitting = fittingHeadStart(record);
  const level = nextLevel(record);
  const { fairNext } = sitting;
  return (
    <ResultPage record={record}>
      <Standing sitting={sitting} />
      <ActionList
        actions={[
          fairNext,
          level && 'nextLevel',
          fitting && 'evenUp',
          fairNext === 'rematch' ? 'newBoard' : 'rematch',
          'review',
          'quit',
        ]}
        labels={{
          rematch: 'Rematch, sides swapped',
          nextLevel: `Next: level ${level}`,
          evenUp: fitting && `Rematch, ${cut(labelOf(record, fitting.side), 10)} +${fitting.points}`,
        }}
      />
    </ResultPage>
  );
}

/** The rows that a page needs for the ranks, and for the gaps between its parts. */
const ROWS_FOR_RANKS = 12;
const ROWS_FOR_GAPS = 15;

/** Where the two players stand: on the high-score board, in this sitting, and over all time. */
function Standing({ sitting }: { sitting: Sitting }): ReactElement | null {
  const theme = useTheme();
  const app = useApp();
  const { width, height } = useRoom();
  const { record } = sitting.match;
  const ledger = useRead(() => (sitting.counts ? app.scores.read() : undefined));
  const standings = useMemo(() => (ledger ? allTimeStandings(ledger, app.now()) : []), [ledger, app]);
  const ranks = standings.flatMap((standing) => {
    const side = sideOf(record, standing.name);
    return side ? [{ ...standing, side }] : [];
  });
  const tally = describeTally(record, sitting.tally, theme.ascii);
  const rivalry = describeRivalry(record, ledger);
  if (height < ROWS_FOR_RANKS) return tally ? <Text {...theme.gold}>{cut(tally, width)}</Text> : null;
  const gap = Number(height >= ROWS_FOR_GAPS);
  return (
    <Box flexDirection="column" marginY={gap}>
      {ranks.map(({ rank, name, score, side }) => (
        <Box key={side} justifyContent="space-between" paddingRight={1}>
          <Text bold {...theme.side[side]}>
            {cut(`No. ${rank} ${name}`, width - grouped(score).length - 2)}
          </Text>
          <Text bold>{grouped(score)}</Text>
        </Box>
      ))}
      {tally && <Text {...theme.gold}>{cut(tally, width)}</Text>}
      {rivalry && <Text {...theme.muted}>{cut(rivalry, width)}</Text>}
    </Box>
  );
}
