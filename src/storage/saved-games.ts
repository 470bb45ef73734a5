import fs from 'node:fs';
import path from 'node:path';
import { endingOf, type GameRecord } from '../core/engine/record.js';
import { writeRecord } from '../core/notation/write.js';
import { causeOf, namesIn, replaceFile, timeOf, withFile } from './files.js';
import { fileExists, holdsText, peekGameFile, readGameFile } from './game-files.js';

export interface GameInFile {
  readonly file: string;
  readonly record: GameRecord;
}

/** The file that a game was opened from. */
export interface Source {
  readonly file: string;
  readonly resumed: boolean;
}

export interface DatedFile {
  readonly file: string;
  readonly savedAt: number;
}

const gamesIn = (home: string): string => path.join(home, 'games');
/** Holds an empty marker for each unfinished game, so that finding one opens none of the finished. */
const markersIn = (home: string): string => path.join(home, 'unfinished');

/** Newest first. */
export function savedGames(home: string): DatedFile[] {
  return newestFirst(home, namesIn(gamesIn(home)));
}

type Warn = (problem: string) => void;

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

/** The last unfinished game, even if it came into the folder without a marker. */
export function gameToResume(home: string, warn: Warn): GameInFile | undefined {
  const [marked] = unfinishedGames(home, warn);
  if (marked) return marked;
  const [unmarked] = searchUnfinished(home, () => {});
  return unmarked;
}

/** Passes over the older copies of a game. */
function* searchUnfinished(home: string, warn: Warn): Generator<GameInFile> {
  const idsSeen = new Set<string>();
  for (const game of readableGames(savedGames(home), warn)) {
    const id = game.record.id ?? game.file;
    if (!idsSeen.has(id) && !endingOf(game.record)) yield game;
    idsSeen.add(id);
  }
}

function restoreMarkers(home: string): void {
  const games = [...searchUnfinished(home, () => {})];
  fs.mkdirSync(markersIn(home), { recursive: true });
  for (const { file } of games) fs.writeFileSync(path.join(markersIn(home), path.basename(file)), '');
}

function newestFirst(home: string, names: readonly string[]): DatedFile[] {
  const folder = gamesIn(home);
  return names
    .filter((name) => name.endsWith('.txt'))
    .map((name) => {
      const file = folder + path.sep + name;
      return { file, savedAt: timeOf(file) };
    })
    .sort((a, b) => b.savedAt - a.savedAt || (a.file < b.file ? 1 : -1));
}

/**
 * One game's file in the data folder. It replaces only the state that this game came from: if the file has
 * gone another way meanwhile, in a second window or from an older copy, the game takes a new file.
 */
export class Autosave {
  /** Where the game was last saved. */
  file: string | undefined;
  private previous: string | undefined;
  private readonly readOnlyFile: string | undefined;

  /** A file that the game was opened from, but not resumed from, is never written. */
  constructor(
    private readonly home: string,
    start: GameRecord,
    source?: Source,
  ) {
    // A finished game is kept as it ended. One given other players matches no stored file.
    this.previous = source && !endingOf(start) ? writeRecord(start) : undefined;
    if (source?.resumed) this.file = source.file;
    else this.readOnlyFile = source?.file;
  }

  write(record: GameRecord, id: string): void {
    const text = writeRecord(record);
    const finished = endingOf(record) !== null;
    withFile(this.home, () => {
      fs.mkdirSync(gamesIn(this.home), { recursive: true });
      if (!fs.existsSync(markersIn(this.home))) restoreMarkers(this.home);
      const { file, superseded } = this.chooseFile(id);
      // Marked before and unmarked after, so that no crash can hide an unfinished game.
      if (!finished) fs.writeFileSync(this.markerOf(file), '');
      replaceFile(file, text);
      this.file = file;
      this.previous = text;
      if (finished) fs.rmSync(this.markerOf(file), { force: true });
      if (superseded) fs.rmSync(this.markerOf(superseded), { force: true });
    });
  }

  private chooseFile(id: string): { file: string; superseded?: string } {
    if (this.file && this.holdsPrevious(this.file)) return { file: this.file };
    // An id from someone's file can be any text.
    const stem = `game-${id.replace(/[^\w-]/g, '_').slice(0, 48)}`;
    let superseded: string | undefined;
    for (let copy = 1; ; copy++) {
      const file = path.join(gamesIn(this.home), copy === 1 ? `${stem}.txt` : `${stem}-${copy}.txt`);
      if (!fs.existsSync(file)) return { file, superseded };
      if (!this.holdsPrevious(file)) continue;
      if (!this.isReadOnly(file)) return { file, superseded };
      superseded = file;
    }
  }

  private holdsPrevious(file: string): boolean {
    if (this.previous === undefined || !fileExists(file)) return false;
    if (holdsText(file, this.previous)) return true;
    const record = peekGameFile(file);
    return record !== null && writeRecord(record) === this.previous;
  }

  private isReadOnly(file: string): boolean {
    const { readOnlyFile } = this;
    return (
      readOnlyFile !== undefined &&
      fileExists(readOnlyFile) &&
      fs.realpathSync.native(readOnlyFile) === fs.realpathSync.native(file)
    );
  }

  private markerOf(file: string): string {
    return path.join(markersIn(this.home), path.basename(file));
  }
}
