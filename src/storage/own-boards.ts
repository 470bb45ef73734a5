import path from 'node:path';
import { BUILT_IN_NAMES } from '../core/boards/built-in.js';
import type { GameRecord } from '../core/engine/record.js';
import { causeOf, namesIn } from './files.js';
import { readGameFile } from './game-files.js';

/** A board in the data folder, before it is read. */
export interface ListedBoard {
  readonly name: string;
  readonly file: string;
}

/** A board in the data folder: playable, or with the reason why not. */
export type OwnBoard = ListedBoard &
  (
    | { readonly record: GameRecord; readonly problem?: undefined }
    | { readonly record?: undefined; readonly problem: string }
  );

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

/** Sorted by name. It reads no board, so it stays quick with thousands. */
export function listOwnBoards(home: string): ListedBoard[] {
  const folder = boardsIn(home);
  try {
    return namesIn(folder)
      .filter((entry) => EXTENSION.test(entry) && !entry.startsWith('.'))
      .map((entry) => ({ name: entry.replace(EXTENSION, ''), file: folder + path.sep + entry }))
      .sort((a, b) => (a.name < b.name ? -1 : 1));
  } catch {
    // A folder that cannot be listed must not keep a code or a built-in board from opening.
    return [];
  }
}

export function readOwnBoard({ name, file }: ListedBoard): OwnBoard {
  try {
    return { name, file, record: readGameFile(file) };
  } catch (error) {
    return { name, file, problem: causeOf(error) };
  }
}

/** Reads every one. Sorted by name. */
export function ownBoards(home: string): OwnBoard[] {
  return listOwnBoards(home).map(readOwnBoard);
}

export function ownBoardFile(home: string, name: string): string | undefined {
  const wanted = folded(name);
  return listOwnBoards(home).find((board) => folded(board.name) === wanted)?.file;
}

/** The name that opens the file, if it is a board of one's own. */
export function ownName(home: string, file: string): string | undefined {
  return ownBoardFile(home, boardName(file)) === file ? boardName(file) : undefined;
}

/** A file whose name no board has, and that any shell and file system takes as it is. */
export function freeBoardFile(home: string, title: string = ''): string {
  const words = folded(title.replace(/['’]/g, '')).match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? ['board'];
  const stem = [...words.join('-')].slice(0, MAX_NAME_LENGTH).join('').replace(/-$/, '');
  const taken = new Set([...BUILT_IN_NAMES, ...listOwnBoards(home).map((board) => folded(board.name))]);
  let name = stem;
  for (let copy = 2; taken.has(name) || DEVICE.test(name); copy++) name = `${stem}-${copy}`;
  return path.join(boardsIn(home), `${name}.txt`);
}
