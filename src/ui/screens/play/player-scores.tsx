import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import stringWidth from 'string-width';
import { describePointsLeft } from '../../../app/game/messages.js';
import { describeDuelTotals } from '../../../app/players/duel-messages.js';
import { describeWins } from '../../../app/players/messages.js';
import { pointsLeft, SIDES, type Side } from '../../../core/engine/board.js';
import { labelOf, levelOf, type Players } from '../../../core/engine/players.js';
import type { Position } from '../../../core/engine/rules.js';
import { PIECE_LETTERS } from '../../../core/notation/cells.js';
import { type Duel, withTotals } from '../../../core/scores/duel.js';
import { Big, bigHeight } from '../../components/big.js';
import { Clickable } from '../../components/clickable.js';
import { type Size, useRoom } from '../../components/room.js';
import { useTheme } from '../../contexts.js';
import { cut, firstThatFits } from '../../text.js';

export interface PlayerScoresProps {
  readonly players: Players;
  readonly position: Position;
  readonly duel?: Duel;
  readonly onPickName?: (side: Side) => void;
}

/** How many times life size the scores are drawn in block characters; 0 for ordinary digits. */
function scoreScale({ width, height }: Size): number {
  return height >= 34 && width >= 40 ? 2 : Number(height >= 22 && width >= 30);
}

export function playerScoresHeight(room: Size): number {
  const scale = scoreScale(room);
  return scale > 0 ? 3 + bigHeight(scale) : 3;
}

/** Whose turn it is, the scores, and their share of all the points. */
export const PlayerScores = memo(function PlayerScores({
  players,
  position,
  duel,
  onPickName,
}: PlayerScoresProps): ReactElement {
  const theme = useTheme();
  const room = useRoom();
  const { width } = room;
  const scale = scoreScale(room);
  const nameOf = (side: Side, columns: number): ReactElement => {
    const level = levelOf(players, side);
    return (
      <Clickable onClick={() => onPickName?.(side)}>
        <Text wrap="truncate">
          <Badge side={side} toMove={side === position.turn} />{' '}
          <Text bold={side === position.turn}>
            {level ? `Level ${level}` : cut(labelOf(players, side), columns - 6)}
          </Text>
        </Text>
      </Clickable>
    );
  };
  const isLong = SIDES.some((side) => String(position.scores[side]).length > 2);
  return (
    <Box flexDirection="column">
      <Box flexDirection={scale > 0 ? 'row' : 'column'}>
        {SIDES.map((side) =>
          scale > 0 ? (
            <Box key={side} flexDirection="column" width="50%" rowGap={1}>
              {nameOf(side, Math.floor(width / 2))}
              <Box paddingLeft={2} height={bigHeight(scale)}>
                <Big
                  text={String(position.scores[side])}
                  scale={isLong ? 1 : scale}
                  tone={theme.side[side]}
                />
              </Box>
            </Box>
          ) : (
            <Box key={side} justifyContent="space-between">
              {nameOf(side, width - 5)}
              <Text bold {...theme.side[side]}>
                {position.scores[side]}
              </Text>
            </Box>
          ),
        )}
      </Box>
      <Box paddingLeft={2}>
        <ShareBar position={withTotals(position, duel)} width={width - 2} />
      </Box>
      {duel && <DuelTotals players={players} duel={duel} />}
    </Box>
  );
});

/** The same in one row, for a window with no room beside the board. */
export function PlayerScoresRow({ players, position, duel, onPickName }: PlayerScoresProps): ReactElement {
  const theme = useTheme();
  const { width } = useRoom();
  const left = duel
    ? `Duel ${describeWins(duel.totals, theme.ascii)}`
    : firstThatFits(width / 4, describePointsLeft(position.grid), `${pointsLeft(position.grid)} left`);
  const nameWidth = Math.floor((width - left.length) / 2) - 11;
  return (
    <Box justifyContent="space-between">
      <Box>
        {SIDES.map((side) => (
          <Clickable key={side} onClick={() => onPickName?.(side)}>
            <Text>
              <Badge side={side} toMove={side === position.turn} />{' '}
              {nameWidth >= 4 && `${cut(labelOf(players, side), nameWidth)} `}
              <Text bold {...theme.side[side]}>
                {position.scores[side]}
              </Text>{' '}
            </Text>
          </Clickable>
        ))}
      </Box>
      <Text>{left}</Text>
    </Box>
  );
}

/** The points of both games so far, with the names if there is room. */
function DuelTotals({ players, duel }: { players: Players; duel: Duel }): ReactElement {
  const theme = useTheme();
  const hasNames = stringWidth(describeDuelTotals(players, duel)) < useRoom().width;
  const [blue, red] = SIDES.map((side) => (
    <Text key={side} bold {...theme.side[side]}>
      {hasNames && `${labelOf(players, side)} `}
      {duel.totals[side]}
    </Text>
  ));
  return (
    <Text>
      {'  Duel: '}
      {blue}
      {hasNames ? ', ' : ' to '}
      {red}
    </Text>
  );
}

function Badge({ side, toMove }: { side: Side; toMove: boolean }): ReactElement {
  const theme = useTheme();
  return (
    <>
      {toMove ? <Text {...theme.side[side]}>{theme.glyphs.turn}</Text> : ' '}{' '}
      <Text bold color={theme.board.white.name} backgroundColor={theme.board[`${side}Piece`].name}>
        {` ${PIECE_LETTERS[side]} `}
      </Text>
    </>
  );
}

/** Blue's points from the left, Red's from the right, and between them those still on the board. */
function ShareBar({
  position: { scores, grid },
  width,
}: {
  position: Position;
  width: number;
}): ReactElement {
  const theme = useTheme();
  const [blue, red] = SIDES.map((side) => Math.max(0, scores[side]));
  const total = Math.max(1, blue + red + pointsLeft(grid));
  const blueEnd = Math.round((width * blue) / total);
  const redStart = Math.round((width * (total - red)) / total);
  const { barFull, barEmpty } = theme.glyphs;
  return (
    <Text>
      <Text {...theme.side.blue}>{barFull.repeat(blueEnd)}</Text>
      <Text {...theme.muted}>{barEmpty.repeat(redStart - blueEnd)}</Text>
      <Text {...theme.side.red}>{barFull.repeat(width - redStart)}</Text>
    </Text>
  );
}
