import { BUILT_IN_BOARDS } from '../../core/boards/built-in.js';
import type { GameRecord } from '../../core/engine/record.js';
import { type ListedBoard, listOwnBoards, type OwnBoard, readOwnBoard } from '../../storage/own-boards.js';

export interface NamedBoard {
  readonly name: string;
  readonly about: string;
  /** Set for a board of one's own. */
  readonly file?: string;
  readonly record?: GameRecord;
}

/** The built-in boards, then the player's own. One of those is read when its `about` or `record` is first used. */
export function namedBoards(home: string): NamedBoard[] {
  return [...BUILT_IN_BOARDS, ...listOwnBoards(home).map((listed) => new LazyBoard(listed))];
}

class LazyBoard implements NamedBoard {
  readonly name: string;
  private content: OwnBoard | undefined;

  constructor(private readonly listed: ListedBoard) {
    this.name = listed.name;
  }

  get file(): string {
    return this.listed.file;
  }

  get record(): GameRecord | undefined {
    return this.read().record;
  }

  get about(): string {
    return this.read().problem ?? this.record?.title ?? 'A board of your own.';
  }

  private read(): OwnBoard {
    this.content ??= readOwnBoard(this.listed);
    return this.content;
  }
}
