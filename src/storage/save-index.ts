// An empty file for each unfinished game and the last finished ones, whose name tells enough that a start need not
// open the games. It only helps to find them: each game's own file says what is true.

import fs from 'node:fs';
import path from 'node:path';
import { type GameRecord, positionAfter } from '../core/engine/record.js';
import { namesIn } from './files.js';
import { newestFirst } from './save-files.js';
import type { LocalFacts } from './save-text.js';

const STATES = ['unfinished', 'your-move', 'friends-move', 'put-away', 'finished'] as const;
export type SaveState = (typeof STATES)[number];

export interface IndexEntry {
  readonly order: number;
  readonly state: SaveState;
  /** The name of the game's file. */
  readonly file: string;
}

/** Two, so that one remains if the ending of the newest is undone. */
const FINISHED_GAMES_KEPT = 2;

export const indexIn = (home: string): string => path.join(home, 'index');

export function saveStateOf({
  record,
  sharing,
  putAway,
}: LocalFacts & { readonly record: GameRecord }): SaveState {
  const { turn } = positionAfter(record);
  if (!turn) return 'finished';
  if (putAway) return 'put-away';
  if (!sharing) return 'unfinished';
  return sharing.side === turn ? 'your-move' : 'friends-move';
}

/** Newest first. */
export function readIndex(home: string): IndexEntry[] {
  return newestFirst(
    namesIn(indexIn(home)).flatMap((name) => {
      const [, order, word, file] = /^(\d+)\.([a-z-]+)\.(.+)$/.exec(name) ?? [];
      const state = STATES.find((each) => each === word);
      return state ? { order: Number(order), state, file } : [];
    }),
  );
}

export function addToIndex(home: string, entries: readonly IndexEntry[]): void {
  fs.mkdirSync(indexIn(home), { recursive: true });
  for (const entry of entries) fs.writeFileSync(fileOf(home, entry), '');
}

/** Removes the entries that `added` has made needless: those of these files, and those of earlier finished games. */
export function tidyIndex(
  home: string,
  before: readonly IndexEntry[],
  added: IndexEntry,
  files: readonly string[],
): void {
  const finished = [added, ...before.filter(({ file }) => !files.includes(file))].filter(
    ({ state }) => state === 'finished',
  );
  const needless = [
    ...before.filter(({ file }) => files.includes(file)),
    ...finished.slice(FINISHED_GAMES_KEPT),
  ];
  for (const entry of needless)
    if (fileOf(home, entry) !== fileOf(home, added)) fs.rmSync(fileOf(home, entry), { force: true });
}

function fileOf(home: string, { order, state, file }: IndexEntry): string {
  return path.join(indexIn(home), `${order}.${state}.${file}`);
}
