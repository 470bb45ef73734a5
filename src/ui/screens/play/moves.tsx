import { Text } from 'ink';
import type { ReactElement } from 'react';
import { gainOf } from '../../../core/engine/game.js';
import type { Move } from '../../../core/engine/rules.js';
import { PIECE_LETTERS } from '../../../core/notation/cells.js';
import { signed } from '../../../core/text/numbers.js';
import { useRoom } from '../../components/room.js';
import { useTheme } from '../../contexts.js';

/** What a move's row takes before its points. */
const ROUTE_WIDTH = 20;

/** Each star and mine of a move if there is room, and otherwise their sum. */
export function Gains({ move, width = Infinity }: { move: Move; width?: number }): ReactElement {
  const theme = useTheme();
  const each = move.events.map(({ square, points }) => ({ square, points }));
  const fits = each.map(({ points }) => signed(points)).join(' ').length <= width;
  return (
    <>
      {(fits ? each : [{ square: move.to, points: gainOf(move) }]).map(({ square, points }) => (
        <Text key={square} {...(points > 0 ? theme.gold : theme.danger)}>
          {` ${signed(points)}`}
        </Text>
      ))}
    </>
  );
}

export function MoveRow({ move, mark = '' }: { move: Move; mark?: string }): ReactElement {
  const theme = useTheme();
  return (
    <Text wrap="truncate">
      <Text {...theme.muted}>{`${move.position.moveCount}.`.padStart(4)}</Text>{' '}
      <Text bold {...theme.side[move.side]}>
        {PIECE_LETTERS[move.side]}
      </Text>{' '}
      <Text {...theme.muted}>{`${move.from} ${theme.glyphs.arrow}`}</Text> {move.to}
      <Text {...theme.danger}>{mark.padEnd(3 - move.to.length)}</Text>
      <Gains move={move} width={useRoom().width - ROUTE_WIDTH} />
    </Text>
  );
}
