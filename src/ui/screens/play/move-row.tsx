import { Text } from 'ink';
import type { ReactElement } from 'react';
import type { Move } from '../../../core/engine/rules.js';
import { PIECE_LETTERS } from '../../../core/notation/cells.js';
import { Phrases } from '../../components/message-list.js';
import { useRoom } from '../../components/room.js';
import { useTheme } from '../../contexts.js';
import { gainsOf } from './move-messages.js';

/** What a move's row takes before its points. */
const ROUTE_WIDTH = 20;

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
      <Phrases phrases={gainsOf(move, useRoom().width - ROUTE_WIDTH)} />
    </Text>
  );
}
