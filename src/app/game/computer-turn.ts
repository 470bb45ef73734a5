import type { Level } from '../../core/engine/levels.js';
import type { Position } from '../../core/engine/rules.js';
import type { Square } from '../../core/engine/square.js';
import type { Cancel, FrontEnd } from '../base/front-end.js';

/** The computer waits this long with its move, so that the one before it can be seen. */
const PAUSE_MS = 450;

/** Finds the computer's move during a short pause, and plays it once both are over. */
export function takeComputerTurn(
  frontEnd: FrontEnd,
  position: Position,
  level: Level,
  play: (to: Square) => void,
): Cancel {
  let found: Square | undefined;
  let hasPaused = false;
  const stopThinking = frontEnd.thinker.ask('move', { position, level }, ({ move }) => {
    found = move;
    if (hasPaused) play(move);
  });
  const stopPause = frontEnd.after(PAUSE_MS, () => {
    hasPaused = true;
    if (found) play(found);
  });
  return () => {
    stopThinking();
    stopPause();
  };
}
