// Pages with no state of their own.

import type { Action, Actions } from '../base/action.js';
import { action } from '../base/action.js';
import { Controller } from '../base/controller.js';
import type { ScreenStack } from './screen-stack.js';

/** The rules, and the keys of the screen behind. */
export class HelpController extends Controller<'close'> {
  constructor(
    screens: ScreenStack,
    readonly topic: HelpTopic,
  ) {
    super(screens);
  }

  protected listActions(): Actions<'close'> {
    return { close: action(() => this.screens.back()) };
  }
}

export interface HelpTopic {
  readonly of: Controller;
  readonly stallLimit: number;
  readonly boardSize: number;
  /** Someone who makes boards knows the rules, and is shown the keys first. */
  readonly isEditor?: boolean;
}

/** Offers what the screen behind it can do. */
export class MenuController extends Controller {
  private readonly behind: Controller;

  constructor(screens: ScreenStack, { of }: { readonly of: Controller }) {
    super(screens);
    this.behind = of;
  }

  protected listActions(): Partial<Actions<string>> {
    const { behind, screens } = this;
    const closingMenu = (chosen: Action): Action =>
      action((argument) => {
        screens.back();
        return behind.run(chosen, argument);
      }, chosen.whyNot);
    return Object.fromEntries(
      Object.entries(behind.actions).map(([name, each]) => [name, each && closingMenu(each)]),
    );
  }
}
