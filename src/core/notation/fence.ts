import { InputError } from '../engine/error.js';
import { keyNamed } from './keys.js';

/** A text in three parts, of which only `inside` is read. */
export interface Fenced {
  readonly before: string;
  readonly inside: string;
  readonly after: string;
}

/** Parts a chat message at its code fence. A text with no fence is all inside. */
export function splitAtFence(text: string): Fenced {
  const marks = text.includes('```') || text.includes('~~~') ? fenceMarks(text) : [];
  const whole = { before: '', inside: text, after: '' };
  if (marks.length < 2) return whole;
  if (marks.length > 2)
    throw new InputError('there is more than one code fence; keep the one with the board');
  const [opening, closing] = marks;
  const inside = text.slice(opening.end, closing.start);
  // A rule drawn above and below a title is no fence.
  if (!/[\r\n]/.test(inside.trim()) && /[\r\n].*[.#]/.test(text.slice(closing.end))) return whole;
  const language = /^[a-z]+ *(?=[\r\n])/i.exec(inside)?.[0] ?? '';
  return {
    before: text.slice(0, opening.end) + language,
    inside: inside.slice(language.length),
    after: text.slice(closing.start),
  };
}

function fenceMarks(text: string): { start: number; end: number }[] {
  return [...text.matchAll(/[^\r\n]+/g)]
    .filter(([line]) => !isKeyOrComment(line))
    .flatMap(({ 0: line, index }) =>
      Array.from(line.matchAll(/`{3,}|^ *~{3,}(?=[a-z]* *$)/g), (mark) => ({
        start: index + mark.index,
        end: index + mark.index + mark[0].length,
      })),
    );
}

/** A title or a name may hold backticks; only a fence closed right after the moves is one. */
function isKeyOrComment(line: string): boolean {
  const content = line.replace(/^[\s,;"]+/, '');
  const key = content.includes(':') ? keyNamed(content.slice(0, content.indexOf(':'))) : undefined;
  return content.startsWith('//') || (key !== undefined && key !== 'moves');
}
