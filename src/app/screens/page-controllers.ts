// Pages with no state of their own, about the screen that was in front when they opened.

import type { GameRecord } from '../../core/engine/record.js';
import { type Actions, action, wrapActions } from '../base/action.js';
import { Controller } from '../base/controller.js';
import type { HelpRoute, Screens } from '../base/screens.js';
import { GameController } from '../series/game-controller.js';

interface PageScreens extends Screens {
  readonly front: { readonly controller: Controller };
}

/** The rules, and the keys of the screen behind. */
export class HelpController extends Controller<'close', PageScreens> {
  readonly behind: Controller = this.screens.front.controller;

  constructor(
    screens: PageScreens,
    readonly topic: HelpRoute,
  ) {
    super(screens);
  }

  protected listActions(): Actions<'close'> {
    return { close: action(() => this.screens.back()) };
  }
}

/** Offers what the screen behind it can do. */
export class MenuController extends Controller<string, PageScreens> {
  private readonly behind: Controller = this.screens.front.controller;

  /** The game whose menu this is, if it is a game's. */
  get record(): GameRecord | undefined {
    return this.behind instanceof GameController ? this.behind.game.record : undefined;
  }

  protected listActions(): Partial<Actions<string>> {
    return wrapActions(this.behind.actions, (run) => (argument) => {
      this.screens.back();
      return run(argument);
    });
  }
}
