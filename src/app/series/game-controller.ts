import type { Side } from '../../core/engine/board.js';
import { SIDES } from '../../core/engine/board.js';
import { parseLevel } from '../../core/engine/levels.js';
import type { Players } from '../../core/engine/players.js';
import { levelOf, peopleIn, personOn } from '../../core/engine/players.js';
import type { GameRecord } from '../../core/engine/record.js';
import { endingOf } from '../../core/engine/record.js';
import type { Move } from '../../core/engine/rules.js';
import type { Square } from '../../core/engine/square.js';
import type { HeadStart } from '../../core/engine/start.js';
import { lastToAct } from '../../core/engine/take-backs.js';
import type { Action, Actions } from '../base/action.js';
import { action } from '../base/action.js';
import type { CommonAction, Work } from '../base/controller.js';
import type { Watched } from '../base/watched.js';
import { askToMoveFor, askToUndoFor, describeDoubt, describeKeptBoard } from '../by-message/messages.js';
import type { TextToSend } from '../by-message/send-controller.js';
import type { LiveGame } from '../game/live-game.js';
import type { MatchAction } from '../game/match-controller.js';
import { MatchController } from '../game/match-controller.js';
import { askAboutLeaving, NOT_LOPSIDED } from '../game/messages.js';
import type { MoveAction } from '../game/move-controller.js';
import { GamePlayers } from '../players/game-players.js';
import type { NamesAction, NamesForm } from '../players/names-form.js';
import type { AutosavedGame } from '../saving/autosaved-game.js';
import type { Route, ScreenStack } from '../screens/screen-stack.js';
import { LESSON_COURSE } from '../training/courses.js';
import type { Reminders } from './reminders.js';
import { remindersFor } from './reminders.js';

export type GameAction =
  | 'rematch'
  | 'evenUp'
  | 'newBoard'
  | 'nextLevel'
  | 'level'
  | 'resume'
  | 'names'
  | 'copyCode'
  | 'keepBoard'
  | 'newGame'
  | 'ladder'
  | 'lessons'
  | 'puzzles'
  | 'daily'
  | 'editor'
  | 'progress'
  | 'scores'
  | 'menu';

/** The series' game, which is saved and counted. Everything else is reached from here. */
export class GameController extends MatchController<GameAction | NamesAction> {
  readonly game: AutosavedGame;
  readonly people: GamePlayers;
  reminders: Reminders = { yourMove: [], isDailyWaiting: false, isNewcomer: false };
  /** True until a person moves, unless a game has been finished before. */
  private isBeginner = !this.app.hasFinishedGame;

  constructor(screens: ScreenStack) {
    super(screens);
    const { series } = this.app;
    this.game = this.frontEnd.isInteractive ? series.game : series.settleDoubts();
    this.people = new GamePlayers(this.game, this.app, this.frontEnd.isInteractive);
    let before = { record: this.record, isByMessage: this.game.isByMessage };
    this.game.watch(() => {
      const { record, isByMessage } = before;
      before = { record: this.record, isByMessage: this.game.isByMessage };
      this.follow(record, isByMessage);
    });
    this.askAboutDoubt();
    if (!this.question) this.people.askForMissingNames();
  }

  get match(): LiveGame {
    return this.game.match;
  }

  override get players(): Players {
    return this.people.shown;
  }

  /** Whether to say what the game is and how to move: until the first move, for someone who has never finished one. */
  get explainsBasics(): boolean {
    return this.isBeginner && this.match.turn !== null;
  }

  /** While it is open, its actions are the only ones. */
  get namesForm(): NamesForm | undefined {
    return this.people.form;
  }

  override refresh(): void {
    this.people.refresh();
    this.reminders = remindersFor(this.app);
    super.refresh();
  }

  override pick(square: Square): void {
    if (!this.namesForm) super.pick(square);
  }

  protected override get models(): Watched[] {
    return [this.game, this.people];
  }

  protected override get counts(): boolean {
    return this.game.counts && SIDES.some((side) => personOn(this.record, side));
  }

  protected override get mayResign(): Side[] {
    return this.game.mayResign;
  }

  protected override get hasCursor(): boolean {
    return !this.namesForm;
  }

  /** A game against the computer is reviewed unasked, where that holds nothing up, so that its mistakes can come back. */
  protected override get work(): Work | undefined {
    const { record, frontEnd } = this;
    if (this.match.turn) return this.namesForm ? undefined : super.work;
    const isWanted = frontEnd.showsBoard && this.game.counts && peopleIn(record).length === 1;
    return isWanted ? this.gameReview.workFor(frontEnd.thinker) : undefined;
  }

  protected get stepsAfterGame(): (GameAction | MatchAction | CommonAction)[] {
    const games = ['rematch', 'newBoard'] as const;
    const suggestedFirst = this.app.series.offers.suggested === 'rematch' ? games : games.toReversed();
    const sending = this.game.hasCodeToSend ? (['send'] as const) : [];
    return [...sending, ...suggestedFirst, 'nextLevel', 'evenUp', 'review', 'quit'];
  }

  protected sendCode(): TextToSend {
    const { game } = this;
    return {
      kind: 'code',
      text: game.send(),
      shareArguments: game.saver?.file ? [game.saver.file] : undefined,
    };
  }

  protected override listActions(): Partial<Actions<MoveAction | MatchAction | GameAction | NamesAction>> {
    return this.namesForm?.actions ?? super.listActions();
  }

  gameActions(): Actions<MoveAction | MatchAction | GameAction> {
    const { app, screens, game, record } = this;
    const { series } = app;
    const { headStart, nextLevel } = series.offers;
    const { waitingGame } = this.reminders;
    const opening = (route: Route): Action => action(() => screens.open(route));
    return {
      ...this.matchActions(),
      rematch: action(() => this.leaveFor(() => this.rematch())),
      evenUp: action(() => this.start(() => this.rematch(headStart)), !headStart && NOT_LOPSIDED),
      newBoard: action(() => this.leaveFor(() => series.newBoard())),
      nextLevel: action(
        () => nextLevel && this.start(() => series.playLevel(nextLevel)),
        !nextLevel && 'the next level follows a win against the computer',
      ),
      level: action((argument) => {
        const level = parseLevel(argument);
        this.leaveFor(() => series.playLevel(level));
      }),
      resume: action(
        () => waitingGame && this.leaveFor(() => series.start(waitingGame)),
        !waitingGame && 'no other game is waiting',
      ),
      names: action(
        (argument) =>
          this.people.askForNewNames(argument, (names) => this.start(() => series.newBoard(names))),
        !this.frontEnd.isInteractive && 'piped input takes its names from --blue and --red',
        peopleIn(record).length === 0 && 'the computer plays both sides',
      ),
      copyCode: action(
        () => screens.send(this.sendCode(), true),
        !game.isByMessage && 'this game has not been sent to anyone',
      ),
      keepBoard: action(
        () => this.keepBoard(),
        !game.mayKeepBoard && 'there is no board from a friend to keep',
      ),
      newGame: action(() => screens.open({ screen: 'newGame', assumed: this.people.assumed })),
      ladder: opening({ screen: 'progress', page: 'Computer' }),
      lessons: action(() => screens.open({ screen: 'exercise', training: app.train(LESSON_COURSE) })),
      puzzles: action(() => screens.train('puzzle')),
      daily: action(() => screens.train('daily')),
      editor: opening({ screen: 'newDesign', current: record }),
      progress: opening({ screen: 'progress' }),
      scores: opening({ screen: 'scores' }),
      menu: opening({ screen: 'menu', of: this }),
    };
  }

  protected override get wayBack(): object {
    return {};
  }

  protected override choose(move: Move): void {
    this.actFor(move.side, askToMoveFor(this.players, move.side), () => super.choose(move));
  }

  protected override undo(): void {
    const side = lastToAct(this.record) ?? 'blue';
    this.actFor(side, askToUndoFor(this.players, side), () => super.undo());
  }

  /** A game is saved, so leaving it needs no question. */
  override takeCode(code: string): void {
    this.screens.openCode(code);
  }

  /** Called after each change to the game, with how it stood before. */
  private follow(before: GameRecord, wasByMessage: boolean): void {
    const { record, game } = this;
    this.isBeginner &&= record.moves.slice(before.moves.length).every(({ side }) => levelOf(record, side));
    const newId = before.id ? undefined : record.id;
    const hasEndChanged = Boolean(endingOf(record)) !== Boolean(endingOf(before));
    if (newId) this.app.knownPlayers.noteBeginning(newId, this.people.assumed);
    if (newId || hasEndChanged || game.isByMessage !== wasByMessage) this.refresh();
    if (hasEndChanged) this.people.askForMissingNames();
  }

  /** To act for a friend elsewhere asks first, but only once, since they may have come to visit. */
  private actFor(side: Side, question: string, act: () => void): void {
    const { game } = this;
    if (game.mayActFor(side)) act();
    else
      this.confirm(question, 'Yes', () => {
        game.agreeToActForFriend();
        act();
      });
  }

  private start(nextGame: () => void): void {
    nextGame();
    this.screens.showGame();
  }

  /** A game by message is left between moves all the time, so that needs no question. */
  private leaveFor(nextGame: () => void): void {
    const isUnderWay = this.match.turn !== null && this.record.moves.length > 0 && !this.game.isByMessage;
    if (isUnderWay) this.confirm(askAboutLeaving(this.game.counts), 'Yes, leave', () => this.start(nextGame));
    else this.start(nextGame);
  }

  private rematch(headStart?: HeadStart): void {
    this.app.knownPlayers.swapSides();
    this.app.series.rematch(headStart);
  }

  private keepBoard(): void {
    const name = this.game.keepBoard();
    if (name) this.say(describeKeptBoard(name), 'good');
  }

  private askAboutDoubt(): void {
    const { doubt } = this.game;
    const answer = (isSame: boolean) => (): void => this.start(() => this.app.series.resolveDoubt(isSame));
    if (doubt)
      this.ask(
        describeDoubt(doubt, this.record),
        [{ name: 'yes', label: 'Yes', run: answer(true) }],
        answer(false),
      );
  }
}
