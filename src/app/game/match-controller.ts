import type { Hint } from '../../core/computer/hint.js';
import type { Side } from '../../core/engine/board.js';
import { SIDES } from '../../core/engine/board.js';
import { InputError } from '../../core/engine/error.js';
import { burns } from '../../core/engine/game.js';
import { playersOf, SIDE_NAMES, sideOf } from '../../core/engine/players.js';
import type { GameRecord } from '../../core/engine/record.js';
import { gameAfter } from '../../core/engine/record.js';
import type { Move, Position } from '../../core/engine/rules.js';
import type { Square } from '../../core/engine/square.js';
import { parseWholeNumber } from '../../core/text/numbers.js';
import { quoted } from '../../core/text/printable.js';
import type { Actions } from '../base/action.js';
import { action } from '../base/action.js';
import type { ActionList, ListAction } from '../base/action-list.js';
import { choosingFrom } from '../base/action-list.js';
import type { Answer, CommonAction, Work } from '../base/controller.js';
import type { Cancel } from '../base/front-end.js';
import type { TextToSend } from '../by-message/send-controller.js';
import { GameReview } from '../review/game-review.js';
import { takeComputerTurn } from './computer-turn.js';
import type { LiveGame } from './live-game.js';
import {
  askAboutBurn,
  askAboutResigning,
  CANNOT_FINISH,
  describeUndo,
  NOTHING_TO_REDO,
  NOTHING_TO_UNDO,
  STRICT,
} from './messages.js';
import type { MoveAction } from './move-controller.js';
import { MoveController } from './move-controller.js';

export type MatchAction = 'hint' | 'undo' | 'redo' | 'finish' | 'resign' | 'review' | 'tryMove' | 'send';

/** Plays a match: moves, questions, hints and the computer's turns. What follows it is up to the subclass. */
export abstract class MatchController<Name extends string = string> extends MoveController<
  Name | MatchAction | ListAction
> {
  /** It lasts until `record.moves` changes. It has no `found` while it is being looked for. */
  private askedHint: { readonly after: readonly Move[]; readonly found?: Hint } | undefined;
  private chosenStep:
    | { readonly after: GameRecord; readonly name: Name | MatchAction | CommonAction }
    | undefined;

  private lastReview: GameReview | undefined;

  abstract get match(): LiveGame;

  get record(): GameRecord {
    return this.match.record;
  }

  get position(): Position {
    return this.match.position;
  }

  get whyNoMove(): string | undefined {
    return this.whenOver ?? (this.match.computerToMove && 'the computer is thinking');
  }

  get hint(): Hint | undefined {
    return this.askedHint?.after === this.record.moves && this.match.turn ? this.askedHint.found : undefined;
  }

  get isLookingForHint(): boolean {
    return this.askedHint?.after === this.record.moves && !this.askedHint.found && !this.whyNoMove;
  }

  /** What is offered once the game is over, the suggested step first. */
  get nextSteps(): ActionList<Name | MatchAction | CommonAction> {
    const { record, chosenStep } = this;
    const actions: Partial<Actions<string>> = this.gameActions();
    const selected = chosenStep?.after === record ? chosenStep.name : undefined;
    const select = (name: Name | MatchAction | CommonAction): void => {
      if (name === selected) return;
      this.chosenStep = { after: record, name };
      this.changed();
    };
    return { names: this.stepsAfterGame.filter((name) => !actions[name]?.whyNot), selected, select };
  }

  protected abstract get stepsAfterGame(): (Name | MatchAction | CommonAction)[];

  /** Those that the subclass adds, with `matchActions`. */
  protected abstract gameActions(): Partial<Actions<Name | MoveAction | MatchAction>>;

  /** The code to send, which from now on the friend is taken to have. */
  protected abstract sendCode(): TextToSend;

  /** The review of the moves so far. */
  protected get gameReview(): GameReview {
    const { record } = this;
    if (this.lastReview?.record.moves !== record.moves || this.lastReview.record.resigned !== record.resigned)
      this.lastReview = new GameReview(record, this.app.progress);
    return this.lastReview;
  }

  /** Whether the game's ending goes on the high-score board under someone's name. */
  protected get counts(): boolean {
    return false;
  }

  /** The sides that a person here may resign for, the likelier first. */
  protected get mayResign(): Side[] {
    return this.match.mayResign;
  }

  protected get whenOver(): string | undefined {
    return this.match.turn ? undefined : 'the game is over';
  }

  protected override get hasCursor(): boolean {
    return true;
  }

  protected override get work(): Work | undefined {
    const { frontEnd, position, askedHint } = this;
    const level = this.match.computerToMove;
    if (level) {
      const start = (): Cancel => takeComputerTurn(frontEnd, position, level, (to) => this.move(to));
      return { subject: position, start };
    }
    if (!this.isLookingForHint) return undefined;
    return {
      subject: askedHint,
      start: () => frontEnd.thinker.ask('hint', position, (found) => this.giveHint(found)),
    };
  }

  protected listActions(): Partial<Actions<Name | MoveAction | MatchAction | ListAction>> {
    const actions = this.gameActions();
    const choosing =
      this.whenOver &&
      choosingFrom(this.nextSteps, { ...this.waysOut, ...actions } as Actions<
        Name | MatchAction | CommonAction
      >);
    return { ...actions, ...choosing } as Actions<Name | MoveAction | MatchAction | ListAction>;
  }

  protected matchActions(): Actions<MoveAction | MatchAction> {
    const { match, record, whenOver } = this;
    const strict = !match.allowsHelp && STRICT;
    const noMoves = record.moves.length === 0 && 'there are no moves to review';
    return {
      ...this.moveActions(),
      hint: action(() => this.askForHint(), this.whyNoMove, strict),
      undo: action(() => this.undo(), strict, !match.canUndo && NOTHING_TO_UNDO),
      redo: action(() => this.show(() => match.redo()), !match.canRedo && NOTHING_TO_REDO),
      finish: action(
        () => this.finish(),
        whenOver,
        !match.sureWinner && 'either side can still win; play on, or resign',
      ),
      resign: action(
        (argument) => this.resign(argument),
        whenOver,
        this.mayResign.length === 0 && 'the computer never resigns',
      ),
      review: action(() => this.review(), !whenOver && strict, noMoves),
      tryMove: action((number) => this.tryMove(number), !whenOver && strict),
      send: action((argument) => this.screens.send(this.sendCode(), argument === 'copy')),
    };
  }

  protected choose(move: Move): void {
    if (burns(move)) this.confirm(askAboutBurn(this.players, move), 'Yes, burn', () => this.move(move.to));
    else this.move(move.to);
  }

  protected openTrial(from: GameRecord): void {
    this.screens.open({ screen: 'trial', from });
  }

  private move(to: Square): void {
    this.show(() => [this.match.play(to)].filter((move) => move.legal));
  }

  private show(makeMoves: () => readonly Move[]): void {
    const before = this.position;
    const moves = makeMoves();
    if (moves.length === 0) return;
    this.played = { before, moves };
    this.reply = undefined;
    this.changed();
  }

  private askForHint(): void {
    this.match.markHelped();
    this.askedHint = { after: this.record.moves };
    this.changed();
  }

  private giveHint(found: Hint): void {
    this.askedHint = { after: this.record.moves, found };
    this.moveCursor(found.move);
    this.changed();
  }

  protected undo(): void {
    this.played = undefined;
    this.say(describeUndo(this.match.undo(), this.counts));
  }

  private finish(): void {
    this.show(() => this.match.finish());
    if (this.match.turn) this.say(CANNOT_FINISH);
  }

  /** `argument` is a side or a player's name. Without one a person is asked, and a script resigns for the likelier side. */
  private resign(argument: string): void {
    const { match, players, mayResign } = this;
    const named =
      SIDES.find((side) => side === argument) ?? (argument ? sideOf(players, argument) : undefined);
    if (argument && !named)
      throw new InputError(`${quoted(argument)} is not playing; type resign blue or resign red`);
    const isFriend = named && match.mayResign.includes(named) && !mayResign.includes(named);
    if (isFriend && this.frontEnd.isInteractive) throw new InputError('you can resign only for yourself');
    if (named || !this.frontEnd.isInteractive) {
      match.resign(named ?? mayResign[0]);
      return;
    }
    const sides = SIDES.filter((side) => mayResign.includes(side));
    const answerFor = (side: Side): Answer => ({
      ...(sides.length > 1 ? { name: side, label: SIDE_NAMES[side] } : { name: 'yes', label: 'Yes, resign' }),
      run: () => match.resign(side),
    });
    this.ask(askAboutResigning(players, sides), sides.map(answerFor));
  }

  private review(): void {
    this.match.markHelped();
    this.screens.open({
      screen: 'review',
      record: { ...this.record, ...playersOf(this.players) },
      begun: this.gameReview,
    });
  }

  private tryMove(number: string): void {
    const count = (parseWholeNumber(number) ?? 0) - 1;
    if (!this.record.moves[count]) throw new InputError(`the game has no move ${quoted(number)}`);
    this.match.markHelped();
    this.openTrial(gameAfter(this.record, count));
  }
}
