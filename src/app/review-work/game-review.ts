import { isComplete, type MoveReview, type Review } from '../../core/computer/review/move-review.js';
import type { GameRecord } from '../../core/engine/record.js';
import type { Thinker } from '../background/thinker.js';
import type { Work } from '../base/controller.js';
import type { Cancel } from '../base/front-end.js';
import { Watched } from '../base/watched.js';
import type { ProgressStore } from '../progress/progress-store.js';
import { keepReview } from './keep-review.js';

/** A game's review as it comes in. It outlasts the screen that shows it, so that it is worked out once. */
export class GameReview extends Watched {
  /** It has gaps until every move has been reviewed. */
  moves: Review = [];

  constructor(
    readonly record: GameRecord,
    private readonly onFound: (moves: Review) => void,
  ) {
    super();
  }

  get isComplete(): boolean {
    return isComplete(this.record, this.moves);
  }

  /** What is still to be done, if anything is. */
  workFor(thinker: Thinker): Work | undefined {
    const start = (): Cancel =>
      thinker.ask('review', { game: this.record, known: this.moves }, (found) => this.add(found));
    return this.isComplete ? undefined : { subject: this, start };
  }

  add(found: readonly MoveReview[]): void {
    const moves = [...this.moves];
    for (const each of found) moves[each.index] = each;
    this.moves = moves;
    this.onFound(moves);
    this.changed();
  }
}

/** Remembers the last review, since a game's screen and its review's screen both work on it. */
export class Reviews {
  private last: GameReview | undefined;

  constructor(private readonly progress: ProgressStore) {}

  of(record: GameRecord): GameReview {
    if (this.last?.record.moves !== record.moves || this.last.record.resigned !== record.resigned)
      this.last = new GameReview(record, (moves) => keepReview(this.progress, record, moves));
    return this.last;
  }
}
