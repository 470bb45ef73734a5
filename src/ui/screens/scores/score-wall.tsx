import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { type Players, sideOf } from '../../../core/engine/players.js';
import { PIECE_LETTERS } from '../../../core/notation/cells.js';
import type { Standing } from '../../../core/scores/standings.js';
import { grouped } from '../../../core/text/numbers.js';
import { Big, bigHeight, bigWidth } from '../../components/big.js';
import { useScrolling } from '../../components/page.js';
import type { Size } from '../../components/room.js';
import { useTheme } from '../../contexts.js';

const HEADINGS = { rank: 'Rank', name: 'Name', score: 'Score', won: 'Won', drawn: 'Drawn', lost: 'Lost' };
type Column = keyof typeof HEADINGS;

const LEADERS = 3;
/** The leaders leave this many rows to the others, and this many columns to a name in ordinary letters. */
const LEAST = { rows: 5, name: 16 };
/** Below this, only the figure that decides the ranks is shown. */
const ALL_FIGURES_WIDTH = 54;
const BADGE_WIDTH = 3;

interface WallProps extends Size {
  readonly standings: readonly Standing[];
  readonly measure: 'score' | 'won';
  readonly players: Players;
}

const textOf = (standing: Standing, column: Column): string =>
  column === 'name' ? standing.name : grouped(standing[column] ?? 0);
/** At an even scale the letters fill their last row, so a blank one follows. */
const rowHeight = (scale: number): number => bigHeight(scale) + Number(scale === 2);

/** The leaders in the largest letters that fit. The others scroll under them, and those who are playing stay in view. */
export function ScoreWall({ standings, measure, players, width, height }: WallProps): ReactElement {
  const theme = useTheme();
  const figures = width < ALL_FIGURES_WIDTH ? [measure] : (['score', 'won', 'drawn', 'lost'] as const);
  const columns: Column[] = ['rank', 'name', ...figures];
  const gap = Math.ceil(width / 40);
  const leaders = standings.slice(0, LEADERS);
  const scaleOf = (column: Column, scale: number): number =>
    column === 'rank' || column === 'name' || column === measure ? scale : 0;
  const widthOf = (column: Exclude<Column, 'name'>, scale: number): number => {
    const furthest = standings.reduce((most, each) => Math.max(most, Math.abs(each[column] ?? 0)), 0);
    const large = leaders.map((each) => bigWidth(textOf(each, column), scaleOf(column, scale)));
    return Math.max(HEADINGS[column].length, grouped(-furthest).length, ...large);
  };
  const nameWidthAt = (scale: number): number =>
    ['rank' as const, ...figures].reduce(
      (left, each) => left - widthOf(each, scale) - gap,
      width - BADGE_WIDTH - gap,
    );
  const fits = (scale: number): boolean =>
    leaders.length * rowHeight(scale) + Math.min(LEAST.rows, standings.length - leaders.length) < height &&
    nameWidthAt(scale) >=
      Math.max(LEAST.name, ...leaders.map(({ name }) => (scale > 1 ? bigWidth(name, scale) : 0)));
  const scale = (!theme.ascii && [3, 2, 1].find(fits)) || 0;
  const widths = columns.map((column) => (column === 'name' ? nameWidthAt(scale) : widthOf(column, scale)));

  const large = scale > 0 ? leaders : [];
  const others = standings.slice(large.length);
  const rowsLeft = height - 1 - large.length * rowHeight(scale);
  const playingFrom = (place: number): Standing[] =>
    others.slice(place).filter(({ name }) => sideOf(players, name));
  const count = rowsLeft - (others.length > rowsLeft ? playingFrom(rowsLeft - 2).length : 0);
  const [first] = useScrolling(count, Math.max(0, others.length - count));
  const small = [...others.slice(first, first + count), ...playingFrom(first + count)];

  const row = (standing: Standing | undefined, size: number): ReactElement => {
    const side = standing && sideOf(players, standing.name);
    const ownTone = side ? theme.side[side] : standing?.rank === 1 ? theme.gold : {};
    return (
      <Box
        key={standing?.name}
        columnGap={gap}
        alignItems="center"
        marginBottom={rowHeight(size) - bigHeight(size)}
      >
        <Box width={BADGE_WIDTH} flexShrink={0}>
          {side && (
            <Text bold color={theme.board.white.name} backgroundColor={theme.board[`${side}Piece`].name}>
              {` ${PIECE_LETTERS[side]} `}
            </Text>
          )}
        </Box>
        {columns.map((column, place) => (
          <Box
            key={column}
            width={widths[place]}
            flexShrink={0}
            justifyContent={column === 'name' ? 'flex-start' : 'flex-end'}
          >
            <Big
              text={standing ? textOf(standing, column) : HEADINGS[column]}
              scale={scaleOf(column, size)}
              width={widths[place]}
              tone={standing ? ownTone : theme.muted}
            />
          </Box>
        ))}
      </Box>
    );
  };
  return (
    <>
      {row(undefined, 0)}
      {large.map((each) => row(each, scale))}
      {small.map((each) => row(each, 0))}
    </>
  );
}
