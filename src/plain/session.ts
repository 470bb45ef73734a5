import type { App } from '../app/app.js';
import { commandLine } from '../app/command-line.js';
import { describeCodeDue, describeCodeNews } from '../app/play/code-messages.js';
import type { Match } from '../app/play/match.js';
import * as say from '../app/play/messages.js';
import { remindersFor } from '../app/play/reminders.js';
import { describeHeadStart } from '../app/play/rival-messages.js';
import type { SeriesGame } from '../app/play/series-game.js';
import { Trial } from '../app/play/trial.js';
import { scoreTable } from '../app/scores/messages.js';
import { DAILY_IS_WAITING } from '../app/training/daily-messages.js';
import { InputError } from '../core/engine/error.js';
import { parseLevel } from '../core/engine/levels.js';
import { gameAfter } from '../core/engine/record.js';
import type { Square } from '../core/engine/square.js';
import { writeCode } from '../core/notation/code.js';
import { allTimeStandings } from '../core/scores/standings.js';
import { parseWholeNumber } from '../core/text/numbers.js';
import { quoted } from '../core/text/printable.js';
import { PlainAfterGame } from './after-game.js';
import { type Activity, copyCommand, type Lines, type PlainOptions, type Question } from './conversation.js';
import { lookingCommands, showBoard } from './looking.js';
import { type MatchPlace, PlainMatch } from './playing.js';
import { listLadder, progressReport } from './progress-report.js';
import { heading } from './reports.js';
import { reviewReport } from './review-report.js';

/** A series of games, and any trial from one of them, in lines of text. */
export class PlainSession implements Activity {
  readonly commands: Activity['commands'];
  private readonly playing: PlainMatch;
  private afterGame: PlainAfterGame | undefined;
  private trial: Trial | undefined;

  constructor(
    private readonly app: App,
    private readonly options: PlainOptions,
  ) {
    const { series } = app;
    this.playing = new PlainMatch(() => this.place, options.interactive);
    this.commands = {
      Looking: lookingCommands(() => this.match.record),
      Playing: this.playing.commands,
      Learning: {
        review: { help: 'each move so far against the best one', run: () => this.review() },
        try: {
          help: 'play from just before that move, without changing the game',
          takes: '3',
          run: (word) => this.tryFrom(word),
        },
        opponent: {
          help: 'in a trial, change between the computer and a friend',
          run: () => this.changeOpponent(),
        },
        back: { help: 'leave a trial', run: () => this.showGame() },
      },
      'The next game': {
        rematch: {
          help: 'this board again, with sides swapped; in a trial, the trial again',
          run: () => this.rematch(),
        },
        even: { help: 'after a lopsided game, a rematch with a head start', run: () => this.evenUp() },
        new: { help: 'a new board of this size', run: () => this.showGame(series.newBoard()) },
        level: {
          help: 'a new board against that level of the computer',
          takes: '1',
          run: (word) => this.showGame(series.playLevel(parseLevel(word))),
        },
      },
      'With a friend elsewhere': {
        share: { help: 'the code of this game, to send', run: () => [this.code()] },
        copy: copyCommand('the same, and put it on the clipboard', options, () => [this.code()]),
      },
      'How you are doing': {
        scores: { help: 'the high-score board', run: () => this.highScores() },
        ladder: { help: 'your results against each level', run: () => listLadder(app.progress.read()) },
        progress: {
          help: 'those, and your puzzles, dailies and lessons',
          run: () => progressReport(app.progress.read(), app.today),
        },
      },
    };
  }

  get isOver(): boolean {
    return this.match.record.computer?.side === 'both';
  }

  get question(): Question | undefined {
    return this.playing.question ?? this.afterGame?.question;
  }

  opening(): string[] {
    const { app } = this;
    const { news, match, isByMessage } = app.series.game;
    const { waitingGame: waiting, isDailyWaiting, isNewcomer } = remindersFor(app);
    const lines = [
      waiting && `${say.describeWaiting(waiting.record)} Go on with it: ${commandLine(['--resume'])}`,
      isDailyWaiting && `${DAILY_IS_WAITING} Play it: ${commandLine(['daily'])}`,
      news && describeCodeNews(news),
      ...this.introduction(),
      isNewcomer &&
        `New here? ${commandLine(['learn'])} has short lessons, and level 1 starts a game against the computer.`,
      ...(isByMessage && match.ending ? this.afterSeriesChange() : []),
    ];
    return lines.filter((line) => typeof line === 'string');
  }

  play(to: Square): string[] {
    return this.playing.play(to);
  }

  openCode(code: string): string[] {
    this.app.series.openCode(code);
    this.trial = undefined;
    this.afterGame = undefined;
    return this.opening();
  }

  carryOn(): string[] | undefined {
    return this.playing.computerMove();
  }

  state(): string {
    return this.playing.state();
  }

  private get match(): Match {
    return this.place.match;
  }

  private get place(): MatchPlace {
    const { trial } = this;
    const { match, counts, isCodeDue } = this.app.series.game;
    if (!trial) return { match, counts, isCodeDue, afterChange: () => this.afterSeriesChange() };
    const afterChange = (): string[] =>
      trial.match.ending ? ['Type rematch to try it again, or back to leave the trial.'] : [];
    return { match: trial.match, counts: false, afterChange };
  }

  private afterSeriesChange(): string[] {
    const { match, codeDue } = this.app.series.game;
    this.afterGame = match.ending ? new PlainAfterGame(this.app, this.options) : undefined;
    return this.afterGame?.opening() ?? (codeDue ? [describeCodeDue(codeDue)] : []);
  }

  private review(): Lines {
    return this.match.askForHelp() ? reviewReport(this.match.record) : [say.STRICT];
  }

  private tryFrom(word: string): string[] {
    const { record } = this.match;
    const count = (parseWholeNumber(word) ?? 0) - 1;
    if (!record.moves[count]) throw new InputError(`the game has no move ${quoted(word)}`);
    if (!this.match.askForHelp()) return [say.STRICT];
    this.trial = new Trial(gameAfter(record, count), this.app.now);
    return this.showTrial();
  }

  private showTrial(): string[] {
    return [`${say.TRIAL} Type back to leave it.`, ...showBoard(this.match.record), this.state()];
  }

  private changeOpponent(): string[] {
    if (!this.trial) throw new InputError('opponent is for a trial; try 3 starts one');
    this.trial.changeOpponent();
    return [`${say.describePlayers(this.match.record)}.`, this.state()];
  }

  private rematch(): string[] {
    if (!this.trial) return this.showGame(this.app.series.rematch());
    this.trial.restart();
    return this.showTrial();
  }

  private evenUp(): string[] {
    const { series } = this.app;
    const { headStart } = series.offers;
    if (headStart) return this.showGame(series.rematch(headStart));
    throw new InputError(
      "even is for a game lost by a quarter of the board's points; --head-start sets one at any time",
    );
  }

  private code(): string {
    return this.trial ? writeCode(this.match.record) : this.app.series.game.send();
  }

  private highScores(): string[] {
    const ledger = this.app.scores.read();
    return ledger ? scoreTable(allTimeStandings(ledger, this.app.now())) : [];
  }

  /** Leaves any trial for the series' game. */
  private showGame({ match }: SeriesGame = this.app.series.game): string[] {
    this.trial = undefined;
    return this.introduction(match);
  }

  private introduction({ record, position }: Match = this.match): string[] {
    const lastMove = record.moves.at(-1);
    return [
      `Star Duel, ${heading(record)}`,
      say.GOAL,
      ...(this.app.bonusIsOn ? [say.BONUS_IS_ON] : []),
      ...showBoard(record),
      'Type a square, such as c3, to move there. Type help for the commands.',
      ...(record.headStart ? [`${describeHeadStart(record, record.headStart)}.`] : []),
      ...(record.strict ? [say.STRICT] : []),
      ...(lastMove ? [`Last move: ${say.describeMove(record, lastMove)}`] : []),
      ...say.announcements(record, position),
      this.state(),
      ...this.playing.offerToFinish(),
    ];
  }
}
