import type { Reason } from '../../core/computer/reasons/reason.js';
import type { MoveReview, Review } from '../../core/computer/review/move-review.js';
import { keyMoments, openingMoment } from '../../core/computer/review/summary.js';
import { levelOf } from '../../core/engine/players.js';
import { type GameRecord, gameAfter, positionAfter, withMoves } from '../../core/engine/record.js';
import type { Square } from '../../core/engine/square.js';
import { clamp } from '../../core/text/numbers.js';
import { type Exercise, exerciseFromReview } from '../../core/training/exercise.js';
import { type Actions, action } from '../base/action.js';
import { Controller, type Work } from '../base/controller.js';
import type { HelpRoute, Screens } from '../base/screens.js';
import { joinSentences } from '../base/sentences.js';
import { directionOf, LEAPS, optionAfter } from '../base/steps.js';
import type { Watched } from '../base/watched.js';
import type { TrialRoute } from '../game/game-controls.js';
import { lastMoveOf, legalMove, type PlayedMoves } from '../game/move-picker.js';
import { askForImprovement } from '../reasons/better-move-messages.js';
import { type ColumnAction, columnActions, OpenColumns } from '../reasons/open-columns.js';
import type { GameReview, Reviews } from '../review-work/game-review.js';
import { type Course, reviewCourse } from '../training/courses.js';
import type { Training } from '../training/training.js';
import { reviewAudience } from './messages.js';

export type ReviewAction =
  | 'previous'
  | 'next'
  | 'alongList'
  | 'leap'
  | 'moments'
  | 'findBetter'
  | 'play'
  | 'showBetter'
  | ColumnAction
  | 'tryOut'
  | 'help';

export interface GameToReview {
  readonly record: GameRecord;
  /** To step through it from the first move, rather than open it on a mistake. */
  readonly isReplay?: boolean;
}

type ReviewScreens = Screens<
  HelpRoute | TrialRoute | { readonly screen: 'exercise'; readonly training: Training },
  { readonly reviews: Reviews; train(course: Course): Training }
>;

/** Steps through a game as its review comes in. At a person's mistake it asks for a better move before it tells one. */
export class ReviewController extends Controller<ReviewAction, ReviewScreens> {
  readonly record: GameRecord;
  /** The number of the move being looked at; 0 for the start. */
  count: number;
  played: PlayedMoves | undefined;
  /** Until the player steps or studies a mistake, it goes by itself to the mistake that matters most. */
  private jumpsToMistake: boolean;
  /** The numbers of the mistakes whose better move has been told or found. */
  private readonly told = new Set<number>();
  private lastColumns: OpenColumns | undefined;
  private readonly gameReview: GameReview;
  private betterMoveSearch: Training | undefined;

  constructor(screens: ReviewScreens, { record, isReplay = false }: GameToReview) {
    super(screens);
    this.record = record;
    this.count = isReplay ? 0 : record.moves.length;
    this.jumpsToMistake = !isReplay;
    this.gameReview = this.app.reviews.of(record);
  }

  get review(): Review {
    return this.gameReview.moves;
  }

  get isComplete(): boolean {
    return this.gameReview.isComplete;
  }

  /** Set if the move being looked at is a mistake. */
  get mistake(): (MoveReview & { readonly reason: Reason }) | undefined {
    const moveReview = this.review[this.count - 1];
    return moveReview?.reason && { ...moveReview, reason: moveReview.reason };
  }

  /** Whether the better move is being kept back, for the player to find. */
  get isAsking(): boolean {
    return this.task !== undefined;
  }

  /** What the player is asked, while the better move is kept back. */
  get task(): string | undefined {
    const { exercise } = this;
    if (exercise?.kind !== 'mistake' || this.told.has(this.count)) return undefined;
    const { better, worse } = exercise.margins;
    const isBestHidden = (this.mistake?.loss ?? 0) > better - worse;
    return joinSentences(
      askForImprovement(exercise.margins),
      isBestHidden ? 'The best is harder to see.' : '',
    );
  }

  /** Set at a mistake whose margins are proved, unless its better move is being kept back. */
  get columns(): OpenColumns | undefined {
    const reason = this.mistake?.reason;
    if (!reason?.margins || this.isAsking) return undefined;
    this.lastColumns ??= new OpenColumns(reason, reviewAudience(this.record), () => {
      this.jumpsToMistake = false;
      this.played = this.lastColumns?.selected && lastMoveOf(this.shown);
      this.changed();
    });
    return this.lastColumns;
  }

  /** The game as the board shows it. A mistake is shown on the position before it, while its stars are still there. */
  get shown(): GameRecord {
    const { record, count, columns } = this;
    if (!this.mistake) return gameAfter(record, count);
    return withMoves(record, [...record.moves.slice(0, count - 1), ...(columns?.moves ?? [])]);
  }

  /** The numbers of the moves that matter, a person's first. */
  get moments(): number[] {
    return keyMoments(this.record, this.review).map((index) => index + 1);
  }

  goTo(wanted: number): void {
    const count = clamp(wanted, 0, this.record.moves.length);
    this.jumpsToMistake = false;
    if (count === this.count && !this.columns?.selected) return;
    const isOneOn = count === this.count + 1;
    this.count = count;
    this.lastColumns = undefined;
    this.played = isOneOn && !this.mistake ? lastMoveOf(this.shown) : undefined;
    this.changed();
  }

  override refresh(): void {
    if (this.betterMoveSearch?.nextStep) this.told.add(this.count);
    this.betterMoveSearch = undefined;
    super.refresh();
  }

  protected override get models(): Watched[] {
    return [this.gameReview];
  }

  protected override get work(): Work | undefined {
    return this.gameReview.workFor(this.frontEnd.thinker);
  }

  protected override changed(): void {
    const opening = this.jumpsToMistake ? openingMoment(this.record, this.review) : undefined;
    if (opening !== undefined) this.goTo(opening + 1);
    super.changed();
  }

  protected listActions(): Actions<ReviewAction> {
    const { screens, record, count, mistake, isAsking, columns, shown, moments } = this;
    const noMistake = !mistake && 'there is no mistake here';
    const inColumns = columns?.selected && 'the arrows are in the columns';
    const notAsking = !isAsking && 'the better move has been shown';
    const topic = { stallLimit: record.stallLimit, boardSize: record.board.grid.length };
    const isOnlyMoment = moments.length === 1 && moments[0] === count;
    return {
      previous: action(() => this.goTo(count - 1), inColumns, count === 0 && 'this is the start'),
      next: action(() => this.goTo(count + 1), inColumns, count === record.moves.length && 'this is the end'),
      alongList: action(
        (argument) => this.goTo(count + directionOf(argument)),
        columns && 'the columns are shown',
      ),
      leap: action((argument) => this.goTo(count + LEAPS[argument])),
      moments: action(
        (argument) => this.goTo(optionAfter(moments, count, directionOf(argument))),
        moments.length === 0 &&
          (this.isComplete ? 'no mistake was easy to see' : 'no mistake has been found yet'),
        isOnlyMoment && 'no other mistake was easy to see',
      ),
      findBetter: action(() => this.findBetter(), noMistake, notAsking),
      play: action((square) => this.answer(square), noMistake, notAsking),
      showBetter: action(() => this.showBetter(), noMistake, notAsking),
      ...columnActions(
        columns,
        noMistake || (isAsking ? 'the better move has yet to be shown' : 'this is too deep to prove'),
      ),
      tryOut: action(
        () => screens.open({ screen: 'trial', from: shown }),
        !positionAfter(shown).turn && 'the game is over',
      ),
      help: action(() => screens.open({ screen: 'help', ...topic })),
    };
  }

  private get exercise(): Exercise | undefined {
    const { record, mistake } = this;
    return mistake && !levelOf(record, record.moves[mistake.index].side)
      ? exerciseFromReview(record, mistake)
      : undefined;
  }

  private findBetter(): void {
    const { exercise } = this;
    if (!exercise) return;
    this.jumpsToMistake = false;
    this.betterMoveSearch = this.app.train(reviewCourse(exercise));
    this.screens.open({ screen: 'exercise', training: this.betterMoveSearch });
  }

  /** To name a square is to look for the better move. */
  private answer(square: Square): void {
    const move = legalMove(positionAfter(this.shown), square);
    this.findBetter();
    this.betterMoveSearch?.play(move);
  }

  private showBetter(): void {
    this.jumpsToMistake = false;
    this.told.add(this.count);
    this.changed();
  }
}
