import type { GameRecord } from '../../core/engine/record.js';
import { Progress } from '../../core/training/progress.js';
import type { ProgressEntry, ProgressEvent } from '../../core/training/progress-events.js';
import { ProgressLog } from '../../storage/progress-log.js';
import type { Warnings } from '../base/warnings.js';
import { Watched } from '../base/watched.js';

/** Keeps a player's progress. What cannot or may not be written still counts until the program ends. */
export class ProgressStore extends Watched {
  private readonly log: ProgressLog;
  private readonly unwritten: ProgressEntry[] = [];
  private lastRead: { readonly state: string; readonly progress: Progress } | undefined;

  constructor(
    home: string,
    private readonly warnings: Warnings,
    private readonly mayWrite: boolean,
    private readonly now: () => number,
    readonly loadGame: (id: string) => GameRecord | undefined,
  ) {
    super();
    this.log = new ProgressLog(home);
  }

  /** Read afresh whenever the file has changed, since another window may add to it. */
  read(): Progress {
    const { state } = this.log;
    if (state === this.lastRead?.state) return this.lastRead.progress;
    const progress = new Progress();
    const damage = this.warnings.attempt('Your progress cannot be read', () =>
      this.log.read((entry) => progress.apply(entry), this.loadGame),
    );
    this.warnings.set('damaged progress', damage);
    for (const entry of this.unwritten) progress.apply(entry);
    this.lastRead = { state, progress };
    return progress;
  }

  add(event: ProgressEvent): void {
    this.unwritten.push({ ...event, at: this.now() });
    this.lastRead = undefined;
    this.flush();
    this.changed();
  }

  flush(): void {
    if (!this.mayWrite || this.unwritten.length === 0) return;
    this.warnings.attempt('Your progress was not kept', () => {
      for (; this.unwritten.length > 0; this.unwritten.shift()) this.log.append(this.unwritten[0]);
    });
  }
}
