import { type Actions, action } from '../base/action.js';
import { type ActionList, choosingFrom, type ListAction } from '../base/action-list.js';
import { Controller } from '../base/controller.js';
import type { Screens } from '../base/screens.js';
import { problemWith } from '../base/sentences.js';
import type { BoardEditor } from './board-editor.js';
import { type BoardNameRoute, nameIfNew } from './board-name-form.js';

export type UnsavedAction = 'save' | 'saveCopy' | 'yes' | 'no';

interface Leaving {
  readonly editor: BoardEditor;
  readonly onLeave: () => void;
}

/** Asks before the editor's changes are left behind. */
export class UnsavedController extends Controller<UnsavedAction | ListAction, Screens<BoardNameRoute>> {
  private hasFailed = false;
  private selected: UnsavedAction | undefined;

  constructor(
    screens: Screens<BoardNameRoute>,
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
    const save = (title?: string): void => this.leaveAfter(() => editor.save(title));
    const saveCopy = (title: string): void =>
      this.leaveAfter(() => {
        editor.saveCopy(title);
        editor.discard();
      });
    return {
      save: action(() => nameIfNew(this.screens, editor, save)),
      saveCopy: action(
        () => this.screens.open({ screen: 'boardName', editor, onNamed: saveCopy }),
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
