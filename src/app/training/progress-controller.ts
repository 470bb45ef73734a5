import { IDEAS } from '../../core/computer/reasons/idea.js';
import { DEFAULT_SIZE } from '../../core/engine/board.js';
import { LEVELS } from '../../core/engine/levels.js';
import { DEFAULT_STALL_LIMIT } from '../../core/engine/start.js';
import { dateOfDay, dayNumber } from '../../core/text/dates.js';
import { clamp } from '../../core/text/numbers.js';
import { ideaToPractise } from '../../core/training/idea-records.js';
import type { Progress } from '../../core/training/progress.js';
import { PUZZLE_COUNT } from '../../core/training/puzzles/grades.js';
import { type Actions, action } from '../base/action.js';
import { Controller, type Work } from '../base/controller.js';
import { directionOf, optionAfter } from '../base/steps.js';
import type { Watched } from '../base/watched.js';
import { levelToTry } from '../progress/ladder.js';
import { describeBacklog } from '../progress/points-messages.js';
import { LESSON_COURSE } from './courses.js';
import type { TrainingScreens } from './training-screens.js';

export const PROGRESS_PAGES = ['Points', 'Ideas', 'Puzzles', 'Dailies', 'Lessons', 'Computer'] as const;
export type ProgressPage = (typeof PROGRESS_PAGES)[number];
export type ProgressAction = 'otherTab' | 'go' | 'help';

/** What the player has done, with a way into each part of it. */
export class ProgressController extends Controller<ProgressAction, TrainingScreens> {
  page: ProgressPage;
  progress: Progress = this.app.progress.read();
  /** On each page: the number of a game or 0 for the next one, an idea, a puzzle, a day, a lesson or a level. */
  private readonly selections: Record<ProgressPage, number> = {
    Points: 0,
    Ideas: 1 + IDEAS.indexOf(ideaToPractise(this.progress)),
    Puzzles: this.progress.puzzles.next ?? 1,
    Dailies: dayNumber(this.app.today),
    Lessons: LESSON_COURSE.first(this.progress),
    Computer: levelToTry(this.progress),
  };

  constructor(screens: TrainingScreens, { page }: { readonly page?: ProgressPage }) {
    super(screens);
    this.page = page ?? (this.progress.ladder.games.length > 0 ? 'Points' : 'Puzzles');
  }

  get selected(): number {
    return this.selections[this.page];
  }

  /** Says that the figures are still to change. */
  get backlogLine(): string {
    return describeBacklog(this.app.backlog.count);
  }

  show(page: ProgressPage): void {
    this.page = page;
    this.changed();
  }

  select(wanted: number): void {
    const number = clamp(wanted, this.page === 'Dailies' || this.page === 'Points' ? 0 : 1, this.last);
    if (number === this.selected) return;
    this.selections[this.page] = number;
    this.changed();
  }

  /** Does nothing for a day that is still to come. */
  open(number: number): void {
    const { screens } = this;
    this.select(number);
    if (number !== this.selected) return;
    const openers: Record<ProgressPage, () => void> = {
      Points: () => (number > 0 ? this.review(number) : screens.playGame(levelToTry(this.progress))),
      Ideas: () => screens.train(IDEAS[number - 1]),
      Puzzles: () => screens.train('puzzle', number),
      Dailies: () => screens.train('daily', 1, dateOfDay(number)),
      Lessons: () => screens.openLesson(number),
      Computer: () => screens.playGame(LEVELS[number - 1]),
    };
    openers[this.page]();
  }

  protected override get models(): Watched[] {
    return [this.app.backlog];
  }

  protected override get work(): Work | undefined {
    return this.app.backlog.work(this.frontEnd);
  }

  protected override changed(): void {
    this.progress = this.app.progress.read();
    super.changed();
  }

  protected listActions(): Actions<ProgressAction> {
    return {
      otherTab: action((argument) =>
        this.show(optionAfter(PROGRESS_PAGES, this.page, directionOf(argument))),
      ),
      go: action(() => this.open(this.selected)),
      help: action(() =>
        this.screens.open({ screen: 'help', stallLimit: DEFAULT_STALL_LIMIT, boardSize: DEFAULT_SIZE }),
      ),
    };
  }

  private review(number: number): void {
    const record = this.app.progress.loadGame(this.progress.pointsLost.games[number - 1].id);
    if (record) this.screens.open({ screen: 'review', record });
    else this.dialogue.say('That game is no longer saved.');
  }

  private get last(): number {
    const today = dayNumber(this.app.today);
    return {
      Points: this.progress.pointsLost.games.length,
      Ideas: IDEAS.length,
      Puzzles: PUZZLE_COUNT,
      Dailies: today,
      Lessons: LESSON_COURSE.count,
      Computer: LEVELS.length,
    }[this.page];
  }
}
