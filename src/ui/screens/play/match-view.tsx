import { type ReactElement, type ReactNode, useMemo } from 'react';
import { describeGameHint } from '../../../app/play/hint-messages.js';
import type { Match } from '../../../app/play/match.js';
import * as say from '../../../app/play/messages.js';
import { describeHeadStart, describeSureWinner } from '../../../app/play/rival-messages.js';
import { SIDES, type Side } from '../../../core/engine/board.js';
import { burns } from '../../../core/engine/game.js';
import { labelOf, SIDE_NAMES } from '../../../core/engine/players.js';
import { positionAfter } from '../../../core/engine/record.js';
import type { Move, Position } from '../../../core/engine/rules.js';
import type { Square } from '../../../core/engine/square.js';
import { movesAnimation } from '../../board/animations.js';
import { useAnimation } from '../../board/use-animation.js';
import { useBanner } from '../../board/use-banner.js';
import { type Answer, Answers } from '../../components/answers.js';
import { BoardScreen } from '../../components/board-screen.js';
import type { ScreenProps } from '../../components/screen.js';
import { useTheme } from '../../contexts.js';
import { topicOf } from '../../help-topic.js';
import { useHelpAndMenu } from '../../hooks/use-help-and-menu.js';
import { useKeys } from '../../hooks/use-keys.js';
import { useModel } from '../../hooks/use-model.js';
import { useStateFor } from '../../hooks/use-state-for.js';
import { useThinker } from '../../hooks/use-thinker.js';
import { useUntilInput } from '../../hooks/use-until-input.js';
import { type Action, capOf, type Handlers } from '../../keymap.js';
import type { Message, Phrase } from '../../messages.js';
import { moveMessage } from './move-messages.js';
import { MovesAndLegend, raceLine, scoresPanel } from './panel.js';
import { bannerFor } from './result.js';
import { useComputer } from './use-computer.js';
import { useMoveChooser } from './use-move-chooser.js';

interface MatchViewProps extends Pick<ScreenProps, 'badge' | 'messages'> {
  readonly match: Match;
  /** Whether its ending goes on the high-score board. */
  readonly counts?: boolean;
  /** A word for the heading, on what kind of game this is. */
  readonly kind?: string;
  /** How the players stand in their series. */
  readonly tally?: string;
  /** What else can be done here. */
  readonly handlers?: Handlers;
  /** What the menu offers besides. Without this there is no menu, and Esc goes back. */
  readonly inMenu?: () => Handlers;
  /** The page that is shown once the game is over. */
  readonly ending: ReactNode;
  readonly keepsMessagesBelow?: boolean;
}

/** Asked before something that loses the game. */
interface Question {
  readonly text: string;
  readonly answers: readonly Answer[];
}

/** Plays a match. Whether it is saved, and what follows it, is up to the screen that shows it. */
export function MatchView({
  match,
  counts = false,
  kind,
  tally,
  handlers,
  inMenu,
  ending,
  messages = [],
  ...screen
}: MatchViewProps): ReactElement {
  const theme = useTheme();
  const { record, turn, computerToMove, sureWinner, allowsHelp } = useModel(match);
  const { moves, headStart } = record;
  const position = useMemo(() => positionAfter(record), [record]);
  const { help, menu } = useHelpAndMenu(topicOf(record));
  const lastMove = moves.at(-1);
  const isPersonsTurn = turn !== null && !computerToMove;
  const [note, setNote] = useStateFor<{ text: string }>(moves);
  const [question, setQuestion] = useStateFor<Question>(moves);
  const [hinting, setHinting] = useStateFor<Position>(moves);
  const [animated, show] = useAnimation();
  const isNoteNew = useUntilInput(note);
  const banner = useBanner(bannerFor(record), record.resigned ?? moves);

  const showMoves = (made: readonly Move[], ifNone = ''): void =>
    made.length > 0 ? show(movesAnimation(position, made)) : setNote({ text: ifNone });
  const play = (to: Square): void => showMoves([match.play(to)].filter((move) => move.legal));
  const answer = (action: Action, label: string, act: () => void): Answer => ({
    action,
    label,
    onChoose: () => {
      setQuestion(undefined);
      act();
    },
  });
  const askWhoResigns = (): void => {
    const sides = SIDES.filter((side) => match.mayResign.includes(side));
    const resign = (side: Side) => (): void => match.resign(side);
    setQuestion({
      text: say.askAboutResigning(record, sides),
      answers:
        sides.length > 1
          ? sides.map((side) => answer(`${side}Resigns`, SIDE_NAMES[side], resign(side)))
          : [answer('yes', 'Yes, resign', resign(sides[0]))],
    });
  };
  const chooser = useMoveChooser({
    players: record,
    position,
    lastMove,
    resetKey: moves,
    mode:
      question && isPersonsTurn ? 'held' : question || !turn ? 'off' : isPersonsTurn ? 'choosing' : 'looking',
    onChoose: (move) =>
      burns(move)
        ? setQuestion({
            text: say.askAboutBurn(record, move),
            answers: [answer('yes', 'Yes, burn', () => play(move.to))],
          })
        : play(move.to),
  });
  useComputer(position, question ? undefined : computerToMove, play);
  useThinker('hint', turn ? hinting : undefined, (advice) => {
    setHinting(undefined);
    chooser.moveCursor(advice.move);
    setNote({ text: describeGameHint(record, position, advice) });
  });

  const all: Handlers = {
    undo: allowsHelp && (() => setNote({ text: say.describeUndo(match.undo(), counts) }, match.record.moves)),
    redo:
      (allowsHelp || Boolean(record.undone?.length)) && (() => showMoves(match.redo(), say.NOTHING_TO_REDO)),
    hint: allowsHelp && turn && (() => isPersonsTurn && match.askForHelp() && setHinting(position)),
    finish: sureWinner && (() => showMoves(match.finish(), say.CANNOT_FINISH)),
    resign: match.mayResign.length > 0 && askWhoResigns,
    help,
    ...handlers,
  };
  useKeys(question ? {} : { ...all, menu: inMenu && (() => menu({ ...all, ...inMenu() })) }, 'page');

  const prompt = (): Message => {
    if (!turn) return { text: say.describeState(record, position), tone: 'strong', priority: 'normal' };
    if (question) return { text: question.text, tone: 'danger', priority: 'urgent' };
    return chooser.prompt ?? { text: `${labelOf(record, turn)} is thinking...`, priority: 'normal' };
  };
  const kinds = [kind, !allowsHelp && 'strict'].filter((word) => typeof word === 'string');
  const panel = useMemo(() => {
    const lines: Phrase[] = [
      raceLine(position),
      ...(tally ? [{ text: tally, tone: 'notice' } as const] : []),
    ];
    return scoresPanel(record, position, lines, <MovesAndLegend moves={record.moves} />);
  }, [record, position, tally]);
  const closeQuestion = (): void => setQuestion(undefined);
  return (
    <BoardScreen
      {...screen}
      scene={animated({ ...chooser.scene, banner })}
      events={question ? { onClick: closeQuestion } : chooser.events}
      about={[
        ...say.boardNames(record, theme.glyphs.times),
        ...kinds,
        turn ? `move ${position.moveCount + 1}` : 'over',
      ]}
      panel={panel}
      page={!turn && ending}
      messages={[
        prompt(),
        hinting && turn
          ? { text: 'Looking for the best move...', priority: 'urgent' }
          : note && { text: note.text, priority: isNoteNew ? 'urgent' : 'normal' },
        { text: say.announcements(record, position).join(' '), tone: 'danger', priority: 'high' },
        sureWinner && {
          text: `${describeSureWinner(record, sureWinner)} Press ${capOf('finish', theme)} to finish, or play on.`,
          short: `Press ${capOf('finish', theme)} to finish, or play on.`,
          tone: 'notice',
          priority: 'normal',
        },
        lastMove
          ? moveMessage(record, lastMove, 'normal')
          : headStart && { text: `${describeHeadStart(record, headStart)}.`, priority: 'normal' },
        ...messages,
        turn &&
          !lastMove && {
            text: say.GOAL,
            short: say.SHORT_GOAL,
            tone: 'muted',
            priority: 'low',
            place: 'top',
          },
      ]}
      buttons={question && <Answers answers={question.answers} onNo={closeQuestion} />}
    />
  );
}
