// A draft is an ordinary board file under a header. The header is a comment, so any release can read the board.
import { InputError } from '../core/engine/error.js';
import { type Design, readDesign, writeDesign } from '../core/notation/design.js';

/** Format 1 had no header. */
const FORMAT = 2;
const HEADER_START = '// star-duel draft ';

export interface Draft {
  readonly design: Design;
  /** The hash of the content that the work began from. Unknown for work begun in format 1. */
  readonly base?: string;
  /** When the editor's process started, if the system tells. */
  readonly processStart?: string;
}

export function writeDraft({ design, base, processStart }: Draft): string {
  return `${HEADER_START}${JSON.stringify({ format: FORMAT, base, processStart })}\n${writeDesign(design)}`;
}

export class NewerDraftError extends InputError {}

/** Throws for a draft that is damaged, or of a newer format. */
export function readDraft(text: string): Draft {
  if (!text.startsWith(HEADER_START)) return { design: readDesign(text) };
  const header: Record<string, unknown> = JSON.parse(text.slice(HEADER_START.length, text.indexOf('\n')));
  if (Number(header.format) > FORMAT) throw new NewerDraftError('the draft has a newer format');
  if (header.format !== FORMAT) throw new InputError('the draft has an unknown format');
  const asText = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);
  return { design: readDesign(text), base: asText(header.base), processStart: asText(header.processStart) };
}
