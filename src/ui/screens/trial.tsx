import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import { otherSide } from '../../engine/board.js';
import { positionAfter } from '../../engine/game.js';
import { startOf } from '../../engine/start.js';
import { Match } from '../../match/match.js';
import { DEFAULT_LEVEL } from '../../notation/levels.js';
import type { GameRecord } from '../../notation/record.js';
import { ActionList } from '../components/choices.js';
import { Game, useRecord } from '../game/game.js';
import { ResultPage } from '../game/result.js';
import { useKeys } from '../hooks/use-keys.js';
import { useNavigation } from '../navigation.js';
import { useScenery } from '../scenery.js';

/** A game from some position, that is neither saved nor counted. The person takes the side to move. */
export function TrialScreen({ from }: { from: GameRecord }): ReactElement {
  const { arcade } = useScenery();
  const { open } = useNavigation();
  const { title, seed, blue, red, moves } = from;
  const rival = {
    level: from.computer?.level ?? DEFAULT_LEVEL,
    side: otherSide(positionAfter(from).turn ?? 'blue'),
  };
  const start: GameRecord = { ...startOf(from), title, seed, blue, red, moves, computer: rival };
  const [match, setMatch] = useState(() => new Match(start, arcade.now));
  const record = useRecord(match);
  const { computer } = record;
  const restart = (changed: GameRecord): void => setMatch(new Match(changed, arcade.now));
  const isOver = match.ending !== null;
  useKeys({
    opponent: !isOver && (() => restart({ ...record, computer: computer ? undefined : rival })),
    rematch: isOver && (() => restart({ ...start, computer })),
    review: isOver && (() => open({ screen: 'review', record })),
  });
  return (
    <Game
      match={match}
      kind="trial"
      aside="A trial: it is not saved, and does not count."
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
