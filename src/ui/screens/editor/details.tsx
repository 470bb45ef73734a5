import { type ReactElement, useState } from 'react';
import type { BoardEditor } from '../../../app/editor/board-editor.js';
import { Form } from '../../components/form.js';
import { FullPage } from '../../components/page.js';
import { sizeField } from '../../components/size-field.js';
import { useNavigation } from '../../navigation.js';

/** The title and size of the board in the editor. */
export function DetailsScreen({ editor }: { editor: BoardEditor }): ReactElement {
  const { back } = useNavigation();
  const { design } = editor;
  const [title, setTitle] = useState(design.title ?? '');
  const [size, setSize] = useState(editor.size);
  const apply = (): void => {
    editor.setTitleAndSize(title, size);
    back();
  };
  return (
    <FullPage title="Title and size" widest={56}>
      <Form
        fields={[
          {
            label: 'Title',
            hint: 'none',
            text: title,
            onType: setTitle,
            help: 'A new board is saved under a name made from its title.',
          },
          sizeField(size, setSize),
        ]}
        submit="Done"
        onSubmit={apply}
      />
    </FullPage>
  );
}
