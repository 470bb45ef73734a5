import type { Move, Position } from '../../engine/rules.js';
import { type Scene, slidingScene } from './scene.js';

const STEP_MS = 40;
const LONGEST_SLIDE_MS = 160;
const BLAST_MS = 120;

/** Shows a move happening. The game has already moved on, so stopping it early loses nothing. */
export class Slide {
  /** Undefined when nothing is moving. */
  scene: Scene | undefined;
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly redraw: () => void) {}

  start(before: Position, move: Move): void {
    this.stop();
    const steps = move.path.length;
    const slideMs = Math.min(LONGEST_SLIDE_MS, steps * STEP_MS);
    const totalMs = slideMs + (move.events.some(({ kind }) => kind === 'mine') ? BLAST_MS : 0);
    const startedAt = performance.now();
    // By the clock, not by frames, so that a slow terminal sees fewer frames and not a longer wait.
    const advance = (): void => {
      const elapsed = performance.now() - startedAt;
      this.scene =
        elapsed < totalMs
          ? slidingScene(before, move, 1 + Math.floor((elapsed / slideMs) * steps))
          : undefined;
      if (!this.scene) return;
      this.timer = setTimeout(
        () => {
          advance();
          this.redraw();
        },
        Math.ceil(Math.min(STEP_MS, totalMs - elapsed)),
      );
    };
    advance();
  }

  stop(): void {
    clearTimeout(this.timer);
    this.scene = undefined;
  }
}
