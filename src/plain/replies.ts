import stringWidth from 'string-width';
import type { Voice } from './narrator.js';

export interface Output {
  readonly print: (line: string) => void;
  /** The width at which lines wrap. */
  readonly columns: () => number;
}

/** A screen reader speaks only what is still in the window, so a reply has to fit in a small one. */
const MOST_ROWS = 20;
const MORE = 'Type more for the rest.';

/** Prints the reply to each line, and keeps it to be said again. By ear, a long one comes a part at a time. */
export class Replies {
  private current: string[] = [];
  private last: readonly string[] = [];
  private rest: readonly string[] = [];
  private readonly comesInParts: boolean;

  constructor(
    private readonly options: Output,
    voice: Voice,
  ) {
    this.comesInParts = voice === 'spoken';
  }

  say(lines: readonly string[]): void {
    for (const line of lines) {
      this.current.push(line);
      if (!this.comesInParts) this.options.print(line);
    }
  }

  /** The reply is whole. */
  end(): void {
    const lines = this.current.splice(0);
    if (lines.length === 0) return;
    if (this.comesInParts) this.printPart(lines.filter(Boolean));
    else this.last = lines;
  }

  /** Says something between replies. `again` repeats it with the last one, and `more` still goes on with that. */
  add(lines: readonly string[]): void {
    for (const line of lines) this.options.print(line);
    this.last = [...this.last, ...lines];
  }

  /** Answers `again` and `more`. False for any other line. */
  repeats(line: string): boolean {
    if (line === 'again') for (const each of this.last) this.options.print(each);
    else if (line === 'more' && this.rest.length > 0) this.printPart(this.rest);
    else if (line === 'more' && this.comesInParts) this.options.print('That was all.');
    else return false;
    return true;
  }

  private printPart(lines: readonly string[]): void {
    const columns = this.options.columns();
    let rows = 0;
    const rowsUpTo = lines.map((line) => {
      rows += Math.ceil(stringWidth(line) / columns);
      return rows;
    });
    // A reply that is cut needs its last row to say so.
    const fitting = rowsUpTo.filter((each) => each < MOST_ROWS).length;
    const count = rows <= MOST_ROWS ? lines.length : Math.max(1, fitting);
    this.rest = lines.slice(count);
    this.last = [...lines.slice(0, count), ...(this.rest.length > 0 ? [MORE] : [])];
    for (const line of this.last) this.options.print(line);
  }
}
