import { useMemo } from 'react';
import type { Level } from '../../../core/engine/levels.js';
import type { Position } from '../../../core/engine/rules.js';
import type { Square } from '../../../core/engine/square.js';
import { useDelay } from '../../hooks/use-delay.js';
import { useStateFor } from '../../hooks/use-state-for.js';
import { useThinker } from '../../hooks/use-thinker.js';

/** The computer waits this long with its move, so that the one before it can be seen. */
const COMPUTER_PAUSE_MS = 450;

/** Has the computer move, while it is given a level. */
export function useComputer(
  position: Position,
  level: Level | undefined,
  onMove: (to: Square) => void,
): void {
  const question = useMemo(() => level && { position, level }, [position, level]);
  const [found, setFound] = useStateFor<Square>(question);
  const [hasPaused, setHasPaused] = useStateFor<boolean>(question);
  useThinker('move', found ? undefined : question, ({ move }) => setFound(move));
  useDelay(question, COMPUTER_PAUSE_MS, () => setHasPaused(true));
  useDelay(hasPaused && found && question, 0, () => found && onMove(found));
}
