import { Progress } from '../../core/training/progress.js';
import type { ProgressEntry, ProgressEvent } from '../../core/training/progress-events.js';
import type { EventLog } from '../../storage/event-log.js';
import { progressLog } from '../../storage/progress-log.js';
import type { Warnings } from '../warnings.js';

/** Keeps a player's progress. What cannot or may not be written still counts until the program ends. */
export class ProgressStore {
  private readonly log: EventLog<ProgressEntry>;
  private readonly unwritten: ProgressEntry[] = [];

  constructor(
    home: string,
    private readonly warnings: Warnings,
    private readonly mayWrite: boolean,
    private readonly now: () => number,
  ) {
    this.log = progressLog(home);
  }

  /** Read afresh each time, since another window may have added to it. */
  read(): Progress {
    const progress = new Progress();
    const damage = this.warnings.attempt('Your progress cannot be read', () =>
      this.log.read((entry) => progress.apply(entry)),
    );
    this.warnings.set('damaged progress', damage);
    for (const entry of this.unwritten) progress.apply(entry);
    return progress;
  }

  note(deed: ProgressEvent): void {
    this.unwritten.push({ ...deed, at: this.now() });
    this.flush();
  }

  flush(): void {
    if (!this.mayWrite || this.unwritten.length === 0) return;
    this.warnings.attempt('Your progress was not kept', () => {
      for (; this.unwritten.length > 0; this.unwritten.shift()) this.log.append(this.unwritten[0]);
    });
  }
}
