import path from 'node:path';
import type { Names } from '../core/scores/names.js';
import { hasValidNames, isProgressEntry, type ProgressEntry } from '../core/training/progress-events.js';
import { EventLog } from './event-log.js';
import { type LoadGame, OldProgress } from './old-progress.js';

const FORMAT = 5;

/** Format 3 kept a game's remembered names here, and not in its save. */
type AssumedNames = Names & { readonly type: 'assumed'; readonly at: number; readonly game: string };

/** A player's progress, as a log of what they did. Entries of earlier formats are converted as they are read. */
export class ProgressLog {
  private readonly log: EventLog<ProgressEntry | AssumedNames>;

  constructor(home: string) {
    this.log = new EventLog(path.join(home, 'progress.jsonl'), {
      name: 'progress file',
      format: FORMAT,
      isEntry: (value) => isAssumedNames(value) || isProgressEntry(value),
    });
  }

  /** A text that changes whenever the log does. */
  get state(): string {
    return this.log.state;
  }

  /** Gives `take` each entry in order. Returns a warning if some cannot be read. */
  read(take: (entry: ProgressEntry) => void, loadGame: LoadGame): string | undefined {
    const old = new OldProgress(loadGame);
    return this.log.read((stored) => {
      if (stored.type === 'assumed') return;
      const entry = 'format' in stored && stored.format === FORMAT ? stored : old.convert(stored);
      if (entry) take(entry);
    });
  }

  /** By the game's id. */
  assumedNames(): Map<string, Names> {
    const names = new Map<string, Names>();
    this.log.read(
      (entry) => entry.type === 'assumed' && names.set(entry.game, { blue: entry.blue, red: entry.red }),
    );
    return names;
  }

  append(entry: ProgressEntry): void {
    this.log.append(entry);
  }
}

function isAssumedNames(entry: { readonly type?: unknown; readonly game?: unknown }): entry is AssumedNames {
  return entry.type === 'assumed' && typeof entry.game === 'string' && hasValidNames(entry);
}
