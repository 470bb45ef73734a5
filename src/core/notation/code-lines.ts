// Puts together a code that a chat or a mail has broken over several lines.
import { codeAtEnd, findWholeCodes } from './code-text.js';

export type CollectedLine =
  /** The line is no part of a code. `cutCode` is one that it leaves unfinished, which reading will refuse. */
  | { readonly kind: 'other'; readonly cutCode?: string }
  | { readonly kind: 'partial' }
  /** Where a line has several codes, `code` has them all. */
  | { readonly kind: 'complete'; readonly code: string };

/** A line from the middle of a code, perhaps quoted. It is longer or more jumbled than any move or command. */
const MIDDLE = /^[\s>\p{Cf}]*(?:(?=[a-z]*\d)[a-z\d]{6,}|[a-z\d]{16,})[\s\p{Cf}]*$/iu;
const BLANK = /^[\s>]*$/;

export class CodeCollector {
  private lines: string[] = [];

  add(line: string): CollectedLine {
    const code = findWholeCodes([...this.lines, line].join('\n')).join(' ');
    if (code) {
      this.lines = [];
      return { kind: 'complete', code };
    }
    const last = this.lines.at(-1);
    // Some mail puts an empty line after each. Two in a row are someone pressing Enter.
    const goesOn = last !== undefined && (MIDDLE.test(line) || (BLANK.test(line) && !BLANK.test(last)));
    if (goesOn) this.lines.push(line);
    else if (codeAtEnd(line)) this.lines = [line];
    else return { kind: 'other', cutCode: this.giveUp() };
    return { kind: 'partial' };
  }

  /** For the end of the input. Returns the code that was left unfinished, if there is one. */
  giveUp(): string | undefined {
    const [first, ...rest] = this.lines.splice(0);
    return first && [codeAtEnd(first), ...rest].join('').replace(/[\s>]/g, '');
  }
}
