import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import { TRIAL } from '../../../app/play/messages.js';
import { Trial } from '../../../app/play/trial.js';
import type { GameRecord } from '../../../core/engine/record.js';
import { ActionList } from '../../components/choices.js';
import { useApp } from '../../contexts.js';
import { useKeys } from '../../hooks/use-keys.js';
import { useModel } from '../../hooks/use-model.js';
import { useNavigation } from '../../navigation.js';
import { MatchView } from './match-view.js';
import { ResultPage } from './result.js';

/** A game from some position, that is neither saved nor counted. */
export function TrialScreen({ from }: { from: GameRecord }): ReactElement {
  const app = useApp();
  const { open } = useNavigation();
  const [trial] = useState(() => new Trial(from, app.now));
  const { record, ending } = useModel(useModel(trial).match);
  useKeys({
    opponent: !ending && (() => trial.changeOpponent()),
    rematch: ending && (() => trial.restart()),
    review: ending && (() => open({ screen: 'review', record })),
  });
  return (
    <MatchView
      match={trial.match}
      kind="trial"
      messages={[{ text: TRIAL, priority: 'low' }]}
      ending={
        <ResultPage record={record}>
          <Box flexDirection="column" marginTop={1}>
            <ActionList actions={['back', 'rematch', 'review']} labels={{ rematch: 'Try it again' }} />
          </Box>
        </ResultPage>
      }
    />
  );
}
