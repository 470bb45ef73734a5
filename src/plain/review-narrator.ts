import { describeMistake, reviewAudience } from '../app/review/messages.js';
import type { ReviewController } from '../app/review/review-controller.js';
import { labelOf } from '../core/engine/players.js';
import { alternatives } from '../core/notation/values.js';
import type { TellingCommand } from './commands.js';
import { lookingCommands } from './looking.js';
import type { Narrator, PlainStyle } from './narrator.js';
import { reasonReport, reviewReport, summaryReport, whyCommand } from './review-report.js';
import { WORDING } from './voices.js';

/** Tells a review to a person, one moment at a time. */
export class ReviewNarrator implements Narrator {
  readonly commands: readonly TellingCommand[];
  private told: { readonly count: number; readonly isAsking: boolean } | undefined;
  private hasSummedUp = false;

  constructor(
    private readonly controller: ReviewController,
    private readonly style: PlainStyle,
  ) {
    const all = (): string[] => reviewReport(controller.record, controller.review, style.voice);
    this.commands = [
      ...lookingCommands(() => controller.shown, style.voice),
      whyCommand(controller, style.voice),
      { word: 'all', group: 'Learning', help: 'every move, with what was better', tell: all },
    ];
  }

  /** The review may still be on its way, so it is all told as news. */
  opening(): string[] {
    const { count, isAsking } = this.controller;
    // By ear, someone who has just found the better move is not told its reason again.
    if (this.style.voice === 'spoken' && this.told?.count === count) this.told = { count, isAsking };
    return this.told ? [this.state()] : [];
  }

  news(): string[] {
    const { record, review, count, mistake, isAsking, task, isComplete, shown } = this.controller;
    const { told } = this;
    if (!isComplete || (told?.count === count && told.isAsking === isAsking)) return [];
    this.told = { count, isAsking };
    const summary = this.hasSummedUp ? [] : summaryReport(record, review);
    this.hasSummedUp = true;
    if (!mistake) return [...summary, this.state()];
    const answer = reasonReport(mistake.reason, reviewAudience(record), this.style.voice);
    if (told?.count === count) return [...answer, this.state()];
    const board = WORDING[this.style.voice].board(shown);
    const move = `Move ${count}, ${labelOf(record, record.moves[count - 1].side)}: ${describeMistake(record, mistake)}`;
    return [...summary, move, ...board, ...(task ? [task] : answer), this.state()];
  }

  state(): string {
    const { actions, isAsking, columns } = this.controller;
    const hasNext = !actions.moments?.whyNot;
    // By ear, a review that is opened from the shell is also the way through the whole game.
    const isReplay = this.style.voice === 'spoken' && !actions.back;
    const others = [
      ...(isAsking ? ['a better move', 'find', 'show'] : columns ? ['why'] : []),
      ...(hasNext ? ['next'] : []),
      ...(!hasNext || isReplay ? ['all'] : []),
      actions.back ? 'back' : 'quit',
    ];
    return `Type ${alternatives(others)}.`;
  }
}
