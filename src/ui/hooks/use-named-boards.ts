import { BUILT_IN_BOARDS } from '../../core/boards/built-in.js';
import type { GameRecord } from '../../core/engine/record.js';
import { ownBoards } from '../../storage/own-boards.js';
import { useApp } from '../contexts.js';
import { useRead } from './use-read.js';

export interface NamedBoard {
  readonly name: string;
  readonly about: string;
  /** Set for a board of one's own. */
  readonly file?: string;
  readonly record?: GameRecord;
}

/** The built-in boards, then the player's own. */
export function useNamedBoards(): readonly NamedBoard[] {
  const app = useApp();
  const own = useRead(() => ownBoards(app.home)) ?? [];
  return [
    ...BUILT_IN_BOARDS,
    ...own.map(({ name, file, record, problem }) => ({
      name,
      file,
      record,
      about: problem ?? record?.title ?? 'A board of your own.',
    })),
  ];
}
