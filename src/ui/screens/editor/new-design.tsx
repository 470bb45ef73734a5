import { type ReactElement, useState } from 'react';
import type { EditTarget } from '../../../app/editor/edit-target.js';
import { generatedSetup, listedSetup } from '../../../app/play/setup.js';
import type { GameRecord } from '../../../core/engine/record.js';
import { designOf, emptyDesign } from '../../../core/notation/design.js';
import { choiceField, Form } from '../../components/form.js';
import { FullPage } from '../../components/page.js';
import { sizeField } from '../../components/size-field.js';
import { useApp } from '../../contexts.js';
import { useNamedBoards } from '../../hooks/use-named-boards.js';
import { useNavigation } from '../../navigation.js';

const EMPTY = 'an empty board';
const GENERATED = 'a fresh board';
const CURRENT = 'this board';

/** Asks what a board of one's own should start from. */
export function NewDesignScreen({ current }: { current: GameRecord }): ReactElement {
  const app = useApp();
  const { back, open } = useNavigation();
  const named = useNamedBoards();
  const [choice, setChoice] = useState(EMPTY);
  const [size, setSize] = useState(current.board.grid.length);
  const listed = named.find(({ name }) => name === choice);
  const target = (): EditTarget => {
    if (listed) return listed.file ? { file: listed.file } : { design: designOf(listedSetup(listed).record) };
    return {
      design:
        choice === EMPTY
          ? emptyDesign(size)
          : designOf(choice === CURRENT ? current : generatedSetup(size).record),
    };
  };
  const edit = (): void => {
    const editor = app.edit(target());
    back();
    open({ screen: 'editor', editor });
  };
  return (
    <FullPage title="Make a board" widest={56}>
      <Form
        fields={[
          {
            ...choiceField(
              'Start from',
              [EMPTY, GENERATED, CURRENT, ...named.map(({ name }) => name)],
              choice,
              setChoice,
            ),
            help: listed?.about,
          },
          (choice === EMPTY || choice === GENERATED) && sizeField(size, setSize),
        ]}
        submit="Edit"
        onSubmit={edit}
      />
    </FullPage>
  );
}
