import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { pointsLeft, SIDES, type Side } from '../../engine/board.js';
import type { Position } from '../../engine/rules.js';
import { labelOf, levelOf, type Seats } from '../../match/seats.js';
import { PIECE_LETTERS } from '../../notation/cells.js';
import { describePointsLeft, describeStarsLeft } from '../../words/sentences.js';
import { useRoom } from '../components/room.js';
import { useScenery } from '../scenery.js';
import { cut, firstThatFits } from '../text.js';

interface PlayersProps {
  readonly seats: Seats;
  readonly position: Position;
}

export const PLAYERS_HEIGHT = 5;

/** Whose turn it is, the scores, and what is left to play for. */
export const Players = memo(function Players({ seats, position }: PlayersProps): ReactElement {
  const { theme } = useScenery();
  const { width } = useRoom();
  return (
    <Box flexDirection="column" marginBottom={1}>
      {SIDES.map((side) => {
        const level = levelOf(seats, side);
        return (
          <Box key={side} justifyContent="space-between">
            <Text>
              <Badge side={side} toMove={side === position.turn} />{' '}
              <Text bold={side === position.turn}>
                {level ? 'Computer' : cut(labelOf(seats, side), width - 11)}
              </Text>
              <Text {...theme.muted}>{level && ` ${level}`}</Text>
            </Text>
            <Text bold {...theme.side[side]}>
              {position.scores[side]}
            </Text>
          </Box>
        );
      })}
      <Box flexDirection="column" paddingLeft={2}>
        <ShareBar position={position} width={width - 2} />
        <Text>
          {firstThatFits(width - 2, describeStarsLeft(position.grid), describePointsLeft(position.grid))}
        </Text>
      </Box>
    </Box>
  );
});

/** The same in one row, for a window with no room beside the board. */
export function PlayersRow({ seats, position }: PlayersProps): ReactElement {
  const { theme } = useScenery();
  const { width } = useRoom();
  const left = firstThatFits(
    width / 4,
    describePointsLeft(position.grid),
    `${pointsLeft(position.grid)} left`,
  );
  const nameWidth = Math.floor((width - left.length) / 2) - 11;
  return (
    <Box justifyContent="space-between">
      <Text wrap="truncate">
        {SIDES.map((side) => (
          <Text key={side}>
            <Badge side={side} toMove={side === position.turn} />{' '}
            {nameWidth >= 4 && `${cut(labelOf(seats, side), nameWidth)} `}
            <Text bold {...theme.side[side]}>
              {position.scores[side]}
            </Text>{' '}
          </Text>
        ))}
      </Text>
      <Text>{left}</Text>
    </Box>
  );
}

function Badge({ side, toMove }: { side: Side; toMove: boolean }): ReactElement {
  const { theme } = useScenery();
  return (
    <>
      <Text {...theme.side[side]}>{toMove ? theme.glyphs.turn : ' '}</Text>{' '}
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
  const { theme } = useScenery();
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
