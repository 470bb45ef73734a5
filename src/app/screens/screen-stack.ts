import type { Idea } from '../../core/computer/reasons/idea.js';
import { InputError } from '../../core/engine/error.js';
import type { Level } from '../../core/engine/levels.js';
import { readCodes } from '../../core/notation/code.js';
import { findCode, findWholeCodes } from '../../core/notation/code-text.js';
import { type Actions, wrapActions } from '../base/action.js';
import type { ListAction } from '../base/action-list.js';
import type { CommonAction, Controller } from '../base/controller.js';
import { Dialogue } from '../base/dialogue.js';
import type { FrontEnd } from '../base/front-end.js';
import type { TextToSend } from '../base/screens.js';
import { sentence } from '../base/sentences.js';
import { Watched } from '../base/watched.js';
import { SendController } from '../by-message/send-controller.js';
import { BoardNameForm } from '../editor/board-name-form.js';
import { EditorController } from '../editor/editor-controller.js';
import { DetailsForm, NewDesignForm } from '../editor/editor-forms.js';
import { UnsavedController } from '../editor/unsaved-controller.js';
import { describeState } from '../game/messages.js';
import { TrialController } from '../game/trial-controller.js';
import { PastGamesController } from '../past-games/past-games-controller.js';
import { ReviewController } from '../review/review-controller.js';
import { ScoresController } from '../scores/scores-controller.js';
import { GameController } from '../series/game-controller.js';
import { NewGameForm } from '../series/new-game-form.js';
import { generatedSetup } from '../setup/setup.js';
import { LESSON_COURSE } from '../training/courses.js';
import { ExerciseController } from '../training/exercise-controller.js';
import { ProgressController } from '../training/progress-controller.js';
import { dailyCourse, ideaCourse, PUZZLE_COURSE, PUZZLES_IN_ORDER } from '../training/puzzle-courses.js';
import type { App } from './app.js';
import { type MainMenuAction, mainMenuOf } from './main-menu.js';
import { HelpController, MenuController } from './page-controllers.js';

const CONTROLLERS = {
  boardName: BoardNameForm,
  details: DetailsForm,
  editor: EditorController,
  exercise: ExerciseController,
  game: GameController,
  help: HelpController,
  menu: MenuController,
  newDesign: NewDesignForm,
  newGame: NewGameForm,
  pastGames: PastGamesController,
  progress: ProgressController,
  review: ReviewController,
  scores: ScoresController,
  send: SendController,
  trial: TrialController,
  unsaved: UnsavedController,
};

export type ScreenName = keyof typeof CONTROLLERS;
export type ControllerOf<Name extends ScreenName> = InstanceType<(typeof CONTROLLERS)[Name]>;
type Details<Name extends ScreenName> =
  ConstructorParameters<(typeof CONTROLLERS)[Name]> extends [unknown, infer Given] ? Given : unknown;

/** A screen's name, with what its controller needs. */
export type Route = { [Name in ScreenName]: { readonly screen: Name } & Details<Name> }[ScreenName];

/** Every action of every controller. */
export type ControllerAction =
  | CommonAction
  | ListAction
  | MainMenuAction
  | { [Name in Exclude<ScreenName, 'menu'>]: keyof ControllerOf<Name>['actions'] }[Exclude<
      ScreenName,
      'menu'
    >];

export type OpenScreen = {
  [Name in ScreenName]: {
    readonly id: number;
    readonly screen: Name;
    readonly controller: ControllerOf<Name>;
  };
}[ScreenName];

/** Whether the screen leaves the actions of the one behind it within reach. */
function isAboutScreenBehind({ screen, controller }: OpenScreen): boolean {
  return screen === 'exercise'
    ? controller.training.course.kind === 'review'
    : ['menu', 'trial', 'review'].includes(screen);
}

const CHANGED_ELSEWHERE = 'this game has gone on in another window, and here it is as it stands';
const NO_CODE_FOUND = 'there is no code in what you pasted. A code starts with sd and a digit, as in sd4-';

/** The open screens. One behind another keeps its state, and its work stops. */
export class ScreenStack extends Watched {
  readonly dialogue: Dialogue;
  readonly mainMenu: Actions<MainMenuAction>;
  private screens: readonly OpenScreen[] = [];
  private lastId = 0;

  constructor(
    readonly app: App,
    readonly frontEnd: FrontEnd,
    first: Route,
  ) {
    super();
    this.dialogue = new Dialogue(frontEnd.isInteractive);
    this.mainMenu = mainMenuOf(this);
    if (first.screen === 'game') this.showGame();
    else this.open(first);
  }

  /** The front one is last. */
  get all(): readonly OpenScreen[] {
    return this.screens;
  }

  get front(): OpenScreen {
    return this.screens[this.screens.length - 1];
  }

  get hasScreenBehind(): boolean {
    return this.screens.length > 1;
  }

  /**
   * For a front end with no Esc and no menu: the front screen's actions, then those of the game that a trial or a review
   * is about, then the main menu. The screens in between close only once such an action has gone ahead.
   */
  get actionsInReach(): Partial<Actions<ControllerAction>> {
    const { screens } = this;
    const actionsOf = ({ controller }: OpenScreen): Partial<Actions<string>> => controller.actions;
    if (this.dialogue.question) return actionsOf(this.front);
    const owner = Math.max(
      0,
      screens.findLastIndex((each) => !isAboutScreenBehind(each)),
    );
    return Object.assign(
      this.closing(
        screens.filter(({ screen }) => screen !== 'game'),
        this.mainMenu,
      ),
      ...screens.slice(owner).map((each, at) => this.closing(screens.slice(owner + at + 1), actionsOf(each))),
    );
  }

  open(route: Route): void {
    this.show(this.screens, route);
  }

  back(): void {
    if (this.hasScreenBehind) this.show(this.screens.slice(0, -1));
    else this.quit();
  }

  replace(route: Route): void {
    this.show(this.screens.slice(0, -1), route);
  }

  showGame(): void {
    const { series, knownPlayers } = this.app;
    const { isInteractive } = this.frontEnd;
    if (isInteractive) knownPlayers.fillIn(series.game);
    else {
      series.keepAmbiguousCodesApart();
      // A pipe's names all come from flags, so none counts as remembered.
      if (!series.game.record.id) series.game.presetNames({}, []);
    }
    this.show([], { screen: 'game' });
    const { status, record, position } = series.game;
    if (status.kind !== 'for-review' || !isInteractive) return;
    this.open({ screen: 'review', record });
    this.dialogue.say(`${describeState(record, position)} It counts for nobody here.`);
  }

  reopenChangedGame(): boolean {
    const subject = this.screens.findLast((each) => !isAboutScreenBehind(each));
    if (subject?.screen !== 'game' || !this.app.series.reopenIfChanged()) return false;
    this.showGame();
    this.dialogue.say(sentence(CHANGED_ELSEWHERE), undefined, new InputError(CHANGED_ELSEWHERE));
    return true;
  }

  playGame(level?: Level): void {
    if (level) this.app.series.playLevel(level);
    else this.app.series.start(generatedSetup());
    this.showGame();
  }

  openLesson(number?: number): void {
    this.open({ screen: 'exercise', training: this.app.train(LESSON_COURSE, number) });
  }

  train(kind: 'puzzle' | 'daily' | Idea, number?: number, date: string = this.app.today): void {
    const { isInteractive } = this.frontEnd;
    const puzzles = isInteractive ? PUZZLE_COURSE : PUZZLES_IN_ORDER;
    const course =
      kind === 'puzzle' ? puzzles : kind === 'daily' ? dailyCourse(date) : ideaCourse(kind, isInteractive);
    this.open({ screen: 'exercise', training: this.app.train(course, number) });
  }

  send(text: TextToSend, andCopy: boolean): unknown {
    this.open({ screen: 'send', ...text });
    return andCopy && (this.front.controller as Controller).actions.copy?.run('');
  }

  /** Opens the code in a text. A game is saved, so only leaving another screen for it needs a question. */
  paste(text: string): void {
    const { front } = this;
    const code = findWholeCodes(text).join(' ') || findCode(text);
    if (!code) throw new InputError(NO_CODE_FOUND);
    const open = (): void =>
      this.afterSaving(() => {
        this.app.series.openCode(code);
        this.showGame();
      });
    if (front.screen === 'game') open();
    else if (front.screen === 'newGame') front.controller.fillCode(code);
    else if (front.screen === 'unsaved')
      this.dialogue.say('Answer this first, and then paste the code again.');
    else {
      // A code that is cut is refused before the question, and not after it.
      readCodes(code);
      this.dialogue.confirm('Leave this, and open the code that you pasted?', 'Yes, open', open);
    }
  }

  quit(): void {
    this.afterSaving(() => this.frontEnd.quit());
  }

  /** Asks about the editor's unsaved changes first, if it has any. */
  afterSaving(onLeave: () => void): void {
    const { editor } = this.app;
    if (!editor?.hasChanges) onLeave();
    else if (this.front.screen !== 'unsaved') this.open({ screen: 'unsaved', editor, onLeave });
  }

  /** The same actions, each of which closes those screens unless it is refused or cancelled. */
  private closing(
    closed: readonly OpenScreen[],
    actions: Partial<Actions<string>>,
  ): Partial<Actions<string>> {
    const close = (): void => {
      const left = this.screens.filter((each) => !closed.includes(each));
      if (left.length > 0 && left.length < this.screens.length) this.setScreens(left);
    };
    return wrapActions(actions, (run) => (argument) => {
      const result = run(argument);
      return result instanceof Promise ? result.then(close) : this.dialogue.onceAgreed(close);
    });
  }

  /** What was said or asked belongs to the screen that is left. */
  private show(kept: readonly OpenScreen[], route?: Route): void {
    this.screens.at(-1)?.controller.setInFront(false);
    this.dialogue.say(undefined);
    this.dialogue.dropQuestion();
    this.setScreens(route ? [...kept, this.create(route)] : kept);
  }

  private create(route: Route): OpenScreen {
    const Made: new (screens: ScreenStack, route: never) => unknown = CONTROLLERS[route.screen];
    return {
      id: ++this.lastId,
      screen: route.screen,
      controller: new Made(this, route as never),
    } as OpenScreen;
  }

  private setScreens(screens: readonly OpenScreen[]): void {
    if (screens.at(-1) !== this.screens.at(-1)) this.screens.at(-1)?.controller.setInFront(false);
    this.screens = screens;
    this.front.controller.setInFront(true);
    this.changed();
  }
}
