import type { ListAction } from '../base/action-list.js';
import type { CommonAction, Controller } from '../base/controller.js';
import type { FrontEnd } from '../base/front-end.js';
import { Watched } from '../base/watched.js';
import type { TextToSend } from '../by-message/send-controller.js';
import { SendController } from '../by-message/send-controller.js';
import { EditorController } from '../editor/editor-controller.js';
import { DetailsForm, NewDesignForm } from '../editor/editor-forms.js';
import { UnsavedController } from '../editor/unsaved-controller.js';
import { describeState } from '../game/messages.js';
import { TrialController } from '../game/trial-controller.js';
import { ReviewController } from '../review/review-controller.js';
import { ScoresController } from '../scores/scores-controller.js';
import { GameController } from '../series/game-controller.js';
import { NewGameForm } from '../series/new-game-form.js';
import { ExerciseController } from '../training/exercise-controller.js';
import { ProgressController } from '../training/progress-controller.js';
import type { App } from './app.js';
import { HelpController, MenuController } from './page-controllers.js';

const CONTROLLERS = {
  details: DetailsForm,
  editor: EditorController,
  exercise: ExerciseController,
  game: GameController,
  help: HelpController,
  menu: MenuController,
  newDesign: NewDesignForm,
  newGame: NewGameForm,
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
  ConstructorParameters<(typeof CONTROLLERS)[Name]> extends [ScreenStack, infer Given] ? Given : unknown;

/** A screen's name, with what its controller needs. */
export type Route = { [Name in ScreenName]: { readonly screen: Name } & Details<Name> }[ScreenName];

/** Every action of every controller. */
export type ControllerAction =
  | CommonAction
  | ListAction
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

/** The open screens. One behind another keeps its state, and its work stops. */
export class ScreenStack extends Watched {
  private screens: readonly OpenScreen[] = [];
  private lastId = 0;

  constructor(
    readonly app: App,
    readonly frontEnd: FrontEnd,
    first: Route,
  ) {
    super();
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

  open(route: Route): void {
    this.show([...this.screens, this.create(route)]);
  }

  /** From the first screen, this quits. */
  back(): void {
    if (this.screens.length > 1) this.show(this.screens.slice(0, -1));
    else this.quit();
  }

  /** In place of the front screen. */
  replace(route: Route): void {
    this.show([...this.screens.slice(0, -1), this.create(route)]);
  }

  /** Closes every screen, and shows the game that the series has just started. */
  showGame(): void {
    this.show([this.create({ screen: 'game' })]);
    const { isForReview, match } = this.app.series.game;
    if (!isForReview || !this.frontEnd.isInteractive) return;
    this.open({ screen: 'review', record: match.record });
    this.front.controller.say(`${describeState(match.record, match.position)} It counts for nobody here.`);
  }

  /** The puzzles' data is loaded only now, so that a game starts without it. */
  async train(kind: 'puzzle' | 'daily', number?: number, date: string = this.app.today): Promise<void> {
    const from = this.front;
    const { dailyCourse, PUZZLE_COURSE, PUZZLES_IN_ORDER } = await import('../training/puzzle-courses.js');
    if (this.front !== from) return;
    const puzzles = this.frontEnd.isInteractive ? PUZZLE_COURSE : PUZZLES_IN_ORDER;
    const training = this.app.train(kind === 'daily' ? dailyCourse(date) : puzzles, number);
    this.open({ screen: 'exercise', training });
  }

  send(text: TextToSend, andCopy: boolean): unknown {
    this.open({ screen: 'send', ...text });
    return andCopy && (this.front.controller as Controller).actions.copy?.run('');
  }

  /** Throws an `InputError` for a code that is cut or mistyped. */
  openCode(code: string): void {
    this.afterSaving(() => {
      this.app.series.openCode(code);
      this.showGame();
    });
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

  private create(route: Route): OpenScreen {
    const Made = CONTROLLERS[route.screen] as new (screens: ScreenStack, details: Route) => Controller;
    return { id: ++this.lastId, screen: route.screen, controller: new Made(this, route) } as OpenScreen;
  }

  private show(screens: readonly OpenScreen[]): void {
    this.screens.at(-1)?.controller.setInFront(false);
    this.screens = screens;
    this.front.controller.setInFront(true);
    this.changed();
  }
}
