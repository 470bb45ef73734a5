import { Text } from 'ink';
import type { ReactElement } from 'react';
import type { Move } from '../../../core/engine/rules.js';
import { PIECE_LETTERS } from '../../../core/notation/cells.js';
import { Phrases } from '../../components/message-list.js';
import { useRoom } from '../../components/room.js';
import { useTheme } from '../../contexts.js';
import type { Phrase } from '../../messages.js';
import { gainsOf } from './move-messages.js';

/** What a move's row takes before its points, and the least that they then take. */
const ROUTE_WIDTH = 20;
const GAINS_WIDTH = 3;

/** Of the `remarks`, the first that fits follows the points. If none does, the last takes their place. */
export function MoveRow({ move, remarks = [] }: { move: Move; remarks?: readonly Phrase[] }): ReactElement {
  const theme = useTheme();
  const free = useRoom().width - ROUTE_WIDTH;
  const fitting = remarks.find(({ text }) => text.length + GAINS_WIDTH <= free);
  const phrases = fitting
    ? [...gainsOf(move, free - fitting.text.length - 1), { ...fitting, text: ` ${fitting.text}` }]
    : remarks.slice(-1);
  return (
    <Text wrap="truncate">
      <Text {...theme.muted}>{`${move.position.moveCount}.`.padStart(4)}</Text>{' '}
      <Text bold {...theme.side[move.side]}>
        {PIECE_LETTERS[move.side]}
      </Text>{' '}
      <Text {...theme.muted}>{`${move.from} ${theme.glyphs.arrow}`}</Text> {move.to.padEnd(3)}
      <Phrases phrases={remarks.length > 0 ? phrases : gainsOf(move, free)} />
    </Text>
  );
}
