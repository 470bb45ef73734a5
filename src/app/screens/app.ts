import { localDate } from '../../core/text/dates.js';
import { dataFolder } from '../../storage/data-folder.js';
import { Warnings } from '../base/warnings.js';
import { BoardEditor } from '../editor/board-editor.js';
import type { EditTarget } from '../editor/edit-target.js';
import { KnownPlayers } from '../players/known-players.js';
import { ProgressStore } from '../progress/progress-store.js';
import { Reviews } from '../review-work/game-review.js';
import { ReviewBacklog } from '../review-work/review-backlog.js';
import { GameStore } from '../saving/game-store.js';
import { Recorder } from '../saving/recorder.js';
import { ScoreStore } from '../scores/score-store.js';
import { Series } from '../series/series.js';
import type { Course } from '../training/courses.js';
import { Training } from '../training/training.js';

/** One run of the program: what it stores, its clock, and what is open in it. */
export class App {
  readonly warnings = new Warnings();
  readonly scores: ScoreStore;
  readonly progress: ProgressStore;
  readonly games: GameStore;
  readonly series: Series;
  readonly knownPlayers: KnownPlayers;
  readonly reviews: Reviews;
  readonly backlog: ReviewBacklog;
  private lastEditor: BoardEditor | undefined;
  private lastTraining: Training | undefined;
  private lastDaily: Course | undefined;

  /** In `practice` nothing is written. */
  constructor(
    readonly home: string = dataFolder(),
    readonly practice: boolean = false,
    readonly now: () => number = Date.now,
  ) {
    const { warnings } = this;
    this.scores = new ScoreStore(home, warnings, now);
    this.progress = new ProgressStore(home, warnings, !practice, now, (id) => this.games.load(id)?.record);
    const recorder = new Recorder(this.scores, this.progress, practice, now);
    this.games = new GameStore(home, warnings, this.scores, recorder, !practice, now);
    this.knownPlayers = new KnownPlayers(this.scores, this.progress);
    this.series = new Series(this.games, this.progress, this.knownPlayers);
    this.reviews = new Reviews(this.progress);
    this.backlog = new ReviewBacklog(this.progress, this.reviews);
  }

  get today(): string {
    return localDate(new Date(this.now()));
  }

  /** The editor last opened. */
  get editor(): BoardEditor | undefined {
    return this.lastEditor;
  }

  /** The daily puzzle last opened. */
  get daily(): Course | undefined {
    return this.lastDaily;
  }

  /** Opens a board in the editor. Throws a `FileError` for a file that cannot be read. */
  edit(target: EditTarget): BoardEditor {
    this.lastEditor = new BoardEditor(this.home, this.warnings, target, !this.practice);
    return this.lastEditor;
  }

  /** Opens a course, at that number or where the player has got to. Throws an `InputError` if there is no such number. */
  train(course: Course, number?: number): Training {
    this.lastTraining?.judgeNow();
    this.lastTraining = new Training(course, this.progress, () => this.today, number);
    if (course.date) this.lastDaily = course;
    return this.lastTraining;
  }

  /** Keeps whatever is not yet kept. */
  close(): void {
    if (!this.series.reopenIfChanged()) this.series.leave();
    this.lastEditor?.close();
    this.lastTraining?.judgeNow();
    this.progress.flush();
  }
}
