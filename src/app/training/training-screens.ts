import type { Idea } from '../../core/computer/reasons/idea.js';
import type { Level } from '../../core/engine/levels.js';
import type { Screens } from '../base/screens.js';
import type { PlayRoute } from '../game/game-controls.js';
import type { ProgressStore } from '../progress/progress-store.js';
import type { ReviewBacklog } from '../review-work/review-backlog.js';

/** What an exercise and the progress pages use. */
export interface TrainingScreens
  extends Screens<
    PlayRoute,
    { readonly progress: ProgressStore; readonly backlog: ReviewBacklog; readonly today: string }
  > {
  /** With no number, where the player has got to. */
  openLesson(number?: number): void;
  /** An idea stands for the puzzles that have it. */
  train(kind: 'puzzle' | 'daily' | Idea, number?: number, date?: string): void;
  /** Closes every screen for a new game: against that level, or else between two people. */
  playGame(level?: Level): void;
}
