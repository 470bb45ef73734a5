import fs from 'node:fs';
import { leadsTo } from '../../core/engine/line-of-play.js';
import { endingOf, type GameRecord } from '../../core/engine/record.js';
import { Autosave } from '../../storage/autosave.js';
import { fileExists, type OutputFile } from '../../storage/game-files.js';
import type { Save, SavedGames } from '../../storage/saved-games.js';
import type { Warnings } from '../base/warnings.js';
import type { ScoreStore } from '../scores/score-store.js';
import type { GameSetup } from '../setup/setup.js';

const NOT_SAVED = 'The game was not saved';
const NOT_COPIED = 'The copy was not saved';
export const NOT_LISTED = 'The saved games cannot be listed';

export interface SavingStores {
  readonly saves: SavedGames;
  readonly scores: ScoreStore;
  readonly warnings: Warnings;
  readonly now: () => number;
}

/** Writes one game to the data folder, and to its `--save` file. A game with no saver leaves no trace. */
export class GameSaver {
  private autosave: Autosave | undefined;

  constructor(
    private readonly stores: SavingStores,
    opened: GameSetup,
    readonly outputFile?: OutputFile,
  ) {
    const { record, save, sourceFile } = opened;
    // A save keeps its moves if this game lacks some of them, or if `--board` named its file.
    const keepsMoves = save && (!leadsTo(save.record, record) || isSameFile(sourceFile, save.file));
    if (record.id || save) this.autosave = new Autosave(stores.saves, record.id, save, keepsMoves);
  }

  /** The game's current save, once it has one. */
  get last(): Save | undefined {
    return this.autosave?.last;
  }

  saveMadeElsewhere(): Save | undefined {
    return this.stores.warnings.attempt(NOT_LISTED, () => this.autosave?.saveMadeElsewhere());
  }

  /** `recordResult` is called before or after the writing, whichever lets no failure in between lose a result. */
  save(game: GameSetup, recordResult: () => void = () => {}): void {
    const { scores, saves, now } = this.stores;
    const { record, isResultFinal } = game;
    const { id } = record;
    if (!id) return;
    // A new id takes a new file, unless the save had no id at all.
    if (this.autosave?.id !== id)
      this.autosave = new Autosave(saves, id, this.last?.record.id ? undefined : this.last);
    if (isResultFinal) {
      recordResult();
      if (this.last) this.write(record, game);
    } else if (endingOf(record)) {
      // Opening a finished save records nothing, so the ending is saved only once its result is in the log.
      if (!this.last) this.write(beforeEnd(record), game, now());
      recordResult();
      this.write(scores.isUnwritten(id) ? beforeEnd(record) : record, game, now());
    } else {
      this.write(record, game, now());
      recordResult();
    }
    this.writeOutputFile(record);
  }

  /** Whether a write has failed, or the save has been deleted or damaged since. */
  needsSavingAgain({ id }: GameRecord): boolean {
    const { warnings, scores } = this.stores;
    const hasFailed = scores.isUnwritten(id) || warnings.has(NOT_SAVED) || warnings.has(NOT_COPIED);
    return (hasFailed || this.autosave?.isLastSaveGone === true) && !this.saveMadeElsewhere();
  }

  writeOutputFile(record: GameRecord): void {
    const { outputFile } = this;
    if (outputFile) this.stores.warnings.attempt(NOT_COPIED, () => outputFile.write(record));
  }

  private write(record: GameRecord, facts: GameSetup, savedAt?: number): void {
    this.stores.warnings.attempt(NOT_SAVED, () => this.autosave?.write(record, facts, savedAt));
  }
}

function beforeEnd(record: GameRecord): GameRecord {
  if (record.resigned) return { ...record, resigned: undefined };
  return { ...record, moves: record.moves.slice(0, -1), undone: record.moves.slice(-1) };
}

function isSameFile(file: string | undefined, other: string): boolean {
  return (
    file !== undefined && fileExists(file) && fs.realpathSync.native(file) === fs.realpathSync.native(other)
  );
}
