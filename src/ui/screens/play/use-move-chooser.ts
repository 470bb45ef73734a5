import { useMemo } from 'react';
import { burns, gainOf, previews } from '../../../core/engine/game.js';
import type { Players } from '../../../core/engine/players.js';
import type { Move, Position } from '../../../core/engine/rules.js';
import type { Square } from '../../../core/engine/square.js';
import type { SquareEvents } from '../../board/board.js';
import { stepped } from '../../board/cursor.js';
import { choosingScene, type Scene, stillScene } from '../../board/scene.js';
import { useGoTo } from '../../board/use-go-to.js';
import { useTheme } from '../../contexts.js';
import { useKeys } from '../../hooks/use-keys.js';
import { useStateFor } from '../../hooks/use-state-for.js';
import { IDLE } from '../../keymap.js';
import type { Message } from '../../messages.js';
import { previewAt } from './move-messages.js';

interface Choosing {
  readonly players: Players;
  readonly position: Position;
  readonly lastMove: Move | undefined;
  /** Whenever this is another object, the cursor goes back to the mover's piece, where a held Enter plays nothing. */
  readonly resetKey: unknown;
  /** `looking` moves the cursor but plays nothing; `held` shows the cursor but does not move it. */
  readonly mode: 'choosing' | 'looking' | 'held' | 'off';
  readonly onChoose: (move: Move) => void;
}

interface Chooser {
  readonly scene: Scene;
  /** What the move under the cursor would do, or the square's name that is being typed. */
  readonly prompt: Message | undefined;
  readonly events: SquareEvents;
  /** Under the present `resetKey`, or one that is about to take its place. */
  readonly moveCursor: (square: Square, resetKey?: unknown) => void;
}

/** A person picking a move, by keys or by the mouse. */
export function useMoveChooser({ players, position, lastMove, resetKey, mode, onChoose }: Choosing): Chooser {
  const { glyphs } = useTheme();
  const [aim, setAim] = useStateFor<{ square: Square; note?: string }>(resetKey);
  const cursor = aim?.square ?? position.pieces[position.turn ?? 'blue'];
  const moves = useMemo(() => previews(position), [position]);
  const moveCursor = (square: Square, within: unknown = resetKey): void => setAim({ square }, within);
  const choose = (square: Square): void => {
    const move = moves.find(({ to }) => to === square);
    if (move) onChoose(move);
  };
  const isChoosing = mode === 'choosing';
  const canLook = isChoosing || mode === 'looking';
  useKeys({
    cursor: canLook && ((key) => moveCursor(stepped(cursor, key, position.grid.length))),
    go: canLook && (isChoosing && moves.some(({ to }) => to === cursor) ? () => choose(cursor) : IDLE),
    gains:
      canLook &&
      ((key) => {
        if (!isChoosing) return;
        const square = nextGain(moves, cursor, key === 'tab' ? 1 : -1);
        setAim(square ? { square } : { square: cursor, note: 'No move gains points this turn.' });
      }),
  });

  const goingTo = useGoTo(position.grid.length, cursor, canLook ? moveCursor : undefined);

  const said = goingTo || (isChoosing && aim?.note);
  const preview = isChoosing ? previewAt(players, position, cursor, glyphs) : undefined;

  const still = stillScene(position, lastMove);
  const scenes = {
    choosing: () => choosingScene(still, moves, cursor),
    held: () => choosingScene(still, moves, cursor),
    looking: () => ({ ...still, cursor, focus: cursor }),
    off: () => still,
  };
  return {
    scene: scenes[mode](),
    prompt: said ? { text: said, priority: 'urgent' } : preview,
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
