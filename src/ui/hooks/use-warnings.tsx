import { Text } from 'ink';
import type { ReactElement } from 'react';
import { useApp, useTheme } from '../contexts.js';

/** A message for each thing that is wrong with the stored data. */
export function useWarnings(): ReactElement[] {
  const app = useApp();
  const theme = useTheme();
  return app.warnings.all.map((warning) => (
    <Text key={warning} {...theme.danger}>
      {warning}
    </Text>
  ));
}
