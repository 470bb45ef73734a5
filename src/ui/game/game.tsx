import { Text } from 'ink';
import { type ReactElement, type ReactNode, useMemo, useSyncExternalStore } from 'react';
import { burns, positionAfter } from '../../engine/game.js';
import type { Move } from '../../engine/rules.js';
import type { Square } from '../../engine/square.js';
import type { Match } from '../../match/match.js';
import { labelOf } from '../../match/seats.js';
import type { GameRecord } from '../../notation/record.js';
import * as say from '../../words/sentences.js';
import { slideReel } from '../board/reels.js';
import { BoardStage } from '../components/board-stage.js';
import { YesOrNo } from '../components/yes-or-no.js';
import { useKeys } from '../hooks/use-keys.js';
import { useReel } from '../hooks/use-reel.js';
import { useStateFor } from '../hooks/use-state-for.js';
import { useThinker } from '../hooks/use-thinker.js';
import type { Handlers } from '../keymap.js';
import { useNavigation } from '../navigation.js';
import { useScenery } from '../scenery.js';
import { RecentMoves } from './moves.js';
import { PLAYERS_HEIGHT, Players, PlayersRow } from './players.js';
import { useChooser } from './use-chooser.js';
import { useComputer } from './use-computer.js';

interface GameProps {
  readonly match: Match;
  /** A word for the heading, on what kind of game this is. */
  readonly kind?: string;
  readonly badge?: string;
  /** What else can be done here. */
  readonly handlers?: Handlers;
  /** Says what the menu has to show of the game's own actions and `handlers`. Without it, Esc goes back. */
  readonly onMenu?: (handlers: Handlers) => void;
  readonly notices?: readonly ReactNode[];
  /** The page that is shown once the game is over. */
  readonly ending: ReactNode;
}

export function useRecord(match: Match): GameRecord {
  return useSyncExternalStore(match.watch, () => match.record);
}

/** Plays a match. Whether it is kept, and what follows it, is up to the screen that shows it. */
export function Game({
  match,
  kind,
  badge,
  handlers,
  onMenu,
  notices = [],
  ending,
}: GameProps): ReactElement {
  const { theme } = useScenery();
  const { open } = useNavigation();
  const record = useRecord(match);
  const { moves } = record;
  const position = useMemo(() => positionAfter(record), [record]);
  const lastMove = moves.at(-1);
  const { turn, computerToMove } = match;
  const isPersonsTurn = turn !== null && !computerToMove;
  const [note, setNote] = useStateFor<string>(moves);
  const [burn, setBurn] = useStateFor<Move>(moves);
  const [hinting, setHinting] = useStateFor<{ position: typeof position; level: 'hard' }>(moves);
  const [moment, show] = useReel();

  const play = (to: Square): void => {
    const move = match.play(to);
    if (move.legal) show(slideReel(position, move));
  };
  const chooser = useChooser({
    seats: record,
    position,
    lastMove,
    turn: moves,
    mode: burn ? 'held' : isPersonsTurn ? 'choosing' : turn ? 'looking' : 'off',
    onChoose: (move) => (burns(move) ? setBurn(move) : play(move.to)),
  });
  useComputer(position, computerToMove, play);
  useThinker('move', hinting, (advice) => {
    setHinting(undefined);
    chooser.moveCursor(advice.move);
    setNote(say.describeAdvice(advice));
  });

  const all: Handlers = {
    undo: () => {
      const said = say.describeUndo(match.undo());
      setNote(said, match.record.moves);
    },
    redo: () => {
      const move = match.redo().at(-1);
      if (move) show(slideReel(positionAfter(match.record, move.position.moveCount - 1), move));
      else setNote(say.NOTHING_TO_REDO);
    },
    hint: isPersonsTurn && (() => setHinting({ position, level: 'hard' })),
    help: () => open({ screen: 'help', stallLimit: record.stallLimit }),
    ...handlers,
  };
  useKeys(burn ? {} : { ...all, menu: onMenu && (() => onMenu(all)) }, 'page');

  const danger = (text: string): ReactNode => text && <Text {...theme.danger}>{text}</Text>;
  const prompt = (): ReactNode => {
    if (!turn) return <Text bold>{say.describeState(record, position)}</Text>;
    const who = labelOf(record, turn);
    if (burn) return danger(`Burn on the mine at ${burn.position.pieces[turn]}? ${who} would lose the game.`);
    return chooser.prompt || `${who} is thinking...`;
  };
  return (
    <BoardStage
      scene={moment ?? chooser.scene}
      {...(burn ? { onClick: () => setBurn(undefined) } : chooser.events)}
      about={[
        ...say.boardNames(record, theme.glyphs.times),
        ...(kind ? [kind] : []),
        turn ? `move ${position.moveCount + 1}` : 'over',
      ]}
      badge={badge}
      banner={
        <Text {...theme.muted} wrap="truncate">
          {say.GOAL}
        </Text>
      }
      panel={
        <>
          <Players seats={record} position={position} />
          <RecentMoves moves={moves} above={PLAYERS_HEIGHT} />
        </>
      }
      summary={<PlayersRow seats={record} position={position} />}
      page={!turn && ending}
      messages={[
        prompt(),
        hinting ? 'Looking for the best move...' : note,
        danger(say.announcements(record, position).join(' ')),
        ...notices,
        lastMove && <Text {...theme.muted}>{say.describeMove(record, lastMove)}</Text>,
      ]}
      buttons={
        burn && <YesOrNo yes="Yes, burn" onAnswer={(isYes) => (isYes ? play(burn.to) : setBurn(undefined))} />
      }
    />
  );
}
