import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { GameController } from '../../../app/series/game-controller.js';
import { Paragraph } from '../../components/paragraph.js';
import { useTheme } from '../../contexts.js';

/** For the result card. Its rows are kept free until it is known, so that the choices do not move under the mouse. */
export function PointsLine({ controller }: { controller: GameController }): ReactElement | null {
  const theme = useTheme();
  const { pointsLine } = controller;
  if (!pointsLine && !controller.isAwaitingPoints) return null;
  return (
    <Box minHeight={2}>
      <Paragraph {...(!pointsLine && theme.muted)}>{pointsLine ?? 'Looking over your game...'}</Paragraph>
    </Box>
  );
}
