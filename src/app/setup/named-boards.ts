import { BUILT_IN_BOARDS } from '../../core/boards/built-in.js';
import type { GameRecord } from '../../core/engine/record.js';
import { ownBoards } from '../../storage/own-boards.js';

export interface NamedBoard {
  readonly name: string;
  readonly about: string;
  /** Set for a board of one's own. */
  readonly file?: string;
  readonly record?: GameRecord;
}

/** The built-in boards, then the player's own. One of those is read when its `about` or `record` is first used. */
export function namedBoards(home: string): NamedBoard[] {
  return [...BUILT_IN_BOARDS, ...ownBoards(home)];
}
