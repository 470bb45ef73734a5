import { endingOf, type GameRecord } from '../../core/engine/record.js';
import type { OutputFile } from '../../storage/game-files.js';
import { Autosave } from '../../storage/saved-games.js';
import type { App } from '../app.js';
import type { Setup } from './setup.js';

const NOT_SAVED = 'The game was not saved';
const NOT_COPIED = 'The copy was not saved';

/** Saves one game at each change, and counts it at its end. A game with no keeper leaves no trace. */
export class Keeper {
  private readonly autosave: Autosave;

  constructor(
    private readonly app: App,
    { record, source }: Setup,
    readonly copy?: OutputFile,
  ) {
    this.autosave = new Autosave(app.home, record, source);
    if (record.moves.length > 0) this.writeCopy(record);
  }

  get hasSaved(): boolean {
    return this.autosave.file !== undefined;
  }

  keep(record: GameRecord): void {
    const { warnings, scores, now } = this.app;
    const { id } = record;
    if (!id) return;
    const save = (state: GameRecord): void =>
      warnings.attempt(NOT_SAVED, () => this.autosave.write(state, id));
    // A finished file never counts, so the end is saved as played only once its result is in the log.
    // After a failure in between it is played again, under the same id, and counts once.
    if (!this.hasSaved && endingOf(record)) save(beforeEnd(record));
    scores.count(record, id, now());
    save(scores.owes(id) ? beforeEnd(record) : record);
    this.writeCopy(record);
  }

  /** Tries once more to keep what could not be kept. */
  retry(record: GameRecord): void {
    const { warnings, scores } = this.app;
    const hasFailed = scores.owes(record.id) || warnings.has(NOT_SAVED) || warnings.has(NOT_COPIED);
    if (record.id && hasFailed) this.keep(record);
    else scores.flush();
  }

  private writeCopy(record: GameRecord): void {
    const { copy } = this;
    if (copy) this.app.warnings.attempt(NOT_COPIED, () => copy.write(record));
  }
}

function beforeEnd(record: GameRecord): GameRecord {
  if (record.resigned) return { ...record, resigned: undefined };
  return { ...record, moves: record.moves.slice(0, -1), undone: record.moves.slice(-1) };
}
