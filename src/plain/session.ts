import type { App } from '../app/app.js';
import { commandLine } from '../app/command-line.js';
import { fittingHeadStart } from '../app/play/even-up.js';
import { describeAdvice } from '../app/play/hint-messages.js';
import { Match } from '../app/play/match.js';
import * as say from '../app/play/messages.js';
import { describeHeadStart, describeSureWinner } from '../app/play/rival-messages.js';
import type { Sitting } from '../app/play/series.js';
import { trialFrom, withOtherOpponent } from '../app/play/trial.js';
import { scoreTable } from '../app/scores/messages.js';
import { listLadder } from '../app/training/progress-messages.js';
import { hintFor } from '../core/computer/hint.js';
import { advise } from '../core/computer/levels.js';
import { InputError } from '../core/engine/error.js';
import { burns } from '../core/engine/game.js';
import { parseLevel } from '../core/engine/levels.js';
import type { GameRecord } from '../core/engine/record.js';
import { type Move, play } from '../core/engine/rules.js';
import type { Square } from '../core/engine/square.js';
import { writeCode } from '../core/notation/code.js';
import { allTimeStandings } from '../core/scores/standings.js';
import { parseWholeNumber } from '../core/text/numbers.js';
import { quoted } from '../core/text/printable.js';
import type { Commands, Lines, PlainOptions, Subject } from './conversation.js';
import { afterGame } from './ending.js';
import { lookingCommands, showBoard } from './looking.js';
import { heading } from './reports.js';
import { reviewReport } from './review-report.js';

/** The app's own games, in lines of text. */
export class PlainSession implements Subject {
  onAnswer: Subject['onAnswer'];
  readonly commands: Commands = {
    ...lookingCommands(() => this.match.record),
    hint: {
      help: 'the best move',
      run: () =>
        this.helped(() => [
          describeAdvice(this.match.record, this.match.position, hintFor(this.match.position)),
        ]),
    },
    undo: { help: 'take back a move', run: () => this.undo() },
    redo: { help: 'play it again', run: () => this.afterMoves(this.match.redo(), say.NOTHING_TO_REDO) },
    finish: { help: 'play out a game whose leader cannot be caught', run: () => this.finish() },
    resign: { help: 'give up, for the side to move', run: () => this.resign() },
    review: {
      help: 'each move so far against the best one',
      run: () => this.studied(() => reviewReport(this.match.record, this.options.ascii)),
    },
    try: {
      help: 'play from just before that move, without changing the game',
      takes: '3',
      run: (word) => this.tryFrom(word),
    },
    opponent: {
      help: 'in a trial, change between the computer and a friend',
      run: () => this.changeOpponent(),
    },
    back: { help: 'leave a trial', run: () => this.goOnTo(this.sitting) },
    rematch: { help: 'this board again, with sides swapped', run: () => this.goOnTo(this.sitting.rematch()) },
    even: { help: 'after a lopsided game, a rematch with a head start', run: () => this.evenUp() },
    new: { help: 'a new board of this size', run: () => this.goOnTo(this.sitting.newBoard()) },
    ladder: {
      help: 'your results against each level of the computer',
      run: () => listLadder(this.app.progress.read()),
    },
    level: {
      help: 'a new board against that level',
      takes: '1',
      run: (word) => this.goOnTo(this.app.climb(parseLevel(word))),
    },
    share: {
      help: 'a code for this position, to send to a friend',
      run: () => [writeCode(this.match.record)],
    },
    scores: { help: 'the high-score board', run: () => this.highScores() },
  };
  private hasOfferedFinish = false;
  private trial: { readonly start: GameRecord; readonly match: Match } | undefined;

  constructor(
    private readonly app: App,
    private sitting: Sitting,
    private readonly options: PlainOptions,
  ) {}

  get isOver(): boolean {
    return this.match.record.computer?.side === 'both';
  }

  opening(): string[] {
    const waiting = this.match.record.id ? undefined : this.app.waitingGame();
    const isNew = !this.match.record.computer && this.app.isNewcomer();
    const welcome = `New here? ${commandLine(['learn'])} has short lessons, and level 1 starts a game against the computer.`;
    const resume = `Go on with it: ${commandLine(['--resume'])}`;
    return [
      ...(waiting ? [`${say.describeWaiting(waiting.record)} ${resume}`] : []),
      ...this.introduction(),
      ...(isNew ? [welcome] : []),
    ];
  }

  play(to: Square): string[] {
    const move = play(this.match.position, to);
    if (!this.options.interactive || !move.legal || !burns(move)) return this.move(to);
    this.onAnswer = (line) => {
      this.onAnswer = undefined;
      return line === 'y' || line === 'yes' ? this.move(to) : ['Not played.', this.state()];
    };
    return [`${say.askAboutBurn(this.match.record, move)} Type yes or no.`];
  }

  carryOn(): string[] | undefined {
    const level = this.match.computerToMove;
    return level && this.move(advise(this.match.position, level).move);
  }

  state(): string {
    return say.describeState(this.match.record, this.match.position);
  }

  private get match(): Match {
    return this.trial?.match ?? this.sitting.match;
  }

  private move(to: Square): string[] {
    const move = this.match.play(to);
    if (!move.legal) throw new InputError(`illegal move ${to}: ${move.message}`);
    return this.afterMoves([move]);
  }

  private helped(advice: () => Lines): Lines {
    if (!this.match.turn) throw new InputError('the game is over');
    if (this.match.record.strict) return [say.STRICT];
    this.match.help();
    return advice();
  }

  private undo(): string[] {
    return [this.match.record.strict ? say.STRICT : say.describeUndo(this.match.undo()), this.state()];
  }

  /** Going over a game that is still on is a kind of hint. */
  private studied(study: () => Lines): Lines {
    return this.match.turn ? this.helped(study) : study();
  }

  private tryFrom(word: string): Lines {
    const { record } = this.match;
    const count = (parseWholeNumber(word) ?? 0) - 1;
    if (!record.moves[count]) throw new InputError(`the game has no move ${quoted(word)}`);
    return this.studied(() => {
      const start = trialFrom({ ...record, moves: record.moves.slice(0, count) });
      this.trial = { start, match: new Match(start, this.app.now) };
      return [`${say.TRIAL} Type back to leave it.`, ...showBoard(start), this.state()];
    });
  }

  private changeOpponent(): string[] {
    if (!this.trial) throw new InputError('that is for a trial; try 3 starts one');
    const { start, match } = this.trial;
    this.trial = { start, match: new Match(withOtherOpponent(match.record, start), this.app.now) };
    return [`${say.describePlayers(this.match.record)}.`, this.state()];
  }

  private finish(): string[] {
    if (!this.match.turn) throw new InputError('the game is over');
    if (!this.match.sureWinner) throw new InputError('either side can still win; play on, or resign');
    return this.afterMoves(this.match.finish(), say.CANNOT_FINISH);
  }

  private resign(): string[] {
    if (!this.match.mayResign) throw new InputError('the game is over');
    this.match.resign();
    return [this.state(), ...this.ending()];
  }

  private evenUp(): string[] {
    const headStart = fittingHeadStart(this.sitting.match.record);
    if (!headStart)
      throw new InputError(
        "that is for a game lost by a quarter of the board's points; --head-start sets one at any time",
      );
    return this.goOnTo(this.sitting.rematch(headStart));
  }

  private afterMoves(moves: readonly Move[], ifNone = ''): string[] {
    if (moves.length === 0) return [ifNone];
    const { record, ending } = this.match;
    const told = moves.flatMap((move) => [
      say.describeMove(record, move),
      ...say.announcements(record, move.position),
    ]);
    return [...told, this.state(), ...(ending ? this.ending() : this.offerToFinish())];
  }

  private offerToFinish(): string[] {
    const { sureWinner, record } = this.match;
    const isNews = sureWinner && !this.hasOfferedFinish && !this.isOver;
    this.hasOfferedFinish = sureWinner !== undefined;
    return isNews
      ? [`${describeSureWinner(record, sureWinner)} Type finish to play out the rest, or play on.`]
      : [];
  }

  private ending(): string[] {
    return this.trial ? ['Type back to leave the trial.'] : afterGame(this.app, this.sitting, this.options);
  }

  private highScores(): string[] {
    const ledger = this.app.scores.read();
    return ledger ? scoreTable(allTimeStandings(ledger, this.app.now())) : [];
  }

  private goOnTo(sitting: Sitting): string[] {
    this.sitting = sitting;
    this.trial = undefined;
    this.hasOfferedFinish = false;
    return this.introduction();
  }

  private introduction(): string[] {
    const { record, position } = this.match;
    return [
      `Star Duel, ${heading(record)}`,
      say.GOAL,
      ...(this.app.bonusIsOn ? [say.BONUS_IS_ON] : []),
      ...showBoard(record),
      'Type a square, such as c3, to move there. Type help for the commands.',
      ...(record.headStart ? [`${describeHeadStart(record, record.headStart)}.`] : []),
      ...(record.strict ? [say.STRICT] : []),
      ...say.announcements(record, position),
      this.state(),
      ...this.offerToFinish(),
    ];
  }
}
