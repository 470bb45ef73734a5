import type { GameRecord } from '../../core/engine/record.js';
import { designOf, emptyDesign } from '../../core/notation/design.js';
import { choiceField, type Field, Form, sizeField } from '../base/form.js';
import type { Screens } from '../base/screens.js';
import { type NamedBoard, namedBoards } from '../setup/named-boards.js';
import { generatedSetup, listedSetup } from '../setup/setup.js';
import type { BoardEditor } from './board-editor.js';
import type { EditTarget } from './edit-target.js';
import type { EditorScreens } from './editor-screens.js';

const EMPTY_BOARD = 'an empty board';
const GENERATED = 'a fresh board';
const CURRENT = 'this board';

/** Asks what a board of one's own should start from. */
export class NewDesignForm extends Form<{ readonly choice: string; readonly size: number }, EditorScreens> {
  private readonly named = namedBoards(this.app.home);
  private readonly current: GameRecord;

  constructor(screens: EditorScreens, { current }: { readonly current: GameRecord }) {
    super(screens, { choice: EMPTY_BOARD, size: current.board.grid.length });
    this.current = current;
  }

  protected listFields(): (Field | false)[] {
    const { choice, size } = this.values;
    const choices = [EMPTY_BOARD, GENERATED, CURRENT, ...this.named.map(({ name }) => name)];
    return [
      {
        ...choiceField('Start from', choices, choice, (chosen) => this.set({ choice: chosen })),
        help: this.listed?.about,
      },
      (choice === EMPTY_BOARD || choice === GENERATED) &&
        sizeField(size, (chosen) => this.set({ size: chosen })),
    ];
  }

  protected submit(): void {
    this.screens.replace({ screen: 'editor', editor: this.app.edit(this.target()) });
  }

  private get listed(): NamedBoard | undefined {
    return this.named.find(({ name }) => name === this.values.choice);
  }

  private target(): EditTarget {
    const { listed } = this;
    const { choice, size } = this.values;
    if (listed) return listed.file ? { file: listed.file } : { design: designOf(listedSetup(listed).record) };
    if (choice === EMPTY_BOARD) return { design: emptyDesign(size) };
    return { design: designOf(choice === CURRENT ? this.current : generatedSetup(size).record) };
  }
}

/** The title and size of the board in the editor. */
export class DetailsForm extends Form<{ readonly title: string; readonly size: number }> {
  private readonly editor: BoardEditor;

  constructor(screens: Screens, { editor }: { readonly editor: BoardEditor }) {
    super(screens, { title: editor.design.title ?? '', size: editor.size });
    this.editor = editor;
  }

  protected listFields(): Field[] {
    return [
      {
        label: 'Title',
        hint: 'none',
        text: this.values.title,
        type: (title) => this.set({ title }),
        help: 'It stands above the board in a game.',
      },
      sizeField(this.values.size, (size) => this.set({ size })),
    ];
  }

  protected submit(): void {
    this.editor.setTitleAndSize(this.values.title, this.values.size);
    this.screens.back();
  }
}
