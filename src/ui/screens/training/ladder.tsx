import { Box, Text } from 'ink';
import { type ReactElement, useState } from 'react';
import { levelToTry } from '../../../app/play/ladder.js';
import { describeLevelRecord, UNAIDED } from '../../../app/training/progress-messages.js';
import { LEVELS, type Level, levelName } from '../../../core/engine/levels.js';
import type { Progress } from '../../../core/training/progress.js';
import { Choice, stepSelection } from '../../components/choices.js';
import { FullPage } from '../../components/page.js';
import { useRoom } from '../../components/room.js';
import { useApp, useTheme } from '../../contexts.js';
import { useKeys } from '../../hooks/use-keys.js';
import { useRead } from '../../hooks/use-read.js';
import { useNavigation } from '../../navigation.js';

const ROOMY = { width: 48, height: 12 };

/** The computer's levels, with how the player has done against each. */
export function LadderScreen(_: object): ReactElement {
  const app = useApp();
  const progress = useRead(() => app.progress.read());
  return (
    <FullPage title="Play the computer" widest={56}>
      {progress && <Rungs progress={progress} />}
    </FullPage>
  );
}

function Rungs({ progress }: { progress: Progress }): ReactElement {
  const app = useApp();
  const theme = useTheme();
  const { startFrom } = useNavigation();
  const { width, height } = useRoom();
  const [selected, select] = useState(() => levelToTry(progress));
  const play = (level: Level): void => startFrom({ screen: 'game', sitting: app.climb(level) });
  useKeys({
    choose: (key) => select(LEVELS[stepSelection(LEVELS.indexOf(selected), LEVELS.length, key)]),
    go: () => play(selected),
  });
  const { star } = theme.glyphs;
  return (
    <>
      <Box flexDirection="column" marginY={Number(height >= ROOMY.height)}>
        {LEVELS.map((level) => {
          const levelRecord = progress.levelRecord(level);
          return (
            <Choice
              key={level}
              label={`${levelRecord.unaided ? star : ' '} ${levelName(level)}`}
              note={
                width >= ROOMY.width
                  ? describeLevelRecord(levelRecord)
                  : `${levelRecord.won}-${levelRecord.drawn}-${levelRecord.lost}`
              }
              selected={level === selected}
              onChoose={() => play(level)}
              onHover={() => select(level)}
            />
          );
        })}
      </Box>
      <Text {...theme.muted} wrap="truncate">
        {star} {UNAIDED}
      </Text>
    </>
  );
}
