import { withoutBlanks } from '../app/base/without-blanks.js';
import {
  announcements,
  BONUS_IS_EARNED,
  describeMove,
  describePlayers,
  describeScores,
  GOAL,
} from '../app/game/messages.js';
import { describeDuelResult, describeDuelTotals } from '../app/players/duel-messages.js';
import {
  describeEvenUp,
  describeRankChanges,
  describeRivalry,
  NAMES_PURPOSES,
} from '../app/players/messages.js';
import type { App } from '../app/screens/app.js';
import type { GameController } from '../app/series/game-controller.js';
import type { Notice } from '../app/series/notices.js';
import { gainOf } from '../core/engine/game.js';
import { SIDE_NAMES } from '../core/engine/players.js';
import { alternatives } from '../core/notation/values.js';
import { grouped } from '../core/text/numbers.js';
import {
  opening,
  tellCountdown,
  tellMoveAndPass,
  tellPieces,
  tellTurn,
  WHAT_TO_TYPE,
  WHAT_TO_TYPE_AT_END,
} from './by-ear.js';
import { COMMANDS, type TellingCommand } from './commands.js';
import { HOW_TO_START } from './help.js';
import { lookingCommands } from './looking.js';
import type { PlainStyle } from './narrator.js';
import { tellNotice, tellStatus } from './notice-wording.js';
import { PlayNarrator } from './play-narrator.js';
import { heading, showBoard } from './reports.js';

/** Tells the series' game: what else is waiting, its moves, and what follows it. */
export class GameNarrator extends PlayNarrator<GameController> {
  override readonly commands: readonly TellingCommand[] = [
    ...lookingCommands(
      () => this.record,
      this.style.voice,
      () => this.controller.game.duel,
    ),
    { word: 'back', group: 'Games', help: 'go back to the game', tell: () => this.opening() },
  ];
  private readonly toldNotices = new Set<Notice['kind']>();
  private wasAskingForNames = false;
  private hasToldPoints = false;
  /** Whether the ranks and the offers are still to be told. */
  private owesSummary = this.controller.game.isByMessage && this.controller.game.ending !== null;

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

  get prompt(): string | undefined {
    const form = this.controller.namesForm;
    if (!form) return undefined;
    const { side, offered, request } = form;
    const kept = form.textOf(side);
    const why = NAMES_PURPOSES[request.purpose];
    const isSending = request.purpose === 'send';
    const onEnter = kept || isSending ? `for ${kept || 'none'}` : 'to skip';
    const numbers = offered.map((name, at) => `${at + 1} for ${name}`).join(', or ');
    const ask =
      side === this.controller.game.friend
        ? `Type ${SIDE_NAMES[side]}'s name`
        : `${SIDE_NAMES[side]}, type your name`;
    return `${ask}${why && ` ${why}`}, or just Enter ${onEnter}.${numbers && ` Or type ${numbers}.`}${isSending ? ' Type skip not to send it.' : ''}`;
  }

  override news(): string[] {
    const { namesForm, game } = this.controller;
    const news = super.news();
    const hasNewNames = this.wasAskingForNames && news.length === 0;
    this.wasAskingForNames = namesForm !== undefined;
    if (namesForm) return news;
    if (!this.owesSummary) return hasNewNames ? [`${describePlayers(this.record)}.`] : news;
    this.owesSummary = false;
    return game.ending && !this.isOver ? [...news, ...this.summary()] : news;
  }

  laterNews(): string[] {
    const { pointsLine, namesForm } = this.controller;
    if (!pointsLine || namesForm || this.hasToldPoints) return [];
    this.hasToldPoints = true;
    return [pointsLine];
  }

  protected introduction(): string[] {
    return { written: () => this.writtenOpening(), spoken: () => this.spokenOpening() }[this.style.voice]();
  }

  protected afterChange(): string[] {
    this.owesSummary = this.controller.game.ending !== null;
    const { duel, record } = this.controller.game;
    if (this.owesSummary) return [];
    // By ear the totals are told only when they change.
    const tellsDuel =
      duel && (this.style.voice === 'written' || record.moves.slice(record.computer ? -2 : -1).some(gainOf));
    return [...(tellsDuel ? this.duelLines() : []), ...this.notices('does-not-count'), ...this.status()];
  }

  private writtenOpening(): string[] {
    const { record } = this;
    const { position, turn } = this.controller.game;
    const lastMove = record.moves.at(-1);
    return withoutBlanks([
      ...this.notices('waiting-game', 'your-move-elsewhere', 'suggestions', 'newcomer', 'code-news'),
      `Star Duel, ${heading(record)}`,
      ...this.notices('rivalry'),
      GOAL,
      ...this.notices('monday-bonus'),
      ...showBoard(record),
      HOW_TO_START,
      ...this.notices(),
      lastMove && `Last move: ${describeMove(record, lastMove)}`,
      ...announcements(record, position),
      this.state(),
      ...(this.owesSummary ? [] : this.duelLines()),
      ...this.offerToFinish(),
      ...(turn ? this.status() : []),
    ]);
  }

  /** The result, or else the last move and who is to answer it; then as much of the rest as is not too long. */
  private spokenOpening(): string[] {
    const { record } = this;
    const { position, turn, friend } = this.controller.game;
    const lastMove = record.moves.at(-1);
    const size = record.board.grid.length;
    if (this.isOver) return [];
    return opening(
      withoutBlanks([
        ...this.notices('code-news', 'first-game-unfinished'),
        ...(turn && lastMove ? tellMoveAndPass(record, lastMove) : []),
        turn !== friend && (turn && !lastMove ? tellTurn(record, turn) : this.state()),
        ...(lastMove && !this.owesSummary ? this.duelLines() : []),
        ...(turn ? this.status() : []),
      ]),
      [
        ...this.notices('second-game'),
        tellPieces(record, position),
        ...(lastMove ? tellCountdown(position) : []),
        ...this.offerToFinish(),
        ...this.notices(
          'head-start',
          'strict',
          'basics',
          'waiting-game',
          'your-move-elsewhere',
          'suggestions',
          'newcomer',
        ),
        `The board is ${size} by ${size}.`,
        ...this.notices(),
      ],
      this.owesSummary ? [] : [turn ? WHAT_TO_TYPE : WHAT_TO_TYPE_AT_END],
    );
  }

  /** The notices that have yet to be told: those of these kinds, in this order, or else all of them. */
  private notices(...kinds: Notice['kind'][]): string[] {
    const untold = this.controller.notices.filter(({ kind }) => !this.toldNotices.has(kind));
    const wanted =
      kinds.length > 0 ? kinds.flatMap((kind) => untold.filter((each) => each.kind === kind)) : untold;
    for (const { kind } of wanted) this.toldNotices.add(kind);
    return withoutBlanks(wanted.map((notice) => tellNotice(notice, this.record, this.style)));
  }

  private status(): string[] {
    return tellStatus(this.controller.game.status, this.record, this.style.voice);
  }

  private summary(): string[] {
    const { record } = this;
    const { interactive } = this.style;
    const { nextSteps, actions } = this.controller;
    const { headStart, nextLevel } = this.app.series.offers;
    const steps = [
      ...nextSteps.names.filter((name) => name !== 'evenUp' && name !== 'send'),
      ...(actions.undo?.whyNot ? [] : ['undo']),
    ];
    const words = steps.flatMap((name) => COMMANDS.find(({ action }) => action === name)?.word ?? []);
    return withoutBlanks([
      ...this.notices('does-not-count'),
      ...this.controller.resultLines,
      ...this.duelLines(),
      ...this.standings(),
      ...this.status(),
      interactive && `Type ${alternatives([...words, 'quit'])}.`,
      nextLevel && `Type level ${nextLevel} for the next level.`,
      interactive &&
        headStart &&
        `Or type even, for a new duel in which ${describeEvenUp(record, headStart)}.`,
    ]);
  }

  /** How the duel stands, if this is its second game. */
  private duelLines(): string[] {
    const { record, duel, turn } = this.controller.game;
    if (!duel) return [];
    if (turn) return [describeDuelTotals(record, duel)];
    const games = `Game 1: ${describeScores(record, { scores: duel.first })}. Game 2: ${describeScores(record, { scores: duel.second })}.`;
    return withoutBlanks([this.style.voice === 'written' && games, `${describeDuelResult(record, duel)}.`]);
  }

  private standings(): string[] {
    const { record } = this;
    const { rankings, allTime, tallyRows, hasEarnedBonus } = this.controller.people;
    const tonight = tallyRows
      .filter(({ label }) => label !== 'All-time')
      .map(({ label, wins }) => `${label}: ${describeScores(record, { scores: wins })}.`);
    const ranks = {
      written: rankings.map(
        ({ name, rank, score }) =>
          `${name} is number ${rank} on the high-score board, with ${grouped(score)}.`,
      ),
      spoken: [describeRankChanges(rankings)],
    }[this.style.voice];
    return withoutBlanks([
      tonight.join(' '),
      this.style.voice === 'written' && allTime && `${describeRivalry(record, allTime)}.`,
      ...ranks,
      hasEarnedBonus && BONUS_IS_EARNED,
    ]);
  }
}
