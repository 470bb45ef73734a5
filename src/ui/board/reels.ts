import type { Move, Position } from '../../engine/rules.js';
import { type Scene, slidingScene } from './scene.js';

/** A brief moment on the board. */
export interface Reel {
  readonly milliseconds: number;
  sceneAt(elapsed: number): Scene;
}

const STEP_MS = 40;
const LONGEST_SLIDE_MS = 160;
const BLAST_MS = 120;

export function movesReel(before: Position, moves: readonly Move[]): Reel {
  const move = moves[moves.length - 1];
  const steps = move.path.length;
  const slideMs = Math.min(LONGEST_SLIDE_MS, steps * STEP_MS);
  return {
    milliseconds: slideMs + (move.events.some(({ kind }) => kind === 'mine') ? BLAST_MS : 0),
    sceneAt: (elapsed) =>
      slidingScene(moves.at(-2)?.position ?? before, move, 1 + Math.floor((elapsed / slideMs) * steps)),
  };
}
