import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { FIRST_PLACE_IS_FREE } from '../../../app/scores/messages.js';
import { SCORE_BOARDS, type ScoresController } from '../../../app/scores/scores-controller.js';
import { isLegend } from '../../../core/scores/standings.js';
import { grouped } from '../../../core/text/numbers.js';
import { FullPage } from '../../components/page.js';
import { Paragraph } from '../../components/paragraph.js';
import { useRoom } from '../../components/room.js';
import { Tabs } from '../../components/tabs.js';
import { useTheme } from '../../contexts.js';
import { ScoreWall } from './score-wall.js';

/** Any wider, and the eye loses its way from a name to its score. */
const WIDEST = 180;
/** From this height on, blank rows set the legend apart. */
const ROOMY_HEIGHT = 24;

export function ScoresScreen({ controller }: { controller: ScoresController }): ReactElement {
  return (
    <FullPage controller={controller} title="High scores" widest={WIDEST} isTall>
      <Tabs names={SCORE_BOARDS} shown={controller.shown} onPick={(name) => controller.show(name)} />
      <Standings key={controller.shown} controller={controller} />
    </FullPage>
  );
}

function Standings({ controller }: { controller: ScoresController }): ReactElement {
  const theme = useTheme();
  const { width, height } = useRoom();
  const { shown, standings, intro, players } = controller;
  if (!standings) return <Paragraph>{intro}</Paragraph>;
  const { star } = theme.glyphs;
  const legend = standings.find(isLegend);
  const ranked = standings.filter((each) => each !== legend);
  const lines = [intro, legend && `${star} ${legend.name}  ${grouped(legend.score)} ${star}`].filter(Boolean);
  const margin = Number(height >= ROOMY_HEIGHT);
  return (
    <>
      <Box flexDirection="column" alignItems="center" marginBottom={margin}>
        {lines.map((line) => (
          <Text key={line} bold {...theme.gold} wrap="truncate">
            {line}
          </Text>
        ))}
      </Box>
      {ranked.length > 0 ? (
        <ScoreWall
          standings={ranked}
          measure={shown === 'by wins' ? 'won' : 'score'}
          players={players}
          width={width}
          height={height - 1 - lines.length - margin}
        />
      ) : (
        <Box flexDirection="column" alignItems="center" marginTop={1}>
          <Paragraph>{FIRST_PLACE_IS_FREE}</Paragraph>
        </Box>
      )}
    </>
  );
}
