// A sync tool that finds a log changed on two machines keeps one, and leaves the other beside it as a conflict copy.

import fs from 'node:fs';
import path from 'node:path';
import { ifPossible } from './files.js';

export interface LoggedEntry<Entry> {
  readonly entry: Entry;
  /** The entry's JSON, which is the same in every copy. */
  readonly text: string;
}

/** None if the folder cannot be listed, which reading the log then reports. */
export function conflictCopiesOf(file: string): string[] {
  const { dir, name, ext } = path.parse(file);
  return (ifPossible(() => fs.readdirSync(dir)) ?? [])
    .filter((each) => each.startsWith(name) && each.includes(ext) && /conflict/i.test(each))
    .map((each) => path.join(dir, each));
}

/** Each entry once. Both logs keep their own order, whatever their clocks say; between the two, the time decides. */
export function mergeLogs<Entry extends { readonly at: number }>(
  log: readonly LoggedEntry<Entry>[],
  copy: readonly LoggedEntry<Entry>[],
): LoggedEntry<Entry>[] {
  const places = new Map(keysOf(log).map((key, place) => [key, place]));
  const placesInLog = keysOf(copy).map((key) => places.get(key));
  const shared = new Set(placesInLog);
  const merged: LoggedEntry<Entry>[] = [];
  let next = 0;
  copy.forEach((logged, index) => {
    const place = placesInLog[index];
    const goesFirst = (): boolean =>
      place === undefined ? !shared.has(next) && log[next].entry.at <= logged.entry.at : next <= place;
    while (next < log.length && goesFirst()) merged.push(log[next++]);
    if (place === undefined) merged.push(logged);
  });
  return merged.concat(log.slice(next));
}

/** Equal entries in one log are separate events, so they are numbered. */
function keysOf(log: readonly LoggedEntry<unknown>[]): string[] {
  const counts = new Map<string, number>();
  return log.map(({ text }) => {
    counts.set(text, (counts.get(text) ?? 0) + 1);
    return `${counts.get(text)} ${text}`;
  });
}
