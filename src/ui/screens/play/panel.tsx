import { Box, Text } from 'ink';
import { memo, type ReactElement, type ReactNode } from 'react';
import { describePointsLeft, describeRace } from '../../../app/game/messages.js';
import type { Players } from '../../../core/engine/players.js';
import type { Move, Position } from '../../../core/engine/rules.js';
import type { Duel } from '../../../core/scores/duel.js';
import { clamp } from '../../../core/text/numbers.js';
import { Legend, legendHeight } from '../../board/legend.js';
import { type Panel, useSquareSize } from '../../components/board-screen.js';
import { Phrases } from '../../components/message-list.js';
import { Room, useRoom } from '../../components/room.js';
import { useWindow } from '../../contexts.js';
import { isLarge } from '../../layout.js';
import type { Phrase } from '../../messages.js';
import { cut } from '../../text.js';
import { MoveRow } from './move-row.js';
import {
  PlayerScores,
  type PlayerScoresProps,
  PlayerScoresRow,
  playerScoresHeight,
} from './player-scores.js';

/** The least width of a column of moves. */
const MOVE_COLUMN_WIDTH = 30;
/** A legend that leaves the moves fewer rows than this gives way once they need its room. */
const LEAST_MOVE_ROWS = 8;

/** The scores, with some captions under them, and whatever else a screen has to show. */
export function scoresPanel(
  players: Players,
  position: Position,
  captions: readonly (Phrase | '' | undefined)[],
  {
    rest,
    onPickName,
    duel,
  }: { readonly rest?: ReactNode } & Pick<PlayerScoresProps, 'onPickName' | 'duel'> = {},
): Panel {
  const shown = captions.filter((caption) => typeof caption === 'object');
  const scores = { players, position, onPickName, duel };
  return {
    head: (
      <>
        <PlayerScores {...scores} />
        {shown.map((caption) => (
          <Caption key={caption.text} {...caption} />
        ))}
      </>
    ),
    headHeight: (room) => playerScoresHeight(room) + Number(Boolean(duel)) + shown.length,
    rest,
    summary: <PlayerScoresRow {...scores} />,
  };
}

function Caption({ text, tone }: Phrase): ReactElement {
  return (
    <Text>
      <Phrases phrases={[{ text: `  ${cut(text, useRoom().width - 2)}`, tone }]} />
    </Text>
  );
}

export function raceCaption(position: Position, duel?: Duel): Phrase {
  return { text: describeRace(position, duel) ?? describePointsLeft(position.grid), tone: 'muted' };
}

/** The last moves and, for a beginner or in a large window, what the board's figures mean. */
export const MovesAndLegend = memo(function MovesAndLegend({
  moves,
  explainsBasics,
}: {
  moves: readonly Move[];
  explainsBasics: boolean;
}): ReactElement {
  const { width, height } = useRoom();
  const square = useSquareSize();
  const maxHeight = height - LEAST_MOVE_ROWS - 2;
  const legendRows = legendHeight(square, width - 2, maxHeight);
  const columns = clamp(Math.floor(width / MOVE_COLUMN_WIDTH), 1, 2);
  const rowsAboveLegend = height - legendRows - 2;
  const wantsLegend = isLarge(useWindow()) || explainsBasics;
  const showsLegend =
    wantsLegend && rowsAboveLegend >= clamp(Math.ceil(moves.length / columns), 2, LEAST_MOVE_ROWS);
  const rows = showsLegend ? rowsAboveLegend : height - 1;
  const first = columns * Math.max(0, Math.ceil(moves.length / columns) - rows);
  return (
    <Box flexDirection="column" paddingTop={1} rowGap={1}>
      <Box height={rows} flexDirection="column">
        <Box flexWrap="wrap">
          {moves.slice(first).map((move) => (
            <Room key={move.position.moveCount} width={Math.floor(width / columns)} height={1}>
              <MoveRow move={move} />
            </Room>
          ))}
        </Box>
      </Box>
      {showsLegend && (
        <Box paddingLeft={2}>
          <Legend square={square} width={width - 2} maxHeight={maxHeight} />
        </Box>
      )}
    </Box>
  );
});
