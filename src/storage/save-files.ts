// Where the saved games lie.

import fs from 'node:fs';
import path from 'node:path';
import { namesIn } from './files.js';

export const gamesIn = (home: string): string => path.join(home, 'games');

export function gameFileNames(home: string): string[] {
  return namesIn(gamesIn(home)).filter((name) => name.endsWith('.txt'));
}

/** An id from someone's file can be any text. */
export function fileStemOf(id: string): string {
  return `game-${id.replace(/[^\w-]/g, '_').slice(0, 48)}`;
}

/** Where the game's next file would go. A game that has gone several ways has a file for each, numbered from 2. */
export function freeFileFor(home: string, id: string): string {
  for (let number = 1; ; number++) {
    const file = path.join(gamesIn(home), `${fileStemOf(id)}${number === 1 ? '' : `-${number}`}.txt`);
    if (!fs.existsSync(file)) return file;
  }
}

/** Of two old saves with the same time, the file with the higher number is the newer. */
export function newestFirst<Dated extends { readonly file: string; readonly order: number }>(
  list: readonly Dated[],
): Dated[] {
  return list.toSorted(
    (a, b) => b.order - a.order || b.file.length - a.file.length || (a.file < b.file ? 1 : -1),
  );
}
