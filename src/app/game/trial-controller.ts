import { otherSide } from '../../core/engine/board.js';
import { DEFAULT_LEVEL } from '../../core/engine/levels.js';
import { type GameRecord, positionAfter } from '../../core/engine/record.js';
import { startOf } from '../../core/engine/start.js';
import { writeCode } from '../../core/notation/code.js';
import { type Actions, action } from '../base/action.js';
import { type ActionList, choosingFrom, type ListAction } from '../base/action-list.js';
import { Controller, type Work } from '../base/controller.js';
import type { Screens } from '../base/screens.js';
import type { Watched } from '../base/watched.js';
import {
  GameControls,
  type GameOwner,
  type PlayAction,
  type PlayRoute,
  type TrialRoute,
} from './game-controls.js';
import { LiveGame } from './live-game.js';
import { describePlayers } from './messages.js';

type TrialAction = PlayAction | 'opponent' | 'rematch' | 'send';

type TrialScreens = Screens<PlayRoute, { readonly now: () => number }>;

/** A game from where another stands. It is neither saved nor counted, and changes nothing in the other. */
export class TrialController extends Controller<TrialAction | ListAction, TrialScreens> implements GameOwner {
  readonly game: LiveGame;
  readonly controls: GameControls;
  readonly isPaused = false;
  private readonly start: GameRecord;

  /** The person takes the side to move, against the computer unless `withFriend`. */
  constructor(screens: TrialScreens, { from, withFriend }: TrialRoute) {
    super(screens);
    const { title, seed, blue, red, moves } = from;
    const computer = {
      level: from.computer?.level ?? DEFAULT_LEVEL,
      side: otherSide(positionAfter(from).turn ?? 'blue'),
    };
    this.start = { ...startOf(from), title, seed, blue, red, moves, computer };
    this.game = new LiveGame(withFriend ? { ...this.start, computer: undefined } : this.start, this.app.now);
    this.controls = new GameControls(screens, this.game, this);
  }

  get nextSteps(): ActionList<'back' | 'rematch' | 'review'> {
    return this.controls.nextSteps(['back', 'rematch', 'review'], this.trialActions);
  }

  /** In place of this one, so that one step back always leads to the game. */
  openTrial(from: GameRecord, withFriend?: boolean): void {
    this.screens.replace({ screen: 'trial', from, withFriend });
  }

  protected override get models(): Watched[] {
    return this.controls.models;
  }

  protected override get work(): Work | undefined {
    return this.controls.work;
  }

  protected listActions(): Partial<Actions<TrialAction | ListAction>> {
    const actions = this.trialActions;
    return {
      ...actions,
      ...(this.game.ending && choosingFrom(this.nextSteps, { ...this.waysOut, ...actions })),
    };
  }

  private get trialActions(): Actions<TrialAction> {
    const { controls, screens } = this;
    const { record } = this.game;
    return {
      ...controls.actions,
      opponent: action(() => this.changeOpponent(), this.frontEnd.isInteractive && controls.whenOver),
      rematch: action(() => this.openTrial(this.start, !record.computer)),
      send: action((how) => screens.send({ kind: 'code', text: writeCode(record) }, how === 'copy')),
    };
  }

  private changeOpponent(): void {
    const { game } = this;
    game.setPlayers({ computer: game.record.computer ? undefined : this.start.computer });
    this.dialogue.say(`${describePlayers(game.record)}.`);
  }
}
