import type { Actions } from '../base/action.js';
import { action } from '../base/action.js';
import type { ActionList, ListAction } from '../base/action-list.js';
import { choosingFrom } from '../base/action-list.js';
import { Controller } from '../base/controller.js';
import type { Screens } from '../base/screens.js';
import { problemWith } from '../base/sentences.js';
import type { BoardEditor } from './board-editor.js';

export type UnsavedAction = 'save' | 'saveCopy' | 'yes' | 'no';

interface Leaving {
  readonly editor: BoardEditor;
  readonly onLeave: () => void;
}

/** Asks before the editor's changes are left behind. */
export class UnsavedController extends Controller<UnsavedAction | ListAction> {
  private hasFailed = false;
  private selected: UnsavedAction | undefined;

  constructor(
    screens: Screens,
    private readonly leaving: Leaving,
  ) {
    super(screens);
  }

  get answers(): ActionList<UnsavedAction> {
    const { choices, selected } = this;
    const select = (name: UnsavedAction): void => {
      if (name === this.selected) return;
      this.selected = name;
      this.changed();
    };
    return {
      names: (Object.keys(choices) as UnsavedAction[]).filter((name) => !choices[name].whyNot),
      selected,
      select,
    };
  }

  protected override get wayBack(): object {
    return {};
  }

  protected listActions(): Actions<UnsavedAction | ListAction> {
    return { ...this.choices, ...choosingFrom(this.answers, this.choices) };
  }

  private get choices(): Actions<UnsavedAction> {
    const { editor } = this.leaving;
    const saveCopy = (): void => {
      editor.saveCopy();
      editor.discard();
    };
    return {
      save: action(() => this.leaveAfter(() => editor.save())),
      saveCopy: action(
        () => this.leaveAfter(saveCopy),
        !this.hasFailed && !editor.conflict && 'it can be saved as it is',
      ),
      yes: action(() => this.leaveAfter(() => editor.discard())),
      no: action(() => this.screens.back()),
    };
  }

  private leaveAfter(work: () => void): void {
    const problem = problemWith(work);
    this.hasFailed = problem !== undefined;
    if (problem) {
      this.dialogue.say(problem, 'danger');
      return;
    }
    this.screens.back();
    this.leaving.onLeave();
  }
}
