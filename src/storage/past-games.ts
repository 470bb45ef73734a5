import path from 'node:path';
import { fileStemOf, gameFileNames, gamesIn, newestFirst } from './save-files.js';
import type { SavedGames } from './saved-games.js';

/**
 * The current file of every game: first those that wait, with your moves at the top, and then the others, newest
 * first. To be quick, it opens only the files that neither the index nor `endTimes`, which is by id, can date.
 */
export function pastGameFiles(saves: SavedGames, endTimes: Iterable<[string, number]> = []): string[] {
  const all = gameFileNames(saves.home);
  const names = new Set(all);
  for (const second of all.filter((name) => name.endsWith('-2.txt')))
    for (const { file } of saves.olderCopiesOf(second, all)) names.delete(path.basename(file));
  const orders = new Map(Array.from(endTimes, ([id, time]) => [`${fileStemOf(id)}.txt`, time]));
  const index = saves.index();
  for (const { file, order } of index) orders.set(file, order);
  for (const { file, order } of saves.files(all.filter((name) => !orders.has(name))))
    orders.set(path.basename(file), order);
  const folder = gamesIn(saves.home) + path.sep;
  return [
    ...index.filter(({ state }) => state === 'your-move'),
    ...index.filter(({ state }) => state === 'unfinished' || state === 'friends-move'),
    ...newestFirst(all.map((file) => ({ file, order: orders.get(file) ?? 0 }))),
  ].flatMap(({ file }) => (names.delete(file) ? folder + file : []));
}
