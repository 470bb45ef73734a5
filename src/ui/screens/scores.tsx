import { Box, Text } from 'ink';
import { type ReactElement, useLayoutEffect, useMemo, useState } from 'react';
import type { Ledger } from '../../scores/ledger.js';
import { allTimeStandings, mondayBoard, type Standing } from '../../scores/standings.js';
import { pad } from '../../text/columns.js';
import { mondayHeading, NO_MONDAY_YET, scoreTable } from '../../words/scores.js';
import { FullPage } from '../components/page.js';
import { useRoom } from '../components/room.js';
import { useKeys } from '../hooks/use-keys.js';
import { useScenery } from '../scenery.js';
import { cut } from '../text.js';

/** Below this, games won, drawn and lost give way to the names. */
const FULL_TABLE_WIDTH = 48;

export function ScoresScreen(_: object): ReactElement {
  const { theme, arcade } = useScenery();
  const [showsMonday, setShowsMonday] = useState(false);
  const [ledger, setLedger] = useState<Ledger>();
  useLayoutEffect(() => setLedger(arcade.scorekeeper.read()), [arcade]);
  useKeys({ otherBoard: () => setShowsMonday(!showsMonday) });
  const monday = useMemo(() => ledger && mondayBoard(ledger, arcade.now()), [ledger, arcade]);
  const allTime = useMemo(() => ledger && allTimeStandings(ledger, arcade.now()), [ledger, arcade]);
  const standings = showsMonday ? monday?.standings : allTime;
  return (
    <FullPage
      key={String(showsMonday)}
      title={`High scores: ${showsMonday ? 'Monday' : 'all time'}`}
      widest={72}
    >
      {arcade.warnings.all.map((warning) => (
        <Text key={warning} {...theme.danger}>
          {warning}
        </Text>
      ))}
      {showsMonday && <Text>{monday ? mondayHeading(monday) : NO_MONDAY_YET}</Text>}
      {standings && <ScoreTable standings={standings} />}
    </FullPage>
  );
}

function ScoreTable({ standings }: { standings: readonly Standing[] }): ReactElement {
  const { theme } = useScenery();
  const { width } = useRoom();
  const withNamesOf = (columns: number): string[] =>
    scoreTable(
      standings.map((each) => ({ ...each, name: pad(cut(each.name, columns), columns) })),
      width < FULL_TABLE_WIDTH,
    );
  const excess = withNamesOf(width)[0].length - width;
  const [heading, ...lines] = withNamesOf(Math.max(1, width - excess));
  const leaders = standings.filter(({ rank }) => rank === 1).length;
  return (
    <Box flexDirection="column" marginTop={1}>
      <Text {...theme.muted}>{heading}</Text>
      <Text {...theme.gold}>{lines.slice(0, leaders).join('\n')}</Text>
      <Text>{lines.slice(leaders).join('\n')}</Text>
    </Box>
  );
}
