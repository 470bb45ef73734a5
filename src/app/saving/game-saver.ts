import { endingOf, type GameRecord } from '../../core/engine/record.js';
import type { Autosave } from '../../storage/autosave.js';
import type { OutputFile } from '../../storage/game-files.js';
import type { Warnings } from '../base/warnings.js';
import type { ScoreStore } from '../scores/score-store.js';

const NOT_SAVED = 'The game was not saved';
const NOT_COPIED = 'The copy was not saved';

/** Saves one game at each change, and counts it at its end. A game with no saver leaves no trace. */
export class GameSaver {
  constructor(
    private readonly autosave: Autosave,
    private readonly scores: ScoreStore,
    private readonly warnings: Warnings,
    readonly outputFile?: OutputFile,
  ) {}

  /** Where the game was last saved. */
  get file(): string | undefined {
    return this.autosave.file;
  }

  get hasSaved(): boolean {
    return this.file !== undefined;
  }

  /** After `save`: whether the game had been counted before, so that the ending it has now does not count. */
  isRepeat(record: GameRecord): boolean {
    return this.scores.wasRepeat(record.id);
  }

  isUpToDate(record: GameRecord): boolean {
    return this.autosave.isSaved(record);
  }

  save(record: GameRecord): void {
    const { warnings, scores } = this;
    const { id } = record;
    if (!id) return;
    const write = (state: GameRecord): void =>
      warnings.attempt(NOT_SAVED, () => this.autosave.write(state, id));
    // A finished file never counts, so the end is saved as played only once its result is in the log.
    // After a failure in between it is played again, under the same id, and counts once.
    if (!this.hasSaved && endingOf(record)) write(beforeEnd(record));
    scores.count(record, id);
    write(scores.hasUnwrittenResult(id) ? beforeEnd(record) : record);
    this.writeOutputFile(record);
  }

  /** Tries once more to save what could not be saved. */
  retry(record: GameRecord): void {
    const { warnings, scores } = this;
    const hasFailed =
      scores.hasUnwrittenResult(record.id) || warnings.has(NOT_SAVED) || warnings.has(NOT_COPIED);
    if (record.id && hasFailed) this.save(record);
    else scores.flush();
  }

  writeOutputFile(record: GameRecord): void {
    const { outputFile } = this;
    if (outputFile) this.warnings.attempt(NOT_COPIED, () => outputFile.write(record));
  }
}

function beforeEnd(record: GameRecord): GameRecord {
  if (record.resigned) return { ...record, resigned: undefined };
  return { ...record, moves: record.moves.slice(0, -1), undone: record.moves.slice(-1) };
}
