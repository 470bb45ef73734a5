import { Text } from 'ink';
import type { ReactElement } from 'react';
import { useScenery } from '../contexts.js';

/** A message for each thing that is wrong with the stored data. */
export function useWarnings(): ReactElement[] {
  const { arcade, theme } = useScenery();
  return arcade.warnings.all.map((warning) => (
    <Text key={warning} {...theme.danger}>
      {warning}
    </Text>
  ));
}
