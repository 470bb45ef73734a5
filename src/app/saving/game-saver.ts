import fs from 'node:fs';
import { leadsTo } from '../../core/engine/line-of-play.js';
import { endingOf, type GameRecord } from '../../core/engine/record.js';
import { Autosave, watchSave } from '../../storage/autosave.js';
import { fileExists, type OutputFile } from '../../storage/game-files.js';
import type { LocalFacts } from '../../storage/save-text.js';
import type { Save, SavedGames } from '../../storage/saved-games.js';
import type { Warnings } from '../base/warnings.js';
import type { ScoreStore } from '../scores/score-store.js';
import type { GameSetup } from '../setup/setup.js';

const NOT_SAVED = 'The game was not saved';
const NOT_COPIED = 'The copy was not saved';

export interface SavingStores {
  readonly saves: SavedGames;
  readonly scores: ScoreStore;
  readonly warnings: Warnings;
  readonly now: () => number;
}

/** Saves one game at each change, and keeps its result in step. A game with no saver leaves no trace. */
export class GameSaver {
  private autosave: Autosave | undefined;

  constructor(
    private readonly stores: SavingStores,
    opened: GameSetup,
    readonly outputFile?: OutputFile,
  ) {
    const { record, save, sourceFile } = opened;
    // The save is kept, and a new file written, if it has moves that this game lacks or was named to be opened.
    const keepsLast = save && (!leadsTo(save.record, record) || isSameFile(sourceFile, save.file));
    if (record.id || save) this.autosave = new Autosave(stores.saves, record.id, save, keepsLast);
  }

  /** The game's current save, once it has one. */
  get last(): Save | undefined {
    return this.autosave?.last;
  }

  get hasChangedElsewhere(): boolean {
    return this.autosave?.hasChangedElsewhere === true;
  }

  saveMadeElsewhere(): Save | undefined {
    return this.stores.warnings.attempt(NOT_LISTED, () => this.autosave?.saveMadeElsewhere());
  }

  /** Returns the function that stops it. */
  watch(onChangeElsewhere: () => void): () => void {
    return watchSave(this.stores.saves.home, () => this.hasChangedElsewhere, onChangeElsewhere);
  }

  save(record: GameRecord, facts: LocalFacts): void {
    const { scores, saves, now } = this.stores;
    const { id } = record;
    if (!id) return;
    // A save that had no id goes on in its file. A game that has become another leaves its file behind.
    if (this.autosave?.id !== id)
      this.autosave = new Autosave(saves, id, this.last?.record.id ? undefined : this.last);
    if (endingOf(record)) {
      // A finished save that is opened later changes no score, so the end is saved only once it has been counted.
      // After a failure in between it is played again, and counts once.
      if (!this.last) this.write(beforeEnd(record), facts, now());
      this.settleResult(record, facts);
      this.write(scores.isUnwritten(id) ? beforeEnd(record) : record, facts, now());
    } else {
      this.write(record, facts, now());
      this.settleResult(record, facts);
    }
    this.writeOutputFile(record);
  }

  /** For a game that was finished and left: its points move to these names. */
  correctNames(record: GameRecord, facts: LocalFacts): void {
    if (!record.id || !endingOf(record)) return;
    const { scores } = this.stores;
    // An old save may have another ending than the one that counted. A mere copy has no say in the ending.
    if (this.last) {
      scores.correctResult(record.id, record);
      this.write(record, facts);
    } else scores.correctNames(record.id, record);
    this.writeOutputFile(record);
  }

  /** Counts the game if it is over, and otherwise withdraws any result that it had. */
  settleResult(record: GameRecord, { playedHere, sharing }: LocalFacts): void {
    const { scores } = this.stores;
    if (!record.id || !playedHere || record.counts === false) return;
    if (endingOf(record)) scores.count(record.id, record, sharing !== undefined);
    else scores.withdraw(record.id);
  }

  hasFailed({ id }: GameRecord): boolean {
    const { warnings, scores } = this.stores;
    return scores.isUnwritten(id) || warnings.has(NOT_SAVED) || warnings.has(NOT_COPIED);
  }

  writeOutputFile(record: GameRecord): void {
    const { outputFile } = this;
    if (outputFile) this.stores.warnings.attempt(NOT_COPIED, () => outputFile.write(record));
  }

  private write(record: GameRecord, facts: LocalFacts, savedAt?: number): void {
    this.stores.warnings.attempt(NOT_SAVED, () => this.autosave?.write(record, facts, savedAt));
  }
}

export const NOT_LISTED = 'The saved games cannot be listed';

function beforeEnd(record: GameRecord): GameRecord {
  if (record.resigned) return { ...record, resigned: undefined };
  return { ...record, moves: record.moves.slice(0, -1), undone: record.moves.slice(-1) };
}

function isSameFile(file: string | undefined, other: string): boolean {
  return (
    file !== undefined && fileExists(file) && fs.realpathSync.native(file) === fs.realpathSync.native(other)
  );
}
