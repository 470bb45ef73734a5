import fs from 'node:fs';
import path from 'node:path';
import type { Board } from '../core/engine/board.js';
import { endingOf, type GameRecord } from '../core/engine/record.js';
import { writeCells } from '../core/notation/cells.js';
import { idInCodes } from '../core/notation/code.js';
import { causeOf, namesIn, timeOf } from './files.js';
import { fileExists, readGameFile, readText } from './game-files.js';

export interface GameInFile {
  readonly file: string;
  readonly record: GameRecord;
}

/** The file that a game was opened from. */
export interface Source {
  readonly file: string;
  readonly resumed: boolean;
  /** What the file holds, where a code has given the game other moves. */
  readonly savedRecord?: GameRecord;
}

export interface DatedFile {
  readonly file: string;
  readonly savedAt: number;
}

export const gamesIn = (home: string): string => path.join(home, 'games');
/** Holds an empty marker for each unfinished game, so that finding one opens none of the finished. */
export const markersIn = (home: string): string => path.join(home, 'unfinished');

/** Newest first. */
export function savedGames(home: string): DatedFile[] {
  return newestFirst(home, namesIn(gamesIn(home)));
}

export type Warn = (problem: string) => void;

/** Newest first, read only as far as they are asked for. One that cannot be read is reported and left alone. */
export function* readableGames(files: readonly DatedFile[], warn: Warn): Generator<GameInFile> {
  for (const { file } of files) {
    // A crash can leave a marker with no game.
    if (!fileExists(file)) continue;
    try {
      yield { file, record: readGameFile(file) };
    } catch (error) {
      warn(`A saved game cannot be opened (${causeOf(error)}): ${file}`);
    }
  }
}

/** Newest first. Where the markers' folder is gone, every game is looked at. */
export function* unfinishedGames(home: string, warn: Warn): Generator<GameInFile> {
  if (!fs.existsSync(markersIn(home))) return yield* searchUnfinished(home, warn);
  for (const game of readableGames(newestFirst(home, namesIn(markersIn(home))), warn)) {
    if (!endingOf(game.record)) yield game;
  }
}

/** The unfinished games that may be on this board, newest first. Most others are ruled out without being parsed. */
export function* unfinishedGamesOn(home: string, board: Board, warn: Warn): Generator<GameInFile> {
  if (!fs.existsSync(markersIn(home))) return yield* searchUnfinished(home, warn);
  const grid = writeCells(board.grid, board.starts).flat().join('');
  const hasGrid = (name: string): boolean => {
    try {
      return readText(path.join(gamesIn(home), name))
        .replace(/\s/g, '')
        .includes(grid);
    } catch {
      return false;
    }
  };
  const names = namesIn(markersIn(home)).filter(hasGrid);
  for (const game of readableGames(newestFirst(home, names), warn)) if (!endingOf(game.record)) yield game;
}

/** The unfinished games whose files have one of these stems, newest first. No other game is opened. */
export function unfinishedGamesAmong(home: string, stems: ReadonlySet<string>, warn: Warn): GameInFile[] {
  if (stems.size === 0) return [];
  const folder = fs.existsSync(markersIn(home)) ? markersIn(home) : gamesIn(home);
  const names = namesIn(folder).filter((name) =>
    [/\.txt$/, /-\d+\.txt$/].some((ending) => stems.has(name.replace(ending, ''))),
  );
  return [...unfinishedAmong(readableGames(newestFirst(home, names), warn))];
}

/** Every file of the games that codes know by this id, newest first. */
export function savesWithId(home: string, id: string, warn: Warn): GameInFile[] {
  const wanted = idInCodes(id);
  const stem = fileStemOf(wanted);
  const names = namesIn(gamesIn(home)).filter((name) => name.startsWith(stem));
  const saves = [...readableGames(newestFirst(home, names), warn)];
  return saves.filter(({ record }) => idInCodes(record.id ?? '') === wanted);
}

/** A game that has gone several ways has a file for each, numbered from 2. */
export function saveFileOf(home: string, id: string, number = 1): string {
  return path.join(gamesIn(home), `${fileStemOf(id)}${number === 1 ? '' : `-${number}`}.txt`);
}

/** An id from someone's file can be any text. */
export function fileStemOf(id: string): string {
  return `game-${id.replace(/[^\w-]/g, '_').slice(0, 48)}`;
}

/** The last unfinished game, even if it came into the folder without a marker. */
export function gameToResume(home: string, warn: Warn): GameInFile | undefined {
  const [marked] = unfinishedGames(home, warn);
  if (marked) return marked;
  const [unmarked] = searchUnfinished(home, () => {});
  return unmarked;
}

function searchUnfinished(home: string, warn: Warn): Generator<GameInFile> {
  return unfinishedAmong(readableGames(savedGames(home), warn));
}

/** Passes over the older copies of a game. */
function* unfinishedAmong(newestFirst: Iterable<GameInFile>): Generator<GameInFile> {
  const idsSeen = new Set<string>();
  for (const game of newestFirst) {
    const id = game.record.id ?? game.file;
    if (!idsSeen.has(id) && !endingOf(game.record)) yield game;
    idsSeen.add(id);
  }
}

export function restoreMarkers(home: string): void {
  const games = [...searchUnfinished(home, () => {})];
  fs.mkdirSync(markersIn(home), { recursive: true });
  for (const { file } of games) fs.writeFileSync(path.join(markersIn(home), path.basename(file)), '');
}

/** Where the clock cannot tell, a game's file with a higher number is the newer. */
function newestFirst(home: string, names: readonly string[]): DatedFile[] {
  const folder = gamesIn(home);
  return names
    .filter((name) => name.endsWith('.txt'))
    .map((name) => {
      const file = folder + path.sep + name;
      return { file, savedAt: timeOf(file) };
    })
    .sort((a, b) => b.savedAt - a.savedAt || b.file.length - a.file.length || (a.file < b.file ? 1 : -1));
}
