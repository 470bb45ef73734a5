import { LEVELS, type Level } from '../engine/levels.js';
import { firstGameId } from '../scores/duel.js';
import { clamp } from '../text/numbers.js';
import type { MeasuredGame } from './points-lost.js';
import type { KeptReview, LadderGame, LadderResult } from './progress-events.js';

export const TOP_LEVEL: Level = LEVELS[LEVELS.length - 1];

export interface LevelRecord extends Record<LadderResult, number> {
  /** Won at least once with no hint, undo or head start. */
  unaided: boolean;
  readonly duels: Record<LadderResult, number>;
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

  /** The games that have a number of points given away, oldest first. */
  get measured(): MeasuredGame[] {
    return this.games.flatMap(({ id, level, review }) =>
      review?.pointsLost ? { id, level, lost: review.pointsLost } : [],
    );
  }

  /** Above a level that was beaten, and below one that won twice in a row, unaided. Undefined with no games. */
  get suggestedLevel(): Level | undefined {
    const { games } = this;
    let level = games.at(0)?.level ?? 0;
    games
      .filter(({ unaided }) => unaided)
      .forEach((game, index, unaided) => {
        const before = unaided[index - 1];
        if (game.result !== 'lost') level = Math.max(level, game.level + Number(game.result === 'won'));
        else if (before?.result === 'lost' && before.level === game.level)
          level = Math.min(level, game.level - 1);
      });
    return games.length > 0 ? LEVELS[clamp(level, 1, TOP_LEVEL) - 1] : undefined;
  }

  /** Whether a duel with the top level has been drawn or won, unaided. */
  get hasReachedTop(): boolean {
    return this.games.some((game) => {
      const duel = game.level === TOP_LEVEL ? this.duelEndedBy(game) : undefined;
      return duel?.unaided && duel.result !== 'lost';
    });
  }

  /** Undefined unless the game is a duel's second. */
  duelEndedBy({ id, level, lead, unaided }: LadderGame): Pick<LadderGame, 'result' | 'unaided'> | undefined {
    const first = this.get(firstGameId(id));
    if (first?.level !== level || first.lead === undefined || lead === undefined) return undefined;
    const total = first.lead + lead;
    return { result: total > 0 ? 'won' : total < 0 ? 'lost' : 'drawn', unaided: unaided && first.unaided };
  }

  get(id: string | undefined): CountedGame | undefined {
    return id === undefined ? undefined : this.byId.get(id);
  }

  levelRecord(level: Level, isWanted: (game: LadderGame) => boolean = () => true): LevelRecord {
    const record = { won: 0, drawn: 0, lost: 0, unaided: false, duels: { won: 0, drawn: 0, lost: 0 } };
    for (const game of this.byId.values()) {
      if (game.level !== level || !isWanted(game)) continue;
      const duel = this.duelEndedBy(game);
      if (duel) record.duels[duel.result]++;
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
