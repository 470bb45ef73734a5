import { BUILT_IN_BOARDS } from '../../boards/built-in.js';
import { ownBoards } from '../../storage/own-boards.js';
import { useScenery } from '../scenery.js';
import { useRead } from './use-read.js';

export interface NamedBoard {
  readonly name: string;
  readonly about: string;
  /** Set for a board of one's own. */
  readonly file?: string;
}

/** The built-in boards, then the player's own. */
export function useNamedBoards(): readonly NamedBoard[] {
  const { arcade } = useScenery();
  const own = useRead(() => ownBoards(arcade.home)) ?? [];
  return [
    ...BUILT_IN_BOARDS,
    ...own.map(({ name, file, record, problem }) => ({
      name,
      file,
      about: problem ?? record?.title ?? 'A board of your own.',
    })),
  ];
}
