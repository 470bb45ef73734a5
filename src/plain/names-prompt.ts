import { problemWith } from '../app/base/sentences.js';
import type { NamesForm } from '../app/players/names-form.js';
import { SIDE_NAMES } from '../core/engine/players.js';
import { parseWholeNumber } from '../core/text/numbers.js';

/** Asks for the names of a form, a line each. Those that the form already has for a result need only one Enter. */
export class NamesPrompt {
  private isConfirming: boolean;

  constructor(readonly form: NamesForm) {
    const { purpose, sides } = form.request;
    this.isConfirming = purpose === 'result' && sides.every((side) => form.textOf(side) !== '');
    form.select(sides[0]);
  }

  prompt(): string {
    const { side, offered, request } = this.form;
    if (this.isConfirming) {
      const names = request.sides.map((each) => this.form.textOf(each)).join(' and ');
      return `Press Enter to count this game for ${names}. Or type change, or skip.`;
    }
    const kept = this.form.textOf(side);
    const why = request.purpose === 'result' ? ' for the high-score board' : '';
    const numbers =
      offered.length > 0
        ? ` Or type ${offered.map((name, at) => `${at + 1} for ${name}`).join(', or ')}.`
        : '';
    return `${SIDE_NAMES[side]}, type your name${why}, or just Enter ${kept ? `for ${kept}` : 'to skip'}.${numbers}`;
  }

  /** Returns what to ask next, if anything. */
  take(line: string): string[] {
    const { form } = this;
    const { side, request } = form;
    const word = line.toLowerCase();
    const wasConfirming = this.isConfirming;
    this.isConfirming = false;
    if (word === 'skip') return this.skip();
    if (wasConfirming && line !== '') return [this.prompt()];

    const before = form.textOf(side);
    const name = form.offered[(parseWholeNumber(line) ?? 0) - 1] ?? (line || before);
    const next = wasConfirming ? undefined : request.sides[request.sides.indexOf(side) + 1];
    if (!next && !name && request.sides.every((each) => form.textOf(each) === '')) return this.skip();
    const problem = problemWith(() => {
      form.fill(name);
      if (next) form.select(next);
      else form.finish();
    });
    if (!problem) return next ? [this.prompt()] : [];
    form.type(before);
    return [problem, this.prompt()];
  }

  private skip(): string[] {
    this.form.request.onSkip();
    return [];
  }
}
