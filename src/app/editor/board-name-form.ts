import { boardName, freeBoardFile } from '../../storage/own-boards.js';
import { type Field, Form } from '../base/form.js';
import type { Screens } from '../base/screens.js';
import type { BoardEditor } from './board-editor.js';

export interface BoardNameRoute {
  readonly screen: 'boardName';
  readonly editor: BoardEditor;
  readonly onNamed: (title: string) => void;
}

type NamingScreens = Screens<never, { readonly home: string }>;

/** Asks what to call a new board of one's own. The answer is its title, from which its file is named. */
export class BoardNameForm extends Form<{ readonly title: string }, NamingScreens> {
  constructor(
    screens: NamingScreens,
    private readonly route: BoardNameRoute,
  ) {
    super(screens, { title: route.editor.design.title ?? '' });
  }

  protected listFields(): Field[] {
    const { title } = this.values;
    return [
      {
        label: 'Name',
        hint: 'type a name',
        text: title,
        startsSelected: true,
        type: (typed) => this.set({ title: typed }),
        help: `It will be among your boards, as ${boardName(freeBoardFile(this.app.home, title))}.`,
      },
    ];
  }

  protected submit(): void {
    this.screens.back();
    this.route.onNamed(this.values.title);
  }
}

/** Runs `save` at once if the board has a file to go to. Otherwise it asks for a name first. */
export function nameIfNew(
  screens: Screens<BoardNameRoute>,
  editor: BoardEditor,
  save: (title?: string) => void,
): void {
  if (editor.savesAsNew) screens.open({ screen: 'boardName', editor, onNamed: save });
  else save();
}
