// Converts the entries of a progress log of format 4 or earlier. What takes a replay or a save is worked out only when
// it is asked for, since a log may have thousands of entries.

import { peopleIn } from '../core/engine/players.js';
import type { GameRecord } from '../core/engine/record.js';
import { unpacked } from '../core/training/kept-mistake.js';
import { type GameLength, lengthOf } from '../core/training/points-lost.js';
import type { ProgressEntry } from '../core/training/progress-events.js';

export type LoadGame = (id: string) => GameRecord | undefined;

/** For one reading of the log. */
export class OldProgress {
  private readonly ladderGames = new Set<string>();

  constructor(private readonly loadGame: LoadGame) {}

  /** Undefined for an entry that has no effect. */
  convert(entry: ProgressEntry): ProgressEntry | undefined {
    // In formats 1 to 3, which list no moves, a game's first ending stood.
    if (entry.type === 'ladder' && entry.moves === undefined) {
      if (this.ladderGames.has(entry.id)) return undefined;
      this.ladderGames.add(entry.id);
    }
    // There were other ideas, some under the same names.
    if (entry.type === 'clear-mistake') addLazily(entry, 'idea', () => unpacked(entry)?.reason.idea);
    if (entry.type === 'review' && entry.pointsLost)
      for (const key of ['moves', 'isWhole'] as const)
        addLazily(entry.pointsLost, key, () => this.lengthOfGame(entry.game)[key]);
    return entry;
  }

  private lengthOfGame(id: string): GameLength {
    const game = this.loadGame(id);
    return game ? lengthOf(game, peopleIn(game)[0]) : {};
  }
}

function addLazily<Of extends object, Key extends keyof Of>(target: Of, key: Key, find: () => Of[Key]): void {
  let found: [Of[Key]] | undefined;
  const get = (): Of[Key] => {
    found ??= [find()];
    return found[0];
  };
  Object.defineProperty(target, key, { get, enumerable: true });
}
