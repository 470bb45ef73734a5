import path from 'node:path';
import { BUILT_IN_NAMES } from '../core/boards/built-in.js';
import type { GameRecord } from '../core/engine/record.js';
import { causeOf, ifPossible, namesIn } from './files.js';
import { readGameFile } from './game-files.js';

const EXTENSION = /\.(?:txt|csv|tsv)$/i;
const MAX_NAME_LENGTH = 32;
/** Windows keeps these for devices, with any extension. */
const DEVICE = /^(?:con|prn|aux|nul|com\d|lpt\d)$/;

const boardsIn = (home: string): string => path.join(home, 'boards');
const folded = (name: string): string => name.normalize('NFC').toLowerCase();

/** What `--board` opens the file by. */
export function boardName(file: string): string {
  return path.basename(file).replace(EXTENSION, '');
}

/** A board in the data folder. It is read when its `record` or `problem` is first used. */
class OwnBoard {
  private content: { record?: GameRecord; problem?: string } | undefined;

  constructor(
    readonly name: string,
    readonly file: string,
  ) {}

  get record(): GameRecord | undefined {
    return this.read().record;
  }

  /** Why it has no record. */
  get problem(): string | undefined {
    return this.read().problem;
  }

  get about(): string {
    return this.problem ?? this.record?.title ?? 'A board of your own.';
  }

  private read(): { record?: GameRecord; problem?: string } {
    try {
      this.content ??= { record: readGameFile(this.file) };
    } catch (error) {
      this.content = { problem: causeOf(error) };
    }
    return this.content;
  }
}

/** Sorted by name. It reads no board, so it stays quick with thousands. */
export function ownBoards(home: string): OwnBoard[] {
  const folder = boardsIn(home);
  // A folder that cannot be listed must not keep a code or a built-in board from opening.
  return (ifPossible(() => namesIn(folder)) ?? [])
    .filter((entry) => EXTENSION.test(entry) && !entry.startsWith('.'))
    .map((entry) => new OwnBoard(entry.replace(EXTENSION, ''), folder + path.sep + entry))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}

export function ownBoardFile(home: string, name: string): string | undefined {
  const wanted = folded(name);
  return ownBoards(home).find((board) => folded(board.name) === wanted)?.file;
}

/** The name that opens the file, if it is a board of one's own. */
export function ownName(home: string, file: string): string | undefined {
  return ownBoardFile(home, boardName(file)) === file ? boardName(file) : undefined;
}

/** A file whose name no board has, and that any shell and file system takes as it is. */
export function freeBoardFile(home: string, title: string = ''): string {
  const words = folded(title.replace(/['’]/g, '')).match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? ['board'];
  const stem = [...words.join('-')].slice(0, MAX_NAME_LENGTH).join('').replace(/-$/, '');
  const taken = new Set([...BUILT_IN_NAMES, ...ownBoards(home).map((board) => folded(board.name))]);
  let name = stem;
  for (let copy = 2; taken.has(name) || DEVICE.test(name); copy++) name = `${stem}-${copy}`;
  return path.join(boardsIn(home), `${name}.txt`);
}
