import { playedOn } from '../../core/engine/game.js';
import { type GameRecord, positionAfter } from '../../core/engine/record.js';
import type { Move, Position } from '../../core/engine/rules.js';
import type { Square } from '../../core/engine/square.js';
import { gameOf } from '../../core/training/attempt.js';
import type { Progress } from '../../core/training/progress.js';
import { type Action, type Actions, action } from '../base/action.js';
import { Controller, type Work } from '../base/controller.js';
import type { Cancel } from '../base/front-end.js';
import { directionOf } from '../base/steps.js';
import type { Watched } from '../base/watched.js';
import {
  lastMoveOf,
  type MoveAction,
  type MoveBoard,
  MovePicker,
  type PlayedMoves,
} from '../game/move-picker.js';
import { describeBacklog } from '../progress/points-messages.js';
import { type ColumnAction, columnActions, OpenColumns } from '../reasons/open-columns.js';
import { dailyResult } from './daily-messages.js';
import { audienceOf } from './messages.js';
import type { Training } from './training.js';
import type { TrainingScreens } from './training-screens.js';

export type ExerciseAction = 'retry' | 'onward' | 'hint' | ColumnAction | 'tryOut' | 'browse' | 'copy';

/** Time enough for a child to see what went wrong. The reason stays on the screen afterwards. */
const TAKE_BACK_MS = 3000;
/** A move is seen before its answer comes. */
const ANSWER_DELAY_MS = 300;
const SOLVED = 'this one is solved';
const NOT_SOLVED = 'that is for a puzzle that you have just solved';

interface Shown {
  /** What it was made from. */
  readonly source: object;
  readonly record: GameRecord;
  readonly position: Position;
}

/** The lessons, the puzzles, a daily, or the search for a better move in a review. */
export class ExerciseController
  extends Controller<MoveAction | ExerciseAction, TrainingScreens>
  implements MoveBoard
{
  readonly training: Training;
  readonly picker: MovePicker = new MovePicker(this.screens, this);
  played: PlayedMoves | undefined;
  progress: Progress = this.app.progress.read();
  private lastShown: Shown | undefined;
  private lastColumns: OpenColumns | undefined;

  constructor(screens: TrainingScreens, { training }: { readonly training: Training }) {
    super(screens);
    this.training = training;
  }

  get record(): GameRecord {
    return this.shown.record;
  }

  get position(): Position {
    return this.shown.position;
  }

  get whyNoMove(): string | undefined {
    return {
      choosing: undefined,
      judging: 'your move is being looked at',
      wrong: 'the wrong move is still on the board',
      solved: SOLVED,
    }[this.training.attempt.phase];
  }

  /** Set once the exercise is solved, unless it is a lesson on the rules. */
  get columns(): OpenColumns | undefined {
    const { attempt } = this.training;
    const { phase, reason } = attempt;
    if (phase !== 'solved' || !reason?.margins) return undefined;
    if (this.lastColumns?.reason !== reason)
      this.lastColumns = new OpenColumns(reason, audienceOf(attempt, reason), () => {
        this.played = this.lastColumns?.selected && lastMoveOf(this.record);
        this.changed();
      });
    return this.lastColumns;
  }

  /** The squares that a first hint speaks of. */
  get hintedSquares(): Square[] {
    const { hint, reason, solution } = this.training.attempt;
    if (hint !== 'idea' || !reason) return [];
    return reason.squares.filter((square) => square !== solution);
  }

  /** Says that more of the player's mistakes may be on their way. */
  get backlogLine(): string {
    return this.training.course.hasOwnMistakes ? describeBacklog(this.app.backlog.count) : '';
  }

  /** Whether the board shows more than a wrong move and its reply, so that the player's piece moves by itself. */
  get playsOutWrongMove(): boolean {
    const { phase, played, accepted } = this.training.attempt;
    return phase === 'wrong' && played.length > accepted + 2;
  }

  get hasCursor(): boolean {
    return !this.whyNoMove;
  }

  /** What a click on a square does. */
  get click(): Action {
    const isWrong = this.training.attempt.phase === 'wrong' && !this.question;
    return isWrong ? action(() => this.training.takeBack()) : this.picker.click;
  }

  override setInFront(isInFront: boolean): void {
    if (!isInFront) this.training.judgeNow();
    super.setInFront(isInFront);
  }

  protected override get models(): Watched[] {
    return [this.training, this.picker, this.app.backlog];
  }

  /** Started from the shell, it has no game behind it yet. */
  protected override get wayBack(): Partial<Actions<'back' | 'leave'>> {
    return this.screens.hasScreenBehind ? super.wayBack : { back: action(() => this.screens.playGame()) };
  }

  protected override get work(): Work | undefined {
    const { frontEnd, training } = this;
    const { attempt } = training;
    const after = (milliseconds: number, act: () => void): Work => ({
      subject: attempt,
      start: () => frontEnd.after(milliseconds, act),
    });
    if (attempt.phase === 'judging') return { subject: attempt, start: () => this.judgeAfterPause() };
    if (attempt.phase === 'wrong' && (training.takesBackByItself || !frontEnd.showsBoard))
      return after(TAKE_BACK_MS, () => training.takeBack());
    if (training.nextStep && !frontEnd.isInteractive) return after(0, () => this.goOnUnasked());
    return training.course.hasOwnMistakes ? this.app.backlog.work(frontEnd) : undefined;
  }

  protected listActions(): Actions<MoveAction | ExerciseAction> {
    const { screens, training, record, columns } = this;
    const { course, attempt, nextStep } = training;
    const result = dailyResult(this.progress, course, this.app.today, this.frontEnd.ascii).join('\n');
    return {
      ...this.picker.actions,
      retry: action(
        () => training.takeBack(),
        attempt.phase !== 'wrong' && 'there is no wrong move to take back',
      ),
      onward: action(() => this.goOn(), !nextStep && 'this one is not solved yet'),
      hint: action(() => this.hint(), !training.mayHint && this.whyNoMove),
      ...columnActions(columns, NOT_SOLVED),
      tryOut: action(
        () => screens.open({ screen: 'trial', from: record }),
        !columns && NOT_SOLVED,
        !this.position.turn && 'the game is over',
      ),
      browse: action(
        (argument) => this.browse(directionOf(argument)),
        course.count === 1 &&
          (course.date ? 'there is only one puzzle a day' : 'there is nothing to skip to'),
        nextStep && SOLVED,
      ),
      copy: action(
        () => screens.send({ kind: 'result', text: result }, true),
        !result && 'that is for a daily that you have solved',
      ),
    };
  }

  choose(move: Move): void {
    this.played = { before: this.position, moves: [move] };
    this.training.play(move);
  }

  protected override changed(): void {
    this.progress = this.app.progress.read();
    super.changed();
  }

  /** A solved puzzle goes back to where its reason can be seen. */
  private get shown(): Shown {
    const { attempt } = this.training;
    const { columns } = this;
    const source = columns?.selected ?? columns ?? attempt.played;
    if (this.lastShown?.source !== source) {
      const { exercise, played } = attempt;
      const before = played.filter(
        ({ position }) => !columns || position.moveCount <= columns.reason.position.moveCount,
      );
      const record = gameOf({ exercise, played: [...before, ...(columns?.moves ?? [])] });
      this.lastShown = { source, record, position: positionAfter(record) };
    }
    return this.lastShown;
  }

  private judgeAfterPause(): Cancel {
    const { frontEnd, training, position } = this;
    const { attempt } = training;
    let cancel = frontEnd.after(ANSWER_DELAY_MS, () => {
      cancel = frontEnd.thinker.ask('judge', attempt, (judgement) => {
        this.played = { before: position, moves: playedOn(position, judgement.replies) };
        this.dialogue.say(undefined);
        training.accept(judgement);
      });
    });
    return () => cancel();
  }

  private hint(): void {
    this.training.hint();
    const { hint, solution } = this.training.attempt;
    if (hint === 'move') this.picker.moveCursor(solution);
  }

  private browse(direction: 1 | -1): void {
    this.played = undefined;
    this.training.browse(direction);
  }

  private goOn(): void {
    const step = this.training.nextStep;
    this.played = undefined;
    if (step?.kind === 'review') this.screens.back();
    else if (step?.kind === 'game') this.screens.playGame(step.level);
    else this.training.goOn();
  }

  /** A script goes straight on, but only within the course that it asked for. */
  private goOnUnasked(): void {
    const { nextStep, course } = this.training;
    if (nextStep?.kind === 'exercise' && nextStep.course === course) this.goOn();
    else this.screens.quit();
  }
}
