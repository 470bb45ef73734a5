import fs from 'node:fs';
import { haveSameSteps } from '../core/engine/line-of-play.js';
import type { GameRecord } from '../core/engine/record.js';
import { ifPossible, withFile } from './files.js';
import { readText } from './game-files.js';
import { freeFileFor } from './save-files.js';
import { type LocalFacts, localFactsOf } from './save-text.js';
import type { Save, SavedGames } from './saved-games.js';

/** One open game's place in the data folder. It can tell whether another window has saved the same game. */
export class Autosave {
  /** Where another window would put a second file of the game, as of the `last` save. */
  private nextFile: string;

  /** With `keepsLastMoves`, other moves than those of the last save go to a new file. */
  constructor(
    private readonly saves: SavedGames,
    readonly id: string | undefined,
    public last: Save | undefined,
    private keepsLastMoves: boolean = false,
  ) {
    this.nextFile = this.freeFile();
  }

  /** Whether the last save's file has been changed or deleted. */
  get isLastSaveGone(): boolean {
    const { last } = this;
    return last !== undefined && ifPossible(() => readText(last.file)) !== last.text;
  }

  /** A later save of the game that another window has made, if there is one. */
  saveMadeElsewhere(): Save | undefined {
    const { id, last } = this;
    const current = id && (this.isLastSaveGone || fs.existsSync(this.nextFile)) && this.saves.current(id);
    return current && current.text !== last?.text && current.order >= (last?.order ?? 0)
      ? current
      : undefined;
  }

  /** Without `savedAt`, the game keeps its place among the others. Throws a `FileError` if it cannot. */
  write(record: GameRecord, facts: LocalFacts, savedAt?: number): void {
    const { saves, last } = this;
    withFile(saves.home, () => {
      const index = saves.index();
      // A file that has been damaged meanwhile is left as it is.
      const replacesLast =
        last && !this.isLastSaveGone && (!this.keepsLastMoves || haveSameSteps(last.record, record));
      const file = replacesLast ? last.file : this.freeFile();
      const date =
        savedAt === undefined && last
          ? { savedAt: last.savedAt, order: last.order + Number(file !== last.file) }
          : {
              savedAt: savedAt ?? 0,
              order: Math.max(savedAt ?? 0, (index.at(0)?.order ?? 0) + 1, (last?.order ?? 0) + 1),
            };
      const header = { ...date, ...localFactsOf(facts), playedOutFrom: record.playedOutFrom };
      this.last = saves.write(file, record, header, last, index);
      this.nextFile = this.freeFile();
      if (!replacesLast) this.keepsLastMoves = false;
    });
  }

  private freeFile(): string {
    return freeFileFor(this.saves.home, this.id ?? 'unnamed');
  }
}
