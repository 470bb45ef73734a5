import { commandLine } from '../app/base/command-line.js';
import { sentence } from '../app/base/sentences.js';
import {
  describeCodeDue,
  describeCodeNews,
  describeWaitingFor,
  resumeCommand,
} from '../app/by-message/messages.js';
import {
  announcements,
  BONUS_IS_ON,
  describeHeadStart,
  describeMove,
  describePlayers,
  FIRST_RESULT_STANDS,
  GOAL,
  SHORT_GOAL,
  STRICT,
} from '../app/game/messages.js';
import {
  describeRankChanges,
  describeRivalry,
  describeWinsOf,
  nameForRematch,
} from '../app/players/messages.js';
import type { App } from '../app/screens/app.js';
import type { GameController } from '../app/series/game-controller.js';
import { describeWaitingGame } from '../app/series/reminders.js';
import { DAILY_IS_WAITING } from '../app/training/daily-messages.js';
import { SIDES } from '../core/engine/board.js';
import { labelOf } from '../core/engine/players.js';
import { alternatives } from '../core/notation/values.js';
import { grouped } from '../core/text/numbers.js';
import {
  BONUS_TODAY,
  COPY_CODE,
  GAME_WAITS,
  NO_HELP_ALLOWED,
  opening,
  tellCountdown,
  tellMoveAndPass,
  tellPieces,
  tellTurn,
  WHAT_TO_TYPE,
  WHAT_TO_TYPE_AT_END,
} from './by-ear.js';
import type { TellingCommand } from './commands.js';
import { COMMANDS } from './commands.js';
import { HOW_TO_START } from './help.js';
import { lookingCommands, showBoard } from './looking.js';
import { MatchNarrator } from './match-narrator.js';
import { NamesPrompt } from './names-prompt.js';
import type { Narrator, PlainStyle } from './narrator.js';
import { heading } from './reports.js';

/** Tells the series' game: what else is waiting, its moves, and what follows it. */
export class GameNarrator extends MatchNarrator<GameController> {
  override readonly commands: readonly TellingCommand[] = [
    ...lookingCommands(() => this.record, this.style.byEar),
    { word: 'back', group: 'Games', help: 'go back to the game', tell: () => this.opening() },
  ];
  private names: NamesPrompt | undefined;
  /** Whether the ranks and the offers are still to be told. */
  private owesSummary = false;
  private hasOpened = false;

  constructor(
    controller: GameController,
    private readonly app: App,
    style: PlainStyle,
  ) {
    super(controller, style);
  }

  get isOver(): boolean {
    return this.record.computer?.side === 'both';
  }

  get takeName(): Narrator['takeName'] {
    const { names } = this;
    return names && ((line) => names.take(line));
  }

  get waitingActions(): Narrator['waitingActions'] {
    return this.names && this.controller.gameActions();
  }

  override news(): string[] {
    const { namesForm, match } = this.controller;
    const lines = super.news();
    if (namesForm !== this.names?.form) {
      this.names = namesForm && new NamesPrompt(namesForm);
      if (this.names) lines.push(this.names.prompt());
      else if (!this.owesSummary) lines.push(`${describePlayers(this.record)}.`);
    }
    if (!this.owesSummary || namesForm) return lines;
    this.owesSummary = false;
    return match.ending ? [...lines, ...this.summary()] : lines;
  }

  protected introduction(): string[] {
    const { controller, record, style } = this;
    const { game, position, match } = controller;
    const isFirst = !this.hasOpened;
    this.hasOpened = true;
    this.owesSummary = isFirst && game.isByMessage && match.ending !== null;
    const lastMove = record.moves.at(-1);
    const news = isFirst && game.news ? [describeCodeNews(game.news)] : [];
    const terms = [
      ...(record.headStart ? [`${describeHeadStart(record, record.headStart)}.`] : []),
      ...(record.strict ? [style.byEar ? NO_HELP_ALLOWED : sentence(STRICT)] : []),
    ];
    const wins =
      isFirst && controller.people.rivalry && !match.ending
        ? [`${describeRivalry(record, controller.people.rivalry)}.`]
        : [];
    const bonus = this.app.bonusIsOn ? [style.byEar ? BONUS_TODAY : BONUS_IS_ON] : [];
    const keeping = game.mayKeepBoard && style.interactive ? ['Type keep to keep this board.'] : [];
    const reminders = isFirst ? this.reminders() : [];
    if (style.byEar) {
      if (this.isOver) return [];
      const size = record.board.grid.length;
      return opening(
        [...news, ...this.situation()],
        [
          tellPieces(record, position),
          ...tellCountdown(position).filter(() => lastMove),
          ...this.offerToFinish(),
          ...terms,
          ...(controller.explainsBasics ? [SHORT_GOAL] : []),
          ...reminders,
          `The board is ${size} by ${size}.`,
          ...keeping,
          ...bonus,
          ...wins,
        ],
        this.owesSummary ? [] : [match.ending ? WHAT_TO_TYPE_AT_END : WHAT_TO_TYPE],
      );
    }
    return [
      ...reminders,
      ...news,
      `Star Duel, ${heading(record)}`,
      ...wins,
      GOAL,
      ...bonus,
      ...showBoard(record),
      HOW_TO_START,
      ...terms,
      ...keeping,
      ...(lastMove ? [`Last move: ${describeMove(record, lastMove)}`] : []),
      ...announcements(record, position),
      this.state(),
      ...this.offerToFinish(),
      ...(match.ending ? [] : this.forFriend()),
    ];
  }

  protected afterChange(): string[] {
    this.owesSummary = this.controller.match.ending !== null;
    return this.owesSummary ? [] : this.forFriend();
  }

  /** By ear: the result, or else the last move and who is to answer it. */
  private situation(): string[] {
    const { record } = this;
    const { game, match } = this.controller;
    if (!match.turn) return [this.state()];
    const lastMove = record.moves.at(-1);
    const last = lastMove ? tellMoveAndPass(record, lastMove) : [];
    if (game.waitingFor) return [...last, ...this.forFriend()];
    return [...last, lastMove ? this.state() : tellTurn(record, match.turn)];
  }

  private reminders(): string[] {
    const { reminders, explainsBasics } = this.controller;
    const { interactive, byEar } = this.style;
    const { waitingGame, yourMove, isDailyWaiting, isNewcomer } = reminders;
    const waiting = describeWaitingGame(reminders);
    const resume =
      waitingGame && yourMove.length > 0 ? resumeCommand(waitingGame.record) : commandLine(['--resume']);
    const isTyped = interactive || byEar;
    if (!isTyped && this.app.series.gameNumber > 1) return [];
    return [
      waiting &&
        (byEar && yourMove.length === 0
          ? GAME_WAITS
          : `${waiting} ${isTyped ? 'Type resume.' : `Go on with it: ${resume}`}`),
      isDailyWaiting &&
        `${DAILY_IS_WAITING} ${isTyped ? 'Type daily.' : `Play it: ${commandLine(['daily'])}`}`,
      isNewcomer && explainsBasics && 'New here? Type lessons, or level 1 to play the computer.',
    ].filter((line) => typeof line === 'string');
  }

  /** Nobody wants a code read out to them. */
  private forFriend(): string[] {
    const { game } = this.controller;
    const { waitingFor, hasCodeToSend, isYourTurn } = game;
    const waiting = waitingFor ? [describeWaitingFor(this.record, waitingFor)] : [];
    if (!waitingFor && (!hasCodeToSend || (isYourTurn && !game.isCodeDue))) return [];
    return [...waiting, this.style.byEar ? COPY_CODE : describeCodeDue(game.code)];
  }

  private summary(): string[] {
    const { record, controller } = this;
    const { ascii, interactive, byEar } = this.style;
    const { game, nextSteps, actions } = controller;
    const { rankings, rivalry, wins } = controller.people;
    const { tally, offers } = this.app.series;
    const { headStart, nextLevel } = offers;
    if (this.isOver) return [];
    const played = tally.blue + tally.red;
    const scores = byEar
      ? [
          wins && `Wins: ${SIDES.map((side) => `${labelOf(record, side)} ${wins[side]}`).join(', ')}.`,
          describeRankChanges(rankings) || undefined,
        ]
      : [
          ...rankings.map(
            ({ name, rank, score }) =>
              `${name} is number ${rank} on the high-score board, with ${grouped(score)}.`,
          ),
          rivalry &&
            rivalry.won + rivalry.drawn + rivalry.lost > played &&
            `${describeRivalry(record, rivalry)}.`,
          played > 0 && `This sitting: ${describeWinsOf(record, tally, ascii)}.`,
        ];
    const steps = [
      ...nextSteps.names.filter((name) => name !== 'evenUp' && name !== 'send'),
      ...(actions.undo?.whyNot ? [] : ['undo']),
    ];
    const words = steps.flatMap((name) => COMMANDS.find(({ action }) => action === name)?.word ?? []);
    return [
      game.isRepeat && FIRST_RESULT_STANDS,
      ...scores,
      ...this.forFriend(),
      interactive && `Type ${alternatives([...words, 'quit'])}.`,
      nextLevel && `Type level ${nextLevel} for the next level.`,
      interactive &&
        headStart &&
        `Or type even, for a rematch in which ${describeHeadStart(record, headStart, nameForRematch(record, headStart.side))}.`,
    ].filter((line) => typeof line === 'string');
  }
}
