import fs from 'node:fs';
import path from 'node:path';
import type { GameRecord } from '../core/engine/record.js';
import { withFile } from './files.js';
import { readText } from './game-files.js';
import { freeFileFor, gamesIn } from './save-files.js';
import type { LocalFacts } from './save-text.js';
import type { Save, SavedGames } from './saved-games.js';
import { watchFile } from './watch.js';

/** One open game's place in the data folder. It notices when another window saves the same game. */
export class Autosave {
  /** Where another window would put a second file of the game, as of the `last` save. */
  private nextFile: string;

  /** With `keepsLast`, the first write leaves the last save's file as it is, and takes a new one. */
  constructor(
    private readonly saves: SavedGames,
    readonly id: string | undefined,
    public last: Save | undefined,
    private keepsLast: boolean = false,
  ) {
    this.nextFile = this.freeFile();
  }

  get hasChangedElsewhere(): boolean {
    const { last, nextFile } = this;
    return (last !== undefined && !isIntact(last)) || fs.existsSync(nextFile);
  }

  /** The save that another window has made since this one last looked, if it has. */
  saveMadeElsewhere(): Save | undefined {
    if (!this.hasChangedElsewhere) return undefined;
    const { last } = this;
    const current = this.id ? this.saves.current(this.id) : undefined;
    if (!current || current.text === last?.text || current.order < (last?.order ?? 0)) return undefined;
    this.follow(current);
    return current;
  }

  /** Without `savedAt`, the game keeps its place among the others. Throws a `FileError` if it cannot. */
  write(record: GameRecord, facts: LocalFacts, savedAt?: number): void {
    const { saves, last } = this;
    withFile(saves.home, () => {
      const index = saves.index();
      // A file that has been damaged meanwhile is left as it is.
      const file = last && !this.keepsLast && isIntact(last) ? last.file : this.freeFile();
      const date =
        savedAt === undefined && last
          ? { savedAt: last.savedAt, order: last.order + Number(file !== last.file) }
          : {
              savedAt: savedAt ?? 0,
              order: Math.max(savedAt ?? 0, (index.at(0)?.order ?? 0) + 1, (last?.order ?? 0) + 1),
            };
      this.follow(saves.write(file, record, { ...date, ...facts }, last, index));
      this.keepsLast = false;
    });
  }

  private follow(save: Save): void {
    this.last = save;
    this.nextFile = this.freeFile();
  }

  private freeFile(): string {
    return freeFileFor(this.saves.home, this.id ?? 'unnamed');
  }
}

/** Calls `onChange` whenever something happens among the saved games and `hasChanged`. Returns the function that stops it. */
export function watchSave(home: string, hasChanged: () => boolean, onChange: () => void): () => void {
  let changes = 0;
  const stateNow = (): string => String(hasChanged() ? ++changes : changes);
  return watchFile(path.join(gamesIn(home), 'any'), onChange, stateNow);
}

function isIntact({ file, text }: Save): boolean {
  try {
    return readText(file) === text;
  } catch {
    return false;
  }
}
