import { type ReactElement, type ReactNode, useMemo } from 'react';
import { joinSentences } from '../../../app/base/sentences.js';
import {
  announcements,
  boardNames,
  describeHeadStart,
  describeSureWinner,
} from '../../../app/game/messages.js';
import type { TrialController } from '../../../app/game/trial-controller.js';
import type { Milestone } from '../../../app/progress/ladder.js';
import { describeGameHint } from '../../../app/reasons/hint-messages.js';
import type { GameController } from '../../../app/series/game-controller.js';
import type { Side } from '../../../core/engine/board.js';
import { labelOf } from '../../../core/engine/players.js';
import { movesAnimation } from '../../board/animations.js';
import { useAnimation, useBanner } from '../../board/use-animation.js';
import { BoardScreen } from '../../components/board-screen.js';
import type { ScreenProps } from '../../components/screen.js';
import { useTheme } from '../../contexts.js';
import { useHeldKeyPause } from '../../hooks/use-held-key-pause.js';
import type { Message, Phrase } from '../../messages.js';
import { moveMessage } from './move-messages.js';
import { MovesAndLegend, raceCaption, scoresPanel } from './panel.js';
import { bannerFor } from './result.js';
import { useMoveBoard } from './use-move-board.js';

interface GameViewProps
  extends Pick<ScreenProps, 'badge' | 'keys' | 'messages' | 'takesText' | 'showsOwnReply'> {
  readonly controller: GameController | TrialController;
  /** A word for the heading, on what kind of game this is. */
  readonly kind?: string;
  /** The duels and games that each player has won against the other. */
  readonly tally?: readonly Phrase[];
  readonly milestone?: Milestone;
  /** Takes the panel's place: the result, or a form. */
  readonly page: ReactNode;
  /** Said while the cursor rests on the piece, in place of whose turn it is. */
  readonly turnMessage?: Message;
  readonly explainsBasics?: boolean;
  readonly onPickName?: (side: Side) => void;
}

/** Shows a game being played. */
export function GameView({
  controller,
  kind,
  tally,
  milestone,
  messages = [],
  turnMessage,
  explainsBasics = false,
  onPickName,
  ...screen
}: GameViewProps): ReactElement {
  const theme = useTheme();
  const { game, controls } = controller;
  const { played, hint, picker } = controls;
  const { record, position, turn, computerToMove, allowsHelp } = game;
  const lead = describeSureWinner(record, game);
  const { moves, headStart } = record;
  const lastMove = moves.at(-1);
  const { scene, prompts, takesText, ...board } = useMoveBoard(
    controller,
    { picker, click: picker.click },
    turnMessage,
  );

  useHeldKeyPause(!turn && !screen.showsOwnReply && controller, 'enter');
  useHeldKeyPause(controls.enterFinishes && played, 'enter');
  const slide = useMemo(() => played && movesAnimation(played.before, played.moves), [played]);
  const sliding = useAnimation(slide, { ...scene, rings: hint?.reason?.squares });
  const withBanner = useBanner(bannerFor(game, milestone), sliding);
  const panel = useMemo(
    () =>
      scoresPanel(record, position, [raceCaption(position, game.duel), ...(tally ?? [])], {
        duel: game.duel,
        rest: <MovesAndLegend moves={moves} explainsBasics={explainsBasics} />,
        onPickName,
      }),
    [game, record, position, moves, tally, explainsBasics, onPickName],
  );
  const kinds = [kind, !allowsHelp && 'strict'].filter((word) => typeof word === 'string');

  return (
    <BoardScreen
      {...screen}
      {...board}
      controller={controller}
      keys={screen.keys ?? board.keys}
      takesText={takesText || screen.takesText}
      scene={withBanner}
      about={[...(turn && lastMove ? [] : boardNames(record, theme.glyphs.times)), ...kinds]}
      panel={panel}
      messages={[
        ...(screen.page ? [] : prompts),
        turn && computerToMove && { text: `${labelOf(record, turn)} is thinking...`, priority: 'normal' },
        controls.isLookingForHint && { text: 'Looking for the best move...', priority: 'urgent' },
        hint && {
          text: describeGameHint(record, position, hint),
          short: describeGameHint(record, position, { ...hint, reason: undefined }),
          priority: picker.cursor === hint.move ? 'urgent' : 'normal',
        },
        { text: announcements(record, position).join(' '), tone: 'danger', priority: 'high' },
        lead && {
          text: joinSentences(
            lead,
            controls.enterFinishes ? 'Play on, or press Enter to have the rest played out.' : '',
          ),
          short: lead,
          tone: 'notice',
          priority: 'high',
        },
        turn && lastMove && moveMessage(record, lastMove, 'normal'),
        !lastMove && headStart && { text: `${describeHeadStart(record, headStart)}.`, priority: 'normal' },
        // They name keys, which do other things while something is being asked.
        ...(controller.question || screen.showsOwnReply ? [] : messages),
      ]}
    />
  );
}
