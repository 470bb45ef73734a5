import { Text } from 'ink';
import type { ReactElement } from 'react';
import { scoreTable } from '../../../app/scores/messages.js';
import { SCORE_BOARDS, type ScoresController } from '../../../app/scores/scores-controller.js';
import type { Standing } from '../../../core/scores/standings.js';
import { pad } from '../../../core/text/columns.js';
import { bigHeight } from '../../components/big.js';
import { FullPage, useScrolling } from '../../components/page.js';
import { useRoom } from '../../components/room.js';
import { Tabs } from '../../components/tabs.js';
import { useTheme, useWindow } from '../../contexts.js';
import { cut } from '../../text.js';
import { ScoreWall } from './score-wall.js';

/** Below this, games won, drawn and lost give way to the names. */
const FULL_TABLE_WIDTH = 48;
/** A window this large may be read from across a room, and gets block letters. */
const WALL = { columns: 130, rows: 36 };

export function ScoresScreen({ controller }: { controller: ScoresController }): ReactElement {
  const theme = useTheme();
  const window = useWindow();
  const { shown, standings, intro } = controller;
  const isWall = window.columns >= WALL.columns && window.rows >= WALL.rows && !theme.ascii;
  return (
    <FullPage
      controller={controller}
      title="High scores"
      widest={isWall ? window.columns - 4 : 72}
      isTall={isWall}
    >
      <Tabs names={SCORE_BOARDS} shown={shown} onPick={(name) => controller.show(name)} />
      <Text wrap={standings ? 'truncate' : 'wrap'}>{intro ?? ' '}</Text>
      {standings && (
        <RankingList key={shown} standings={standings} isWall={isWall} byWins={shown === 'by wins'} />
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
function RankingList({ standings, isWall, byWins }: RankingProps): ReactElement {
  const theme = useTheme();
  const { width, height } = useRoom();
  const count = Math.floor((height - 3) / (isWall ? bigHeight(1) + 1 : 1));
  const [first] = useScrolling(count, Math.max(0, standings.length - count));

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
