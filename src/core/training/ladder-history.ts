import type { Level } from '../engine/levels.js';
import type { LadderGame, LadderResult } from './progress-events.js';

export interface LevelRecord extends Record<LadderResult, number> {
  /** Won at least once with no hint, undo or head start. */
  unaided: boolean;
}

/** The finished games against the computer, each with the ending that it has now. */
export class LadderHistory {
  /** By id, in the order that they ended. */
  private readonly games = new Map<string, LadderGame>();

  get(id: string): LadderGame | undefined {
    return this.games.get(id);
  }

  levelRecord(level: Level): LevelRecord {
    const record = { won: 0, drawn: 0, lost: 0, unaided: false };
    for (const game of this.games.values()) {
      if (game.level !== level) continue;
      record[game.result]++;
      record.unaided ||= game.result === 'won' && game.unaided === true;
    }
    return record;
  }

  note(game: LadderGame): void {
    this.games.set(game.id, game);
  }

  withdraw(id: string): void {
    this.games.delete(id);
  }
}
