import { reviewGame } from '../../core/computer/review/review-game.js';
import { playedOn } from '../../core/engine/game.js';
import { type GameRecord, positionAfter, withMoves } from '../../core/engine/record.js';
import { localDate } from '../../core/text/dates.js';
import { gameBefore, type UncheckedMistake } from '../../core/training/kept-mistake.js';
import { RECENT_GAMES } from '../../core/training/points-lost.js';
import type { Work } from '../base/controller.js';
import type { Cancel, FrontEnd } from '../base/front-end.js';
import { Watched } from '../base/watched.js';
import type { ProgressStore } from '../progress/progress-store.js';
import { GameReview, type Reviews } from './game-review.js';
import { awaitsReview, checkMistake, keepReview } from './keep-review.js';

/** In a game, work begins only after this long, so that it costs nothing to a start or to quick moves. */
const IDLE_MS = 1000;

/** A game to review, or a mistake of an earlier format to check. */
interface Task {
  /** The game with its ending, or the mistake's code. */
  readonly key: string;
  /** When the game ended. An unchecked mistake has 0, since it is old in any case. */
  readonly at: number;
  /** Undefined if the save is gone or has no moves, or the entry is damaged. */
  begin(): GameReview | undefined;
}

/** The reviews that the player's progress still lacks. They are done when nothing else is, or when they are needed. */
export class ReviewBacklog extends Watched {
  /** By key, so that a review that is interrupted goes on where it was. Undefined for a task that cannot be done. */
  private readonly begun = new Map<string, GameReview | undefined>();

  constructor(
    private readonly progress: ProgressStore,
    private readonly reviews: Reviews,
  ) {
    super();
    progress.watch(() => this.changed());
  }

  get count(): number {
    return this.tasks().length;
  }

  hasWorkFromBefore(date: string): boolean {
    return this.tasks().some(({ at }) => localDate(new Date(at)) < date);
  }

  /** Begins after a pause of that many milliseconds. */
  work({ idle }: FrontEnd, pause: number = 0): Work | undefined {
    const [task] = idle ? this.tasks() : [];
    if (!idle || !task) return undefined;
    const start = (): Cancel => {
      let stopReview: Cancel | undefined;
      const stopPause = idle.after(pause, () => {
        stopReview = this.reviewFor(task)?.workFor(idle.thinker)?.start();
      });
      return () => (stopReview ?? stopPause)();
    };
    return { subject: task.key, start };
  }

  /** For the screen of a game in which the computer has nothing to think about. That game's own review comes first. */
  workDuring(record: GameRecord, frontEnd: FrontEnd): Work | undefined {
    const { idle } = frontEnd;
    const isWanted = idle && awaitsReview(this.progress.read(), record);
    return (isWanted && this.reviews.of(record).workFor(idle.thinker)) || this.work(frontEnd, IDLE_MS);
  }

  /** Works on this thread until there is `enough`, through ten reviews at most. `tell` gets the number still to do. */
  catchUp(tell: (count: number) => void, enough: () => boolean = () => false): void {
    const tasks = this.tasks().slice(0, RECENT_GAMES);
    const isDone = ({ key }: Task): boolean => !this.tasks().some((each) => each.key === key);
    for (const [index, task] of tasks.entries()) {
      if (enough()) return;
      const review = this.reviewFor(task);
      if (!review || isDone(task)) continue;
      tell(tasks.length - index);
      for (const found of reviewGame(review.record, { known: review.moves })) {
        review.add([found]);
        if (isDone(task)) break;
      }
    }
  }

  private tasks(): Task[] {
    const { ladder, mistakes } = this.progress.read();
    const games = ladder.games.slice(-RECENT_GAMES).filter(({ review }) => !review);
    return [
      ...games.map(({ id, moves, result, unaided, at }) => ({
        key: [id, moves, result, unaided].join(),
        at,
        begin: () => this.reviewOfGame(id),
      })),
      ...mistakes.unchecked.map((each) => ({
        key: each.code,
        at: 0,
        begin: () => this.reviewOfMistake(each),
      })),
    ].filter(({ key }) => !this.begun.has(key) || this.begun.get(key));
  }

  private reviewFor({ key, begin }: Task): GameReview | undefined {
    const earlier = this.begun.get(key);
    const review = earlier && !earlier.isComplete ? earlier : begin();
    this.begun.set(key, review);
    if (!review) this.changed();
    return review;
  }

  private reviewOfGame(id: string): GameReview | undefined {
    const record = this.progress.loadGame(id);
    if (!record?.moves.length || !awaitsReview(this.progress.read(), record)) return undefined;
    return new GameReview(record, (moves) => keepReview(this.progress, record, moves));
  }

  /** A review begins at the last move, so the mistake's is the first to come. */
  private reviewOfMistake(mistake: UncheckedMistake): GameReview | undefined {
    const before = gameBefore(mistake.code);
    const [move] = before ? playedOn(positionAfter(before), mistake.worse) : [];
    if (!before || !move) return undefined;
    return new GameReview(withMoves(before, [...before.moves, move]), (moves) =>
      checkMistake(this.progress, mistake, moves[before.moves.length]),
    );
  }
}
