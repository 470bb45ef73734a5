import path from 'node:path';
import { peopleIn } from '../core/engine/players.js';
import type { GameRecord } from '../core/engine/record.js';
import type { Names } from '../core/scores/names.js';
import { type GameLength, lengthOf } from '../core/training/points-lost.js';
import {
  hasValidNames,
  isProgressEntry,
  type KeptReview,
  type ProgressEntry,
} from '../core/training/progress-events.js';
import { EventLog } from './event-log.js';

/** Format 3 kept a game's remembered names here, and not in its save. */
type AssumedNames = Names & { readonly type: 'assumed'; readonly at: number; readonly game: string };

/** A player's progress, as a log of what they did. Entries of earlier formats are converted as they are read. */
export class ProgressLog {
  private readonly log: EventLog<ProgressEntry | AssumedNames>;

  private readonly lengths = new Map<string, GameLength>();

  constructor(home: string) {
    this.log = new EventLog(path.join(home, 'progress.jsonl'), {
      name: 'progress file',
      format: 5,
      isEntry: (value) => isAssumedNames(value) || isProgressEntry(value),
    });
  }

  /** A text that changes whenever the log does. */
  get state(): string {
    return this.log.state;
  }

  /** Gives `take` each entry in order. Returns a warning if some cannot be read.  */
  read(
    take: (entry: ProgressEntry) => void,
    loadGame: (id: string) => GameRecord | undefined,
  ): string | undefined {
    const lengthOfGame = (id: string): GameLength => {
      if (!this.lengths.has(id)) {
        const game = loadGame(id);
        this.lengths.set(id, game ? lengthOf(game, peopleIn(game)[0]) : {});
      }
      return this.lengths.get(id) ?? {};
    };
    const ladderGames = new Set<string>();
    return this.log.read((entry) => {
      if (entry.type === 'assumed') return;
      if (entry.type === 'ladder') {
        // In formats 1 to 3, which list no moves, a game's first ending stood.
        if (entry.moves === undefined && ladderGames.has(entry.id)) return;
        ladderGames.add(entry.id);
      }
      take(entry.type === 'review' ? withLength(entry, lengthOfGame) : entry);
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

/** Format 4 has only a game's points. Its save is opened when the rest is asked for, since there may be thousands. */
function withLength(
  entry: ProgressEntry & KeptReview,
  lengthOfGame: (id: string) => GameLength,
): ProgressEntry {
  const { game, pointsLost } = entry;
  if (!pointsLost || pointsLost.moves !== undefined) return entry;
  const converted = {
    ...pointsLost,
    get moves() {
      return lengthOfGame(game).moves;
    },
    get isWhole() {
      return lengthOfGame(game).isWhole;
    },
  };
  return Object.assign(entry, { pointsLost: converted });
}

function isAssumedNames(entry: { readonly type?: unknown; readonly game?: unknown }): entry is AssumedNames {
  return entry.type === 'assumed' && typeof entry.game === 'string' && hasValidNames(entry);
}
