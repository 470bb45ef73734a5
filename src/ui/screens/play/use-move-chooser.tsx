import { Text } from 'ink';
import { type ReactElement, type ReactNode, useMemo } from 'react';
import { sentence } from '../../../app/play/messages.js';
import { burns, gainOf, previews } from '../../../core/engine/game.js';
import { labelOf, type Players } from '../../../core/engine/players.js';
import { type Move, type Position, play } from '../../../core/engine/rules.js';
import type { Square } from '../../../core/engine/square.js';
import type { SquareEvents } from '../../board/board.js';
import { stepped } from '../../board/cursor.js';
import { choosingScene, type Scene, stillScene } from '../../board/scene.js';
import { useGoTo } from '../../board/use-go-to.js';
import { useTheme, useWindow } from '../../contexts.js';
import { useKeys } from '../../hooks/use-keys.js';
import { useStateFor } from '../../hooks/use-state-for.js';
import { isNarrow } from '../../layout.js';
import { Gains } from './moves.js';

interface Choosing {
  readonly players: Players;
  readonly position: Position;
  readonly lastMove: Move | undefined;
  /** Whenever this is another object, the cursor goes back to the mover's piece, where a held Enter plays nothing. */
  readonly turn: unknown;
  /** While the other side thinks, the cursor is still good for looking around. */
  readonly mode: 'choosing' | 'looking' | 'held' | 'off';
  readonly onChoose: (move: Move) => void;
}

interface Chooser {
  readonly scene: Scene;
  /** Says what the move under the cursor would do. */
  readonly prompt: ReactNode;
  /** A square's name, while it is being typed. */
  readonly goingTo: string;
  readonly events: SquareEvents;
  /** Within this turn, or one that is about to begin. */
  readonly moveCursor: (square: Square, turn?: unknown) => void;
}

/** A person picking a move, by keys or by the mouse. */
export function useMoveChooser({ players, position, lastMove, turn, mode, onChoose }: Choosing): Chooser {
  const [aim, setAim] = useStateFor<{ square: Square; note?: string }>(turn);
  const cursor = aim?.square ?? position.pieces[position.turn ?? 'blue'];
  const moves = useMemo(() => previews(position), [position]);
  const moveCursor = (square: Square, within: unknown = turn): void => setAim({ square }, within);
  const choose = (square: Square): void => {
    const move = moves.find(({ to }) => to === square);
    if (move) onChoose(move);
  };
  const isChoosing = mode === 'choosing';
  const canLook = isChoosing || mode === 'looking';
  useKeys({
    cursor: canLook && ((key) => moveCursor(stepped(cursor, key, position.grid.length))),
    // Offered while looking too, so that the key bar keeps still.
    go: canLook && (() => isChoosing && choose(cursor)),
    gains:
      canLook &&
      ((key) => {
        if (!isChoosing) return;
        const square = nextGain(moves, cursor, key === 'tab' ? 1 : -1);
        setAim(square ? { square } : { square: cursor, note: 'No move gains points this turn.' });
      }),
  });

  const goingTo = useGoTo(position.grid.length, cursor, canLook ? moveCursor : undefined);

  const still = stillScene(position, lastMove);
  const scenes = {
    choosing: () => choosingScene(still, moves, cursor),
    held: () => choosingScene(still, moves, cursor),
    looking: () => ({ ...still, cursor, focus: cursor }),
    off: () => still,
  };
  return {
    scene: scenes[mode](),
    goingTo,
    prompt: isChoosing && (aim?.note ?? <Preview players={players} position={position} cursor={cursor} />),
    events: { onHover: canLook ? moveCursor : undefined, onClick: isChoosing ? choose : undefined },
    moveCursor,
  };
}

/** The richest move first; of equals, the shortest. */
function nextGain(moves: readonly Move[], cursor: Square, direction: 1 | -1): Square | undefined {
  const squares = moves
    .filter((move) => gainOf(move) > 0 && !burns(move))
    .sort((a, b) => gainOf(b) - gainOf(a) || a.path.length - b.path.length)
    .map((move) => move.to);
  const index = squares.indexOf(cursor);
  return squares.at((index < 0 ? Math.min(direction, 0) : index + direction) % squares.length);
}

function Preview({
  players,
  position,
  cursor,
}: {
  players: Players;
  position: Position;
  cursor: Square;
}): ReactElement {
  const theme = useTheme();
  const window = useWindow();
  const side = position.turn ?? 'blue';
  const who = labelOf(players, side);
  const move = play(position, cursor);
  if (!move.legal && move.reason !== 'same-square')
    return <Text>{sentence(`out of reach: ${move.message}`)}</Text>;
  if (!move.legal) {
    return (
      <Text>
        <Text bold {...theme.side[side]}>
          {who}
        </Text>{' '}
        to move{isNarrow(window) ? '' : `: choose a square in line with ${cursor}`}.
      </Text>
    );
  }
  const takes = move.events.length > 0;
  return (
    <Text>
      <Text bold>{`${move.from} ${theme.glyphs.arrow} ${move.to}`}</Text>
      {takes && '  '}
      <Gains move={move} />
      {'   '}
      {burns(move) ? (
        <Text {...theme.danger}>{`${who} would burn on ${move.position.pieces[side]}`}</Text>
      ) : (
        <Text>
          {who} would {takes ? 'have' : 'stay on'} <Text bold>{move.position.scores[side]}</Text>
        </Text>
      )}
    </Text>
  );
}
