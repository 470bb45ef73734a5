import { uncatchable } from '../../core/engine/lead.js';
import { levelOf, peopleIn, samePlayers } from '../../core/engine/players.js';
import { endingOf, type GameRecord } from '../../core/engine/record.js';
import { withTotals } from '../../core/scores/duel.js';
import { mondayAt } from '../../core/scores/monday.js';
import { type Actions, action } from '../base/action.js';
import { type ActionList, choosingFrom } from '../base/action-list.js';
import { commandLine } from '../base/command-line.js';
import { Controller, type Work } from '../base/controller.js';
import type { Watched } from '../base/watched.js';
import { withoutBlanks } from '../base/without-blanks.js';
import { askAboutAmbiguity, describeKeptBoard } from '../by-message/messages.js';
import { GameControls, type GameOwner, type PlayAction } from '../game/game-controls.js';
import { NOT_LOPSIDED } from '../game/messages.js';
import { describeStake, describeStarsLeftTo } from '../players/duel-messages.js';
import { GamePlayers } from '../players/game-players.js';
import type { NamesAction, NamesForm } from '../players/names-form.js';
import { type Milestone, milestoneOf } from '../progress/ladder.js';
import { describeGamePoints } from '../progress/points-messages.js';
import { awaitsPoints } from '../review-work/keep-review.js';
import type { AutosavedGame } from '../saving/autosaved-game.js';
import type { GameSetup } from '../setup/setup.js';
import { type GameScreens, leaveGameFor } from './game-screens.js';
import type { Notice } from './notices.js';
import { hasFinishedGame, isNewcomer, suggestionsIn, type WaitingGame, waitingGameIn } from './reminders.js';

type GameAction =
  | PlayAction
  | 'rematch'
  | 'evenUp'
  | 'newBoard'
  | 'nextLevel'
  | 'resume'
  | 'putAway'
  | 'names'
  | 'send'
  | 'copyCode'
  | 'keepBoard';

type Stage = Pick<AutosavedGame, 'record' | 'isByMessage'>;

/** The series' game, which is saved and counted. */
export class GameController extends Controller<GameAction | NamesAction, GameScreens> implements GameOwner {
  readonly game: AutosavedGame;
  readonly controls: GameControls;
  readonly people: GamePlayers;
  private waiting: WaitingGame | undefined;
  private isNewcomer = false;
  private suggestions: Notice | undefined;
  /** True until a person moves, unless a game has been finished before. */
  private isBeginner = !hasFinishedGame(this.app);

  constructor(screens: GameScreens) {
    super(screens);
    const { game } = this.app.series;
    this.game = game;
    this.controls = new GameControls(screens, game, this);
    this.people = new GamePlayers(game, this.app, this.frontEnd.isInteractive);
    let last: Stage = { record: game.record, isByMessage: game.isByMessage };
    game.watch(() => {
      const before = last;
      last = { record: game.record, isByMessage: game.isByMessage };
      this.follow(before);
    });
    this.waiting = waitingGameIn(this.app);
    this.people.askForMissingNames();
  }

  /** On the screen it takes all the keys. In plain mode a line that is no command is a name. */
  get namesForm(): NamesForm | undefined {
    return this.people.form;
  }

  get isPaused(): boolean {
    return this.namesForm !== undefined;
  }

  /** Whether to say what the game is and how to move: until the first move, for someone who has never finished one. */
  get explainsBasics(): boolean {
    return this.isBeginner && this.game.turn !== null;
  }

  /** What the player should be told now, besides the game's status. */
  get notices(): Notice[] {
    const { game, app, explainsBasics } = this;
    const { news, record, duel } = game;
    const { headStart } = record;
    const { rivalry } = this.people;
    const { isInteractive } = this.frontEnd;
    const { isFirstOfRun } = app.series;
    return withoutBlanks<Notice>([
      news && { kind: 'code-news', news },
      game.turn && duel && !uncatchable(withTotals(game.position, duel)) && { kind: 'second-game', duel },
      game.lacksFirstEnding && { kind: 'first-game-unfinished' },
      game.saver && record.counts === false && { kind: 'does-not-count' },
      (isInteractive || isFirstOfRun) && this.waiting?.notice,
      isFirstOfRun && this.suggestions,
      !app.practice && mondayAt(app.now()) && { kind: 'monday-bonus' },
      explainsBasics && this.isNewcomer && { kind: 'newcomer' },
      explainsBasics && { kind: 'basics' },
      headStart && { kind: 'head-start', headStart },
      record.strict && { kind: 'strict' },
      game.turn && rivalry && { kind: 'rivalry', rivalry },
      isInteractive && game.mayKeepBoard && { kind: 'board-to-keep' },
    ]);
  }

  get milestone(): Milestone | undefined {
    const { record, ending } = this.game;
    return ending && record.computer ? milestoneOf(this.app.progress.read(), record) : undefined;
  }

  /** What there is to say about a game that is over, besides who won. */
  get resultLines(): string[] {
    const { record, duel, beginsDuel } = this.game;
    return [
      this.milestone?.text ?? '',
      duel || beginsDuel ? describeStarsLeftTo(record) : '',
      beginsDuel ? describeStake(record) : '',
    ].filter(Boolean);
  }

  /** What is offered once the game is over, the suggested step first. */
  get nextSteps(): ActionList<GameAction | 'quit'> {
    return this.stepsAmong(this.gameActions);
  }

  /** What the person gave away in a game that is over, once that is known. */
  get pointsLine(): string | undefined {
    return describeGamePoints(this.app.progress.read(), this.game.record);
  }

  get isAwaitingPoints(): boolean {
    return awaitsPoints(this.app.progress.read(), this.game.record);
  }

  openTrial(from: GameRecord): void {
    this.screens.open({ screen: 'trial', from });
  }

  override refresh(): void {
    const { record, isByMessage } = this.game;
    this.people.refresh();
    if (this.waiting && this.app.games.hasPutAway) this.waiting = waitingGameIn(this.app);
    this.isNewcomer = !record.computer && !isByMessage && isNewcomer(this.app);
    this.suggestions =
      record.id === undefined ? suggestionsIn(this.app, this.frontEnd.isInteractive) : undefined;
    this.askWhichGame();
    super.refresh();
  }

  protected override get models(): Watched[] {
    return [...this.controls.models, this.people, this.app.backlog];
  }

  protected override get work(): Work | undefined {
    return this.controls.work ?? this.app.backlog.workDuring(this.game.record, this.frontEnd);
  }

  protected override get wayBack(): object {
    return {};
  }

  protected listActions(): Partial<Actions<GameAction | NamesAction>> {
    const actions = this.gameActions;
    const choosing =
      this.game.ending && choosingFrom(this.stepsAmong(actions), { ...this.waysOut, ...actions });
    return { ...this.screens.mainMenu, ...actions, ...choosing, ...this.namesForm?.actions };
  }

  private get gameActions(): Actions<GameAction> {
    const { screens, game } = this;
    const { series } = this.app;
    const { headStart, nextLevel } = series.offers;
    const { waiting } = this;
    const leaving = (startNext: () => void) => (): void => leaveGameFor(screens, startNext);
    return {
      ...this.controls.actions,
      rematch: action(
        leaving(() => series.rematch()),
        this.frontEnd.isInteractive &&
          game.duel &&
          game.turn &&
          game.record.moves.length === 0 &&
          'this is the rematch',
      ),
      evenUp: action(
        leaving(() => series.rematch(headStart)),
        !headStart && NOT_LOPSIDED,
      ),
      newBoard: action(leaving(() => series.newBoard())),
      nextLevel: action(
        leaving(() => nextLevel && series.playLevel(nextLevel)),
        !nextLevel && 'the next level follows a win against the computer',
      ),
      resume: action(
        leaving(() => waiting && series.start(this.app.games.reloaded(waiting.setup))),
        !waiting && 'no other game is waiting',
      ),
      putAway: action(
        () => waiting && this.putAway(waiting.setup),
        !waiting?.notice && 'no other game is waiting',
      ),
      names: action(
        (side) => this.people.askForNewNames(side),
        !this.frontEnd.isInteractive && 'piped input takes its names from --blue and --red',
        peopleIn(game.record).length === 0 && 'the computer plays both sides',
      ),
      send: action((how) => this.send(how === 'copy')),
      copyCode: action(() => this.send(true), !game.isByMessage && 'this game has not been sent to anyone'),
      keepBoard: action(
        () => this.keepBoard(),
        !game.mayKeepBoard && 'there is no board from a friend to keep',
      ),
    };
  }

  private stepsAmong(actions: Actions<GameAction>): ActionList<GameAction | 'quit'> {
    const { suggested } = this.app.series.offers;
    const games = (['rematch', 'newBoard', 'nextLevel'] as const).filter((name) => name !== suggested);
    const sending = this.game.status.kind === 'code-to-send' ? (['send'] as const) : [];
    return this.controls.nextSteps([...sending, suggested, ...games, 'evenUp', 'review', 'quit'], actions);
  }

  /** Called after each change to the game, with how it stood before. */
  private follow({ record: before, isByMessage: wasByMessage }: Stage): void {
    const { record, isByMessage } = this.game;
    this.isBeginner &&= record.moves.slice(before.moves.length).every(({ side }) => levelOf(record, side));
    const hasEndChanged = Boolean(endingOf(record)) !== Boolean(endingOf(before));
    if (record.moves !== before.moves || hasEndChanged) this.people.closeForm();
    const hasStageChanged = record.id !== before.id || hasEndChanged || isByMessage !== wasByMessage;
    if (hasStageChanged) this.waiting = waitingGameIn(this.app);
    if (hasStageChanged || !samePlayers(record, before)) this.refresh();
    if (hasEndChanged) this.people.askForMissingNames();
  }

  private putAway(setup: GameSetup): void {
    this.app.games.putAway(setup);
    this.waiting = waitingGameIn(this.app);
    this.dialogue.say(`It is put away. ${commandLine(['games'])} still lists it.`);
    this.changed();
  }

  private send(andCopy: boolean): unknown {
    return this.people.askBeforeSending((ownName) => {
      const text = this.game.send(ownName);
      const file = this.game.saver?.last?.file;
      return this.screens.send({ kind: 'code', text, shareArguments: file ? [file] : undefined }, andCopy);
    });
  }

  private keepBoard(): void {
    const name = this.game.keepBoard();
    if (name) this.dialogue.say(describeKeptBoard(name), 'good');
  }

  private askWhichGame(): void {
    const { status, record } = this.game;
    if (status.kind !== 'ambiguous' || this.question) return;
    const answer = (isSame: boolean) => (): void => {
      this.app.series.answerAmbiguity(isSame);
      this.screens.showGame();
    };
    this.dialogue.ask(
      askAboutAmbiguity(status.ambiguity, record),
      [{ name: 'yes', label: 'Yes', run: answer(true) }],
      answer(false),
    );
  }
}
