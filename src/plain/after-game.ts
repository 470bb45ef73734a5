import type { App } from '../app/app.js';
import { namesToOffer, rankingsAfter, unnamedSides } from '../app/play/after-game.js';
import { describeCodeDue } from '../app/play/code-messages.js';
import { FIRST_RESULT_STANDS, problemWith } from '../app/play/messages.js';
import {
  describeHeadStart,
  describeRivalry,
  describeTally,
  nameForRematch,
} from '../app/play/rival-messages.js';
import type { Side } from '../core/engine/board.js';
import { SIDE_NAMES } from '../core/engine/players.js';
import { grouped, parseWholeNumber } from '../core/text/numbers.js';
import type { PlainOptions, Question } from './conversation.js';

/** What follows a game of the series: a person is asked for any missing names, then told the ranks and offers. */
export class PlainAfterGame {
  private toAsk: Side[];

  constructor(
    private readonly app: App,
    private readonly options: PlainOptions,
  ) {
    this.toAsk = options.interactive ? unnamedSides(app.series.game) : [];
  }

  get question(): Question | undefined {
    const [side] = this.toAsk;
    const onCommand = (): void => {
      this.toAsk = [];
    };
    return side && { answer: (line) => this.takeName(side, line), onCommand };
  }

  opening(): string[] {
    const [side] = this.toAsk;
    if (!side) return this.summary();
    const offered = this.lastNames(side).map((name, index) => `${index + 1} for ${name}`);
    const again = offered.length > 0 ? ` Or type ${offered.join(', or ')}.` : '';
    return [`${SIDE_NAMES[side]}, type your name for the high-score board, or just Enter to skip.${again}`];
  }

  private takeName(side: Side, line: string): string[] {
    const name = this.lastNames(side)[(parseWholeNumber(line) ?? 0) - 1] ?? line;
    const problem = name === '' ? undefined : problemWith(() => this.app.series.game.match.name(side, name));
    if (!problem) this.toAsk.shift();
    return [...(problem ? [problem] : []), ...this.opening()];
  }

  private lastNames(side: Side): string[] {
    const offered = namesToOffer(this.app.scores.read(), this.app.series.game.match.record, side);
    return offered.filter(({ playedLast }) => playedLast).map(({ name }) => name);
  }

  private summary(): string[] {
    const { series, scores, now } = this.app;
    const { ascii, interactive } = this.options;
    const { match, isRepeat, codeDue } = series.game;
    const { record } = match;
    if (record.computer?.side === 'both') return [];
    const { ranks, allTime } = rankingsAfter(series, scores, now());
    const { suggested, headStart, nextLevel } = series.offers;
    const tally = describeTally(record, series.tally, ascii);
    const next = suggested === 'rematch' ? 'rematch, new' : 'new, rematch';
    return [
      isRepeat && FIRST_RESULT_STANDS,
      ...ranks.map(
        ({ name, rank, score }) =>
          `${name} is number ${rank} on the high-score board, with ${grouped(score)}.`,
      ),
      allTime && `${describeRivalry(record, allTime)}.`,
      tally && `This sitting: ${tally}.`,
      codeDue && describeCodeDue(codeDue),
      interactive && `Type ${next}, review${match.allowsHelp ? ', undo' : ''} or quit.`,
      nextLevel && `Type level ${nextLevel} for the next level.`,
      interactive &&
        headStart &&
        `Or type even, for a rematch in which ${describeHeadStart(record, headStart, nameForRematch(record, headStart.side))}.`,
    ].filter((line) => typeof line === 'string');
  }
}
