import type { PointsGivenAway } from '../computer/review/summary.js';
import type { Level } from '../engine/levels.js';
import type { KeptReview, LadderGame, LadderResult } from './progress-events.js';

export interface LevelRecord extends Record<LadderResult, number> {
  /** Won at least once with no hint, undo or head start. */
  unaided: boolean;
}

export interface CountedGame extends LadderGame {
  /** When it ended. */
  readonly at: number;
  /** Undefined until the game has been reviewed. */
  readonly review?: KeptReview;
}

/** The finished games against the computer, each with the ending that it has now. */
export class LadderHistory {
  private readonly byId = new Map<string, CountedGame>();

  /** In the order that they ended. */
  get games(): CountedGame[] {
    return [...this.byId.values()];
  }

  /** Of the games that have such a number, oldest first. */
  get pointsLost(): PointsGivenAway[] {
    return this.games.flatMap(({ review }) => review?.pointsLost ?? []);
  }

  get(id: string | undefined): CountedGame | undefined {
    return id === undefined ? undefined : this.byId.get(id);
  }

  levelRecord(level: Level, isWanted: (game: LadderGame) => boolean = () => true): LevelRecord {
    const record = { won: 0, drawn: 0, lost: 0, unaided: false };
    for (const game of this.byId.values()) {
      if (game.level !== level || !isWanted(game)) continue;
      record[game.result]++;
      record.unaided ||= game.result === 'won' && game.unaided === true;
    }
    return record;
  }

  note(game: CountedGame): void {
    this.byId.set(game.id, game);
  }

  noteReview(review: KeptReview): void {
    const game = this.get(review.game);
    if (game) this.note({ ...game, review });
  }

  withdraw(id: string): void {
    this.byId.delete(id);
  }
}
