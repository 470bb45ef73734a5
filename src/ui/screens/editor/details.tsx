import { type ReactElement, useState } from 'react';
import type { BoardEditor } from '../../../app/editor/board-editor.js';
import { resized } from '../../../core/boards/painting.js';
import { Form } from '../../components/form.js';
import { FullPage } from '../../components/page.js';
import { sizeField } from '../../components/size-field.js';
import { useNavigation } from '../../navigation.js';

/** The title and size of the board in the editor. */
export function DetailsScreen({ editor }: { editor: BoardEditor }): ReactElement {
  const { back } = useNavigation();
  const { design } = editor;
  const [title, setTitle] = useState(design.title ?? '');
  const [size, setSize] = useState(design.board.grid.length);
  const apply = (): void => {
    editor.change({ ...design, title: title.trim() || undefined, board: resized(design.board, size) });
    back();
  };
  return (
    <FullPage title="Title and size" widest={56}>
      <Form
        fields={[{ label: 'Title', hint: 'none', text: title, onType: setTitle }, sizeField(size, setSize)]}
        submit="Done"
        onSubmit={apply}
        note="A new board is saved under a name made from its title."
      />
    </FullPage>
  );
}
