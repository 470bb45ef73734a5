import { Text } from 'ink';
import { type ReactElement, type ReactNode, useMemo, useSyncExternalStore } from 'react';
import { describeAdvice } from '../../../app/play/hint-messages.js';
import type { Match } from '../../../app/play/match.js';
import * as say from '../../../app/play/messages.js';
import { describeHeadStart, describeSureWinner } from '../../../app/play/rival-messages.js';
import { burns } from '../../../core/engine/game.js';
import { labelOf } from '../../../core/engine/players.js';
import { type GameRecord, positionAfter } from '../../../core/engine/record.js';
import type { Move, Position } from '../../../core/engine/rules.js';
import type { Square } from '../../../core/engine/square.js';
import { writeCode } from '../../../core/notation/code.js';
import { movesAnimation } from '../../board/animations.js';
import { useAnimation } from '../../board/use-animation.js';
import { BoardScreen } from '../../components/board-screen.js';
import { YesOrNo } from '../../components/yes-or-no.js';
import { useTheme, useWindow } from '../../contexts.js';
import { useHelpAndMenu } from '../../hooks/use-help-and-menu.js';
import { useKeys, useTyping } from '../../hooks/use-keys.js';
import { useStateFor } from '../../hooks/use-state-for.js';
import { useThinker } from '../../hooks/use-thinker.js';
import { capOf, type Handlers } from '../../keymap.js';
import { isNarrow } from '../../layout.js';
import { GamePanel } from './panel.js';
import { PlayerScoresRow } from './player-scores.js';
import { bannerFor } from './result.js';
import { useComputer } from './use-computer.js';
import { useMoveChooser } from './use-move-chooser.js';

interface GameProps {
  readonly match: Match;
  /** A word for the heading, on what kind of game this is. */
  readonly kind?: string;
  readonly badge?: string;
  /** How the players stand in their run of games. */
  readonly tally?: string;
  /** What else can be done here. */
  readonly handlers?: Handlers;
  /** What the menu offers besides. Without this there is no menu, and Esc goes back. */
  readonly inMenu?: () => Handlers;
  readonly notices?: readonly ReactNode[];
  /** Said only when there is a row to spare. */
  readonly aside?: ReactNode;
  /** The page that is shown once the game is over. */
  readonly ending: ReactNode;
}

/** Asked before something that loses the game. */
interface Question {
  readonly text: string;
  readonly yes: string;
  readonly onYes: () => void;
}

export function useRecord(match: Match): GameRecord {
  return useSyncExternalStore(match.watch, () => match.record);
}

/** Plays a match. Whether it is kept, and what follows it, is up to the screen that shows it. */
export function Game({
  match,
  kind,
  badge,
  tally,
  handlers,
  inMenu,
  notices = [],
  aside,
  ending,
}: GameProps): ReactElement {
  const theme = useTheme();
  const window = useWindow();
  const record = useRecord(match);
  const { moves, strict, headStart } = record;
  const { turn, computerToMove, sureWinner, mayResign } = match;
  const position = useMemo(() => positionAfter(record), [record]);
  const guides = useHelpAndMenu(record.stallLimit, record.board.grid.length);
  const lastMove = moves.at(-1);
  const isPersonsTurn = turn !== null && !computerToMove;
  const [note, setNote] = useStateFor<string>(moves);
  const [question, setQuestion] = useStateFor<Question>(moves);
  const [hinting, setHinting] = useStateFor<Position>(moves);
  const [animated, show] = useAnimation();

  // There the note stands in for the prompt, so it gives way at the next key.
  useTyping(() => {
    if (isNarrow(window)) setNote(undefined);
    return false;
  }, true);

  const shown = (made: readonly Move[], ifNone?: string): void =>
    made.length > 0 ? show(movesAnimation(position, made)) : setNote(ifNone);
  const play = (to: Square): void => shown([match.play(to)].filter((move) => move.legal));
  const chooser = useMoveChooser({
    players: record,
    position,
    lastMove,
    turn: moves,
    mode:
      question && isPersonsTurn ? 'held' : question || !turn ? 'off' : isPersonsTurn ? 'choosing' : 'looking',
    onChoose: (move) =>
      burns(move)
        ? setQuestion({ text: say.askAboutBurn(record, move), yes: 'Yes, burn', onYes: () => play(move.to) })
        : play(move.to),
  });
  useComputer(position, question ? undefined : computerToMove, play);
  useThinker('hint', turn ? hinting : undefined, (advice) => {
    setHinting(undefined);
    chooser.moveCursor(advice.move);
    setNote(describeAdvice(record, position, advice));
  });

  const all: Handlers = {
    undo: !strict && (() => setNote(say.describeUndo(match.undo()), match.record.moves)),
    redo: (!strict || Boolean(record.undone?.length)) && (() => shown(match.redo(), say.NOTHING_TO_REDO)),
    hint:
      !strict &&
      turn &&
      (() => {
        if (!isPersonsTurn) return;
        match.help();
        setHinting(position);
      }),
    finish: sureWinner && (() => shown(match.finish(), say.CANNOT_FINISH)),
    resign:
      mayResign &&
      (() =>
        setQuestion({
          text: `Resign? ${labelOf(record, mayResign)} would lose the game.`,
          yes: 'Yes, resign',
          onYes: () => match.resign(),
        })),
    help: guides.help,
    ...handlers,
  };
  useKeys(
    question
      ? {}
      : { ...all, menu: inMenu && (() => guides.menu({ ...all, ...inMenu() }, writeCode(record))) },
    'page',
  );
  const answer = (isYes: boolean): void => {
    setQuestion(undefined);
    if (isYes) question?.onYes();
  };

  const danger = (text: string): ReactNode => text && <Text {...theme.danger}>{text}</Text>;
  const prompt = (): ReactNode => {
    if (!turn) return <Text bold>{say.describeState(record, position)}</Text>;
    return question ? danger(question.text) : chooser.prompt || `${labelOf(record, turn)} is thinking...`;
  };
  const kinds = [kind, strict && 'strict'].filter((word) => typeof word === 'string');
  return (
    <BoardScreen
      scene={animated({ ...chooser.scene, banner: bannerFor(record) })}
      {...(question ? { onClick: () => answer(false) } : chooser.events)}
      about={[
        ...say.boardNames(record, theme.glyphs.times),
        ...kinds,
        turn ? `move ${position.moveCount + 1}` : 'over',
      ]}
      badge={badge}
      banner={
        turn &&
        moves.length === 0 && (
          <Text {...theme.muted} wrap="truncate">
            {say.GOAL}
          </Text>
        )
      }
      panel={<GamePanel record={record} position={position} tally={tally} />}
      summary={<PlayerScoresRow players={record} position={position} />}
      foremost={question ? prompt() : note}
      page={!turn && ending}
      messages={[
        prompt(),
        chooser.goingTo || (hinting && turn ? 'Looking for the best move...' : note),
        danger(say.announcements(record, position).join(' ')),
        sureWinner && (
          <Text key="finish" {...theme.gold}>
            {describeSureWinner(record, sureWinner)} Press {capOf('finish', theme)} to finish, or play on.
          </Text>
        ),
        ...notices,
        // A hint needs the rows more.
        lastMove && !note && (
          <Text key="last" {...theme.muted}>
            {say.describeMove(record, lastMove)}
          </Text>
        ),
        !lastMove && !note && headStart && `${describeHeadStart(record, headStart)}.`,
        !note && aside,
      ]}
      buttons={question && <YesOrNo yes={question.yes} onAnswer={answer} />}
    />
  );
}
