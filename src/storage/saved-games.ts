import fs from 'node:fs';
import path from 'node:path';
import { endingOf, type GameRecord } from '../notation/record.js';
import { writeRecord } from '../notation/write.js';
import { causeOf, FileError, isMissing, replaceFile, withFile } from './files.js';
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
  return newestFirst(gamesIn(home));
}

/** Newest first, read only as far as they are asked for. One that cannot be read is reported and left alone. */
export function* unfinishedGames(home: string, warn: (problem: string) => void): Generator<GameInFile> {
  for (const marker of newestFirst(markersIn(home))) {
    const file = path.join(gamesIn(home), path.basename(marker.file));
    // A crash can leave a marker with no game, or with a finished one.
    if (!fileExists(file)) continue;
    try {
      const record = readGameFile(file);
      if (!endingOf(record)) yield { file, record };
    } catch (error) {
      warn(`A saved game cannot be opened (${causeOf(error)}): ${file}`);
    }
  }
}

function newestFirst(folder: string): DatedFile[] {
  let names: string[];
  try {
    names = fs.readdirSync(folder);
  } catch (error) {
    if (isMissing(error)) return [];
    throw new FileError(folder, causeOf(error));
  }
  return names
    .filter((name) => name.endsWith('.txt'))
    .map((name) => {
      const file = folder + path.sep + name;
      return { file, savedAt: timeOf(file) };
    })
    .sort((a, b) => b.savedAt - a.savedAt || (a.file < b.file ? 1 : -1));
}

/** A file that cannot be looked at goes last, and is reported if someone opens it. */
function timeOf(file: string): number {
  try {
    return fs.statSync(file).mtimeMs;
  } catch {
    return 0;
  }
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
      fs.mkdirSync(markersIn(this.home), { recursive: true });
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
