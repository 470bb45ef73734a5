import { Text } from 'ink';
import { type ReactElement, useEffect, useMemo, useState } from 'react';
import { mondayHeading, NO_MONDAY_YET, scoreTable } from '../../../app/scores/messages.js';
import { mondayAt } from '../../../core/scores/monday.js';
import { allTimeStandings, mondayBoard, rankedBy, type Standing } from '../../../core/scores/standings.js';
import { pad } from '../../../core/text/columns.js';
import { bigHeight } from '../../components/big.js';
import { FullPage, scrolled } from '../../components/page.js';
import { useRoom } from '../../components/room.js';
import { stepTab, Tabs } from '../../components/tabs.js';
import { useApp, useTheme, useWindow } from '../../contexts.js';
import { useDelay } from '../../hooks/use-delay.js';
import { useKeys } from '../../hooks/use-keys.js';
import { useRead } from '../../hooks/use-read.js';
import { useWarnings } from '../../hooks/use-warnings.js';
import { cut } from '../../text.js';
import { ScoreWall } from './score-wall.js';

const BOARDS = ['all time', 'Monday', 'by wins'] as const;
type BoardName = (typeof BOARDS)[number];

/** Below this, games won, drawn and lost give way to the names. */
const FULL_TABLE_WIDTH = 48;
/** A window this large may be read from across a room, and gets block letters. */
const WALL = { columns: 130, rows: 36 };

/** The high-score boards, kept up to date with what other windows add. */
export function ScoresScreen(_: object): ReactElement {
  const theme = useTheme();
  const app = useApp();
  const window = useWindow();
  const [shown, show] = useState<BoardName>('all time');
  const [change, setChange] = useState({});
  const found = useRead(() => ({ ledger: app.scores.read(), at: app.now() }), change);
  useEffect(() => app.scores.watch(() => setChange({})), [app]);
  // The Monday bonus comes with the clock, not with a line in the file.
  const midnight = found && mondayAt(found.at)?.endsAt;
  useDelay(midnight && found, (midnight ?? 0) - (found?.at ?? 0), () => setChange({}));
  useKeys({
    otherBoard: (key) => show(stepTab(BOARDS, shown, key)),
  });

  const { standings, intro } = useMemo(() => {
    if (!found?.ledger) return {};
    const monday = shown === 'Monday' && mondayBoard(found.ledger, found.at);
    if (shown === 'Monday')
      return monday
        ? { standings: monday.standings, intro: mondayHeading(monday) }
        : { intro: NO_MONDAY_YET };
    const allTime = allTimeStandings(found.ledger, found.at);
    return { standings: shown === 'by wins' ? rankedBy('won', allTime) : allTime };
  }, [found, shown]);
  const isWall = window.columns >= WALL.columns && window.rows >= WALL.rows && !theme.ascii;
  const warnings = useWarnings();
  return (
    <FullPage
      title="High scores"
      widest={isWall ? window.columns - 4 : 72}
      isTall={isWall}
      messages={warnings}
      messageRows={2 * Math.min(1, warnings.length)}
    >
      <Tabs names={BOARDS} shown={shown} onPick={show} />
      <Text wrap={standings ? 'truncate' : 'wrap'}>{intro ?? ' '}</Text>
      {standings && (
        <Ranking key={shown} standings={standings} isWall={isWall} byWins={shown === 'by wins'} />
      )}
    </FullPage>
  );
}

interface RankingProps {
  readonly standings: readonly Standing[];
  readonly isWall: boolean;
  readonly byWins: boolean;
}

/** Scrolls by itself, so that only the rows in view are drawn, however many players there are. */
function Ranking({ standings, isWall, byWins }: RankingProps): ReactElement {
  const theme = useTheme();
  const { width, height } = useRoom();
  const [wanted, setWanted] = useState(0);
  const count = Math.floor((height - 3) / (isWall ? bigHeight(1) + 1 : 1));
  const hidden = Math.max(0, standings.length - count);
  const first = Math.min(wanted, hidden);
  useKeys({ scroll: hidden > 0 && ((key) => setWanted(scrolled(first, key, count, hidden))) });
  const rows = standings.slice(first, first + count);
  const toneOf = ({ rank }: Standing): typeof theme.gold => (rank === 1 ? theme.gold : {});
  if (isWall && rows.length > 0) return <ScoreWall standings={rows} height={height - 2} />;
  const isBrief = width < FULL_TABLE_WIDTH;
  const withNamesOf = (columns: number): string[] =>
    scoreTable(
      rows.map((each) => ({ ...each, name: pad(cut(each.name, columns), columns) })),
      isBrief ? (byWins ? 'won' : 'score') : undefined,
    );
  const excess = withNamesOf(width)[0].length - width;
  const [heading, ...lines] = withNamesOf(Math.max(1, width - excess));
  return (
    <>
      <Text {...theme.muted}>{heading}</Text>
      {rows.map((standing, index) => (
        <Text key={standing.name} {...toneOf(standing)} wrap="truncate">
          {lines[index]}
        </Text>
      ))}
    </>
  );
}
