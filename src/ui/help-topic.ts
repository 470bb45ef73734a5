import type { Start } from '../core/engine/start.js';

/** What the help is asked about. */
export interface HelpTopic {
  readonly stallLimit: number;
  readonly boardSize: number;
  /** Someone who makes boards knows the rules, and is shown the keys first. */
  readonly isEditor?: boolean;
}

export function topicOf({ stallLimit, board }: Start): HelpTopic {
  return { stallLimit, boardSize: board.grid.length };
}
