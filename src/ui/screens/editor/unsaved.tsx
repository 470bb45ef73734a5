import { Box, Text } from 'ink';
import { type ReactElement, useState } from 'react';
import type { BoardEditor } from '../../../app/editor/board-editor.js';
import { problemWith } from '../../../app/play/messages.js';
import { ActionList } from '../../components/choices.js';
import { FullPage } from '../../components/page.js';
import { useTheme } from '../../contexts.js';
import { useKeys } from '../../hooks/use-keys.js';
import { useNavigation } from '../../navigation.js';

/** Asks before the editor's changes are left behind. */
export function UnsavedScreen({
  editor,
  onLeave,
}: {
  editor: BoardEditor;
  onLeave: () => void;
}): ReactElement {
  const theme = useTheme();
  const { back } = useNavigation();
  const [problem, setProblem] = useState<string>();
  const leaveAfter = (work: () => void) => (): void => {
    const refusal = problemWith(work);
    setProblem(refusal);
    if (refusal) return;
    back();
    onLeave();
  };
  const offersCopy = problem !== undefined || editor.conflict !== undefined;
  const saveCopy = (): void => {
    editor.saveCopy();
    editor.discard();
  };
  useKeys({
    save: leaveAfter(() => editor.save()),
    saveCopy: offersCopy && leaveAfter(saveCopy),
    yes: leaveAfter(() => editor.discard()),
    no: back,
  });
  return (
    <FullPage title="Leave without saving?" widest={48}>
      <Box marginBottom={1}>
        <Text {...(problem && theme.danger)}>{problem ?? 'The board has unsaved changes.'}</Text>
      </Box>
      <ActionList
        actions={['save', offersCopy && 'saveCopy', 'yes', 'no']}
        labels={{
          save: 'Save, then leave',
          saveCopy: 'Save a copy, then leave',
          yes: 'Yes, lose them',
          no: 'No, go on editing',
        }}
      />
    </FullPage>
  );
}
