import { Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { sentence } from '../../../app/base/sentences.js';
import type { LiveGame } from '../../../app/game/live-game.js';
import { describeEnding, describePlayOut, describeResult } from '../../../app/game/messages.js';
import type { TrialController } from '../../../app/game/trial-controller.js';
import { describeDuelResult, describeDuelWinner } from '../../../app/players/duel-messages.js';
import type { Milestone } from '../../../app/progress/ladder.js';
import type { GameController } from '../../../app/series/game-controller.js';
import { SIDES } from '../../../core/engine/board.js';
import { labelOf, SIDE_NAMES } from '../../../core/engine/players.js';
import { isDecidedByScores } from '../../../core/engine/record.js';
import { leaderOf } from '../../../core/scores/duel.js';
import type { Banner } from '../../board/scene.js';
import { Page } from '../../components/page.js';
import { Paragraph } from '../../components/paragraph.js';
import { useRoom } from '../../components/room.js';
import { useTheme } from '../../contexts.js';
import { cut, firstThatFits } from '../../text.js';

/** The result, for writing across the board: the duel's, if the game has ended one. Otherwise a burn is left in sight. */
export function bannerFor({ record, ending, duel }: LiveGame, milestone?: Milestone): Banner | undefined {
  if (milestone) return { kind: 'solved', wordings: [milestone.banner] };
  if (!ending || (ending.reason === 'burnt' && !duel)) return undefined;
  const side = duel ? leaderOf(duel.totals) : ending.winner;
  if (!side) return { kind: 'draw', wordings: [...(duel ? [['duel', 'drawn']] : []), ['draw']] };
  const endings = [...(duel ? [['wins', 'the duel']] : []), ['wins']];
  const names = [labelOf(record, side), SIDE_NAMES[side]];
  return { kind: side, wordings: endings.flatMap((words) => names.map((name) => [name, ...words])) };
}

/** Who won and by how much, above whatever the screen has to offer next. */
export function ResultPage({
  controller,
  children,
}: {
  controller: GameController | TrialController;
  children?: ReactNode;
}): ReactElement | null {
  const theme = useTheme();
  const { width } = useRoom();
  const { record, position, ending, duel, stoppedAt } = controller.game;
  if (!ending) return null;
  const players = Object.fromEntries(
    SIDES.map((side) => [side, cut(labelOf(record, side), Math.floor(width / 2) - 5)]),
  );
  const winner = duel ? leaderOf(duel.totals) : ending.winner;
  const result = duel
    ? firstThatFits(width - 7, describeDuelResult(players, duel), describeDuelWinner(players, duel))
    : describeResult(players, position, ending);
  const title = (
    <>
      <Text {...theme.gold}>{theme.glyphs.star}</Text>{' '}
      <Text {...(winner && theme.side[winner])}>{result}</Text>
    </>
  );
  const reason = describeEnding(players, position, ending);
  return (
    <Page title={title}>
      {/* Any other reason starts with the loser's name, which keeps its letter case. */}
      {ending.reason !== 'stars' && (
        <Paragraph>{isDecidedByScores(ending) ? sentence(reason) : `${reason}.`}</Paragraph>
      )}
      {stoppedAt && <Paragraph {...theme.muted}>{describePlayOut(stoppedAt)}</Paragraph>}
      {children}
    </Page>
  );
}
