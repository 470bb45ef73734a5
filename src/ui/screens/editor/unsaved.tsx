import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { UnsavedAction, UnsavedController } from '../../../app/editor/unsaved-controller.js';
import { ActionChoices } from '../../components/choices.js';
import { FullPage } from '../../components/page.js';
import { useTheme } from '../../contexts.js';

const LABELS = {
  save: 'Save, then leave',
  saveCopy: 'Save a copy, then leave',
  yes: 'Yes, lose them',
  no: 'No, go on editing',
} satisfies Record<UnsavedAction, string>;

export function UnsavedScreen({ controller }: { controller: UnsavedController }): ReactElement {
  const theme = useTheme();
  const { reply, answers } = controller;
  return (
    <FullPage controller={controller} title="Leave without saving?" widest={48} showsOwnReply>
      <Box marginBottom={1}>
        <Text {...(reply && theme.danger)}>{reply?.text ?? 'The board has unsaved changes.'}</Text>
      </Box>
      <ActionChoices list={answers} labels={LABELS} />
    </FullPage>
  );
}
