// A draft is an ordinary board file under a header. The header is a comment, so any release can read the board.
import { InputError } from '../core/engine/error.js';
import { type Design, readDesign, writeDesign } from '../core/notation/design.js';

/** Format 1 had no header, and format 2 no owner. */
const FORMAT = 3;
const HEADER_START = '// star-duel draft ';

export interface Draft {
  readonly design: Design;
  /** The hash of the content that the work began from. Unknown for work begun in format 1. */
  readonly base?: string;
  /** The process id of its editor, until that editor closes. */
  readonly owner?: number;
}

export function writeDraft({ design, base, owner }: Draft): string {
  return `${HEADER_START}${JSON.stringify({ format: FORMAT, base, owner })}\n${writeDesign(design)}`;
}

export class NewerDraftError extends InputError {}

/** Throws for a draft that is damaged, or of a newer format. */
export function readDraft(text: string): Draft {
  if (!text.startsWith(HEADER_START)) return { design: readDesign(text) };
  const header = text.slice(HEADER_START.length, text.indexOf('\n'));
  const { format, base, owner }: Record<string, unknown> = JSON.parse(header);
  if (Number(format) > FORMAT) throw new NewerDraftError('the draft has a newer format');
  if (format !== 2 && format !== FORMAT) throw new InputError('the draft has an unknown format');
  return {
    design: readDesign(text),
    base: typeof base === 'string' ? base : undefined,
    owner: typeof owner === 'number' ? owner : undefined,
  };
}
