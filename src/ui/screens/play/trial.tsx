import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import { Match } from '../../../app/play/match.js';
import { TRIAL } from '../../../app/play/messages.js';
import { trialFrom, withOtherOpponent } from '../../../app/play/trial.js';
import type { GameRecord } from '../../../core/engine/record.js';
import { ActionList } from '../../components/choices.js';
import { useApp } from '../../contexts.js';
import { useKeys } from '../../hooks/use-keys.js';
import { useNavigation } from '../../navigation.js';
import { Game, useRecord } from './match-view.js';
import { ResultPage } from './result.js';

/** A game from some position, that is neither saved nor counted. */
export function TrialScreen({ from }: { from: GameRecord }): ReactElement {
  const app = useApp();
  const { open } = useNavigation();
  const start = trialFrom(from);
  const [match, setMatch] = useState(() => new Match(start, app.now));
  const record = useRecord(match);
  const { computer } = record;
  const restart = (changed: GameRecord): void => setMatch(new Match(changed, app.now));
  const isOver = match.ending !== null;
  useKeys({
    opponent: !isOver && (() => restart(withOtherOpponent(record, start))),
    rematch: isOver && (() => restart({ ...start, computer })),
    review: isOver && (() => open({ screen: 'review', record })),
  });
  return (
    <Game
      match={match}
      kind="trial"
      aside={TRIAL}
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
