import { Box } from 'ink';
import type { ReactElement } from 'react';
import { TRIAL } from '../../../app/game/messages.js';
import type { TrialController } from '../../../app/game/trial-controller.js';
import { ActionChoices } from '../../components/choices.js';
import { GameView } from './game-view.js';
import { ResultPage } from './result.js';

export function TrialScreen({ controller }: { controller: TrialController }): ReactElement {
  return (
    <GameView
      controller={controller}
      kind="trial"
      messages={[!controller.controls.played && { text: TRIAL, priority: 'low' }]}
      page={
        controller.game.ending && (
          <ResultPage controller={controller}>
            <Box flexDirection="column" marginTop={1}>
              <ActionChoices list={controller.nextSteps} labels={{ rematch: 'Try it again' }} />
            </Box>
          </ResultPage>
        )
      }
    />
  );
}
