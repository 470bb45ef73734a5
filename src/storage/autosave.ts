import fs from 'node:fs';
import path from 'node:path';
import { endingOf, type GameRecord } from '../core/engine/record.js';
import { writeRecord } from '../core/notation/write.js';
import { replaceFile, withFile } from './files.js';
import { fileExists, holdsText, peekGameFile, textToSave } from './game-files.js';
import { gamesIn, markersIn, restoreMarkers, type Source, saveFileOf } from './saved-games.js';

/**
 * One game's file in the data folder. It replaces only the state that this game came from: if the file has
 * gone another way meanwhile, in a second window or from an older copy, the game takes a new file.
 */
export class Autosave {
  /** Where the game was last saved. */
  file: string | undefined;
  /** The text that a file must hold for this game to replace it. */
  private previous: string | undefined;
  private readonly readOnlyFile: string | undefined;

  /** A file that the game was opened from, but not resumed from, is never written. */
  constructor(
    private readonly home: string,
    start: GameRecord,
    source?: Source,
  ) {
    // With no `previous`, a finished game that is played on takes a new file, and the old one keeps its ending.
    const stored = source && (source.savedRecord ?? (endingOf(start) ? undefined : start));
    this.previous = stored && writeRecord(stored);
    if (source?.resumed) this.file = source.file;
    else this.readOnlyFile = source?.file;
  }

  /** Whether the game has been saved just as it is. */
  isSaved(record: GameRecord): boolean {
    return this.file !== undefined && this.previous === writeRecord(record);
  }

  write(record: GameRecord, id: string): void {
    const finished = endingOf(record) !== null;
    withFile(this.home, () => {
      const text = textToSave(record);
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
    let superseded: string | undefined;
    for (let number = 1; ; number++) {
      const file = saveFileOf(this.home, id, number);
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
