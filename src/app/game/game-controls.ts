import type { Hint } from '../../core/computer/hint.js';
import { otherSide, SIDES, type Side } from '../../core/engine/board.js';
import { InputError } from '../../core/engine/error.js';
import { burns } from '../../core/engine/game.js';
import { peopleIn, personOn, SIDE_NAMES, sideOf } from '../../core/engine/players.js';
import { type GameRecord, gameAfter } from '../../core/engine/record.js';
import type { Move, Position } from '../../core/engine/rules.js';
import type { Square } from '../../core/engine/square.js';
import { lastToAct } from '../../core/engine/take-backs.js';
import { parseWholeNumber } from '../../core/text/numbers.js';
import { quoted } from '../../core/text/printable.js';
import { type Action, type Actions, action } from '../base/action.js';
import type { ActionList } from '../base/action-list.js';
import type { Work } from '../base/controller.js';
import type { Answer } from '../base/dialogue.js';
import type { Cancel } from '../base/front-end.js';
import type { HelpRoute, Screens } from '../base/screens.js';
import { Watched } from '../base/watched.js';
import { takeComputerTurn } from './computer-turn.js';
import type { LiveGame } from './live-game.js';
import {
  askAboutBurn,
  askAboutResigning,
  askToMoveFor,
  askToUndoFor,
  CANNOT_FINISH,
  describeUndo,
  NOTHING_TO_REDO,
  NOTHING_TO_UNDO,
  STRICT,
} from './messages.js';
import { type MoveAction, type MoveBoard, MovePicker, type PlayedMoves } from './move-picker.js';

export type PlayAction =
  MoveAction | 'hint' | 'undo' | 'redo' | 'finish' | 'finishNow' | 'resign' | 'review' | 'tryMove';

export interface TrialRoute {
  readonly screen: 'trial';
  readonly from: GameRecord;
  readonly withFriend?: boolean;
}

export type PlayRoute = HelpRoute | TrialRoute | { readonly screen: 'review'; readonly record: GameRecord };

/** The controller that a game is played in. */
export interface GameOwner {
  /** While it is, the cursor is hidden and the computer waits. */
  readonly isPaused: boolean;
  run(chosen: Action): unknown;
  openTrial(from: GameRecord): void;
}

/** Plays a game for a controller: the moves, hints, undo, the questions before them, and the computer's turns. */
export class GameControls extends Watched implements MoveBoard {
  readonly picker: MovePicker;
  played: PlayedMoves | undefined;
  /** A hint is dropped when the moves change. It has no `found` while it is being looked for. */
  private askedHint: { readonly forMoves: readonly Move[]; readonly found?: Hint } | undefined;
  private chosenStep: { readonly forGame: GameRecord; readonly name: string } | undefined;
  /** The player is asked only once, since the friend may have come to visit. */
  private actsForFriend = false;

  constructor(
    private readonly screens: Screens<PlayRoute>,
    readonly game: LiveGame,
    private readonly owner: GameOwner,
  ) {
    super();
    this.picker = new MovePicker(screens, this);
  }

  get models(): Watched[] {
    return [this.game, this, this.picker];
  }

  get record(): GameRecord {
    return this.game.record;
  }

  get position(): Position {
    return this.game.position;
  }

  get whyNoMove(): string | undefined {
    return this.whenOver ?? (this.game.computerToMove && 'the computer is thinking');
  }

  get whenOver(): string | undefined {
    return this.game.turn ? undefined : 'the game is over';
  }

  get hasCursor(): boolean {
    return !this.owner.isPaused;
  }

  get hint(): Hint | undefined {
    return this.askedHint?.forMoves === this.record.moves && this.game.turn
      ? this.askedHint.found
      : undefined;
  }

  get isLookingForHint(): boolean {
    return this.askedHint?.forMoves === this.record.moves && !this.askedHint.found && !this.whyNoMove;
  }

  /** Enter on the piece finishes a settled game. Not by message, where a stray Enter would play a friend's moves. */
  get enterFinishes(): boolean {
    const { sureWinner, friend, record, turn, position } = this.game;
    if (!sureWinner || !turn || friend || !this.screens.frontEnd.isInteractive) return false;
    return peopleIn(record).length > 0 && this.picker.cursor === position.pieces[turn];
  }

  get work(): Work | undefined {
    const { position, askedHint } = this;
    const { frontEnd } = this.screens;
    const level = this.game.computerToMove;
    if (level && !this.owner.isPaused) {
      const start = (): Cancel =>
        takeComputerTurn(frontEnd, position, level, (to) => this.owner.run(action(() => this.move(to))));
      return { subject: position, start };
    }
    if (!this.isLookingForHint) return undefined;
    return {
      subject: askedHint,
      start: () => frontEnd.thinker.ask('hint', position, (found) => this.giveHint(found)),
    };
  }

  get actions(): Actions<PlayAction> {
    const { game, record, whenOver } = this;
    const strict = !game.allowsHelp && STRICT;
    const noMoves = record.moves.length === 0 && 'there are no moves to review';
    return {
      ...this.picker.actions,
      hint: action(() => this.askForHint(), this.whyNoMove, strict),
      undo: action(() => this.undo(), strict, !game.canUndo && NOTHING_TO_UNDO),
      redo: action(() => this.show(() => game.redo()), !game.canRedo && NOTHING_TO_REDO),
      finish: action(
        () => this.finish(),
        whenOver,
        !game.sureWinner && 'either side can still win this game; play on, or resign',
      ),
      finishNow: action(
        () => this.finish(),
        !this.enterFinishes && 'Enter does not finish the game just now',
      ),
      resign: action(
        (who) => this.resign(who),
        whenOver,
        game.mayResign.length === 0 && 'the computer never resigns',
      ),
      review: action(() => this.review(), !whenOver && strict, noMoves),
      tryMove: action((number) => this.tryMove(number), !whenOver && strict),
    };
  }

  /** Those of the actions that are available, as a list to choose from once the game is over. */
  nextSteps<Name extends string>(names: readonly Name[], all: Partial<Actions<string>>): ActionList<Name> {
    const { record, chosenStep } = this;
    const selected = names.find((name) => chosenStep?.forGame === record && chosenStep.name === name);
    const select = (name: Name): void => {
      if (name === selected) return;
      this.chosenStep = { forGame: record, name };
      this.changed();
    };
    return { names: names.filter((name) => !all[name]?.whyNot), selected, select };
  }

  choose(move: Move): void {
    const players = this.record;
    this.actFor(move.side, askToMoveFor(players, move.side), () => {
      const make = (): void => this.move(move.to);
      if (burns(move)) this.screens.dialogue.confirm(askAboutBurn(players, move), 'Yes, burn', make);
      else make();
    });
  }

  private actFor(side: Side, question: string, act: () => void): void {
    if (this.actsForFriend || side !== this.game.friend) act();
    else
      this.screens.dialogue.confirm(question, 'Yes', () => {
        this.actsForFriend = true;
        act();
      });
  }

  private move(to: Square): void {
    this.show(() => [this.game.play(to)].filter((move) => move.legal));
  }

  private show(makeMoves: () => readonly Move[]): void {
    const before = this.position;
    const moves = makeMoves();
    if (moves.length === 0) return;
    this.played = { before, moves };
    this.screens.dialogue.say(undefined);
    this.changed();
  }

  private askForHint(): void {
    this.game.markHelped();
    this.askedHint = { forMoves: this.record.moves };
    this.changed();
  }

  private giveHint(found: Hint): void {
    this.askedHint = { forMoves: this.record.moves, found };
    this.picker.moveCursor(found.move);
    this.changed();
  }

  private undo(): void {
    const { game } = this;
    // Nobody made the moves that were played out.
    const side = game.stoppedAt ? otherSide(game.friend ?? 'red') : (lastToAct(game.record) ?? 'blue');
    this.actFor(side, askToUndoFor(game.record, side), () => {
      this.played = undefined;
      const taken = game.undo();
      this.screens.dialogue.say(
        describeUndo(taken, game.counts && SIDES.some((each) => personOn(game.record, each))),
      );
    });
  }

  private finish(): void {
    this.show(() => this.game.finish());
    if (this.game.turn) this.screens.dialogue.say(CANNOT_FINISH);
  }

  /** `who` is a side or a player's name. Without it a person is asked, and a script resigns for the likelier side. */
  private resign(who: string): void {
    const { game } = this;
    const players = this.record;
    const { dialogue, frontEnd } = this.screens;
    const named = SIDES.find((side) => side === who) ?? (who ? sideOf(players, who) : undefined);
    if (who && !named) throw new InputError(`${quoted(who)} is not playing; type resign blue or resign red`);
    if (named && named === game.friend && frontEnd.isInteractive)
      throw new InputError('you can resign only for yourself');
    if (named || !frontEnd.isInteractive) {
      game.resign(named);
      return;
    }
    const sides = SIDES.filter((side) => game.mayResign.includes(side));
    const answerFor = (side: Side): Answer => ({
      ...(sides.length > 1 ? { name: side, label: SIDE_NAMES[side] } : { name: 'yes', label: 'Yes, resign' }),
      run: () => game.resign(side),
    });
    dialogue.ask(askAboutResigning(players, sides), sides.map(answerFor));
  }

  private review(): void {
    this.game.markHelped();
    this.screens.open({ screen: 'review', record: this.record });
  }

  private tryMove(number: string): void {
    const count = (parseWholeNumber(number) ?? 0) - 1;
    if (!this.record.moves[count]) throw new InputError(`the game has no move ${quoted(number)}`);
    this.game.markHelped();
    this.owner.openTrial(gameAfter(this.record, count));
  }
}
