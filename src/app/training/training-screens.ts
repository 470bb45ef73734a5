import type { Level } from '../../core/engine/levels.js';
import type { HelpRoute, Screens } from '../base/screens.js';
import type { TextToSend } from '../by-message/send-controller.js';
import type { TrialRoute } from '../game/game-controls.js';
import type { ProgressStore } from '../progress/progress-store.js';

/** What an exercise and the progress pages use. */
export interface TrainingScreens
  extends Screens<HelpRoute | TrialRoute, { readonly progress: ProgressStore; readonly today: string }> {
  /** With no number, where the player has got to. */
  openLesson(number?: number): void;
  train(kind: 'puzzle' | 'daily', number?: number, date?: string): Promise<void>;
  /** Closes every screen for a new game: against that level, or else between two people. */
  playGame(level?: Level): void;
  send(text: TextToSend, andCopy: boolean): unknown;
}
