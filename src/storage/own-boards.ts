import path from 'node:path';
import { BUILT_IN_NAMES } from '../core/boards/built-in.js';
import type { GameRecord } from '../core/engine/record.js';
import { causeOf, namesIn } from './files.js';
import { readGameFile } from './game-files.js';

/** A board in the data folder: playable, or with the reason why not. */
export type OwnBoard = { readonly name: string; readonly file: string } & (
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

/** Sorted by name. */
export function ownBoards(home: string): OwnBoard[] {
  return boardFiles(home).map((file) => {
    const name = boardName(file);
    try {
      return { name, file, record: readGameFile(file) };
    } catch (error) {
      return { name, file, problem: causeOf(error) };
    }
  });
}

export function ownBoardFile(home: string, name: string): string | undefined {
  return boardFiles(home).find((file) => folded(boardName(file)) === folded(name));
}

/** The name that opens the file, if it is a board of one's own. */
export function ownName(home: string, file: string): string | undefined {
  return ownBoardFile(home, boardName(file)) === file ? boardName(file) : undefined;
}

/** A file whose name no board has, and that any shell and file system takes as it is. */
export function freeBoardFile(home: string, title: string = ''): string {
  const words = folded(title.replace(/['’]/g, '')).match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? ['board'];
  const stem = [...words.join('-')].slice(0, MAX_NAME_LENGTH).join('').replace(/-$/, '');
  const taken = new Set([...BUILT_IN_NAMES, ...boardFiles(home).map((file) => folded(boardName(file)))]);
  let name = stem;
  for (let copy = 2; taken.has(name) || DEVICE.test(name); copy++) name = `${stem}-${copy}`;
  return path.join(boardsIn(home), `${name}.txt`);
}

/** A data folder that cannot be listed must not keep a code or a built-in board from opening. */
function boardFiles(home: string): string[] {
  try {
    return namesIn(boardsIn(home))
      .filter((name) => EXTENSION.test(name) && !name.startsWith('.'))
      .sort((a, b) => (boardName(a) < boardName(b) ? -1 : 1))
      .map((name) => path.join(boardsIn(home), name));
  } catch {
    return [];
  }
}
