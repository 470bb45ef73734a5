import fs from 'node:fs';
import path from 'node:path';
import { InputError } from '../core/engine/error.js';
import type { Edit, Entry, GameEntry } from '../core/scores/entries.js';
import { Ledger } from '../core/scores/ledger.js';
import { EventLog } from './event-log.js';
import { sharedGamesIn } from './old-saves.js';
import { isStoredEntry, type OldResult, OldResults } from './old-scores.js';

const WATCH_MS = 500;

export interface Scores {
  readonly ledger: Ledger;
  /** Set if part of the file could not be read. */
  readonly warning?: string;
}

/** The scores, as a log of results and edits. */
export class ScoreLog {
  readonly file: string;
  private readonly log: EventLog<Entry | OldResult>;

  constructor(private readonly home: string) {
    this.file = path.join(home, 'scores.jsonl');
    this.log = new EventLog(this.file, { name: 'score file', format: 2, isEntry: isStoredEntry });
  }

  /** A text that changes whenever the scores do. */
  get state(): string {
    return this.log.state;
  }

  /** `beforeEach` sees each entry with the ledger as it stood before it. */
  read(beforeEach?: (entry: Entry, ledger: Ledger) => void): Scores {
    const ledger = new Ledger();
    const oldResults = new OldResults(ledger, sharedGamesIn(this.home));
    const warning = this.log.read((stored) => {
      const entry = stored.type === 'game' ? oldResults.convert(stored) : stored;
      beforeEach?.(entry, ledger);
      ledger.apply(entry);
    });
    return { ledger, warning };
  }

  add(entry: GameEntry): void {
    this.log.append(entry);
  }

  /** Makes the edit, or throws the objection to it. */
  edit(edit: Edit, at: number): Scores {
    let objection = this.read().ledger.objectionToNew(edit);
    if (objection) throw new InputError(objection);
    const ticket = Math.random().toString(36).slice(2, 10);
    this.log.append({ ...edit, at, ticket });
    // Another program may have got in between the check and the append; the log's order decides.
    const scores = this.read((entry, ledger) => {
      if ('ticket' in entry && entry.ticket === ticket) objection = ledger.objection(entry);
    });
    if (objection) throw new InputError(objection);
    return scores;
  }

  /** Calls `onChange` when any program changes the scores. Returns the function that stops it. */
  watch(onChange: () => void): () => void {
    // Node also reports a file that is missing from the start.
    const listener: fs.StatsListener = (now, before) => now.mtimeMs !== before.mtimeMs && onChange();
    fs.watchFile(this.file, { interval: WATCH_MS, persistent: false }, listener);
    return () => fs.unwatchFile(this.file, listener);
  }
}
