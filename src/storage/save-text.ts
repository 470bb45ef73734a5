// A save is an ordinary game file under a header. The header is a comment, so the file opens anywhere.

import { SIDES, type Side } from '../core/engine/board.js';
import { InputError } from '../core/engine/error.js';
import type { Identities, TakeBack } from '../core/engine/record.js';
import { TOKENS } from '../core/notation/code-identity.js';

const FORMAT = 1;
const HEADER = /^\/\/ star-duel save (.*)$/m;

/** What this data folder knows of a game by message, besides its moves. */
export interface Sharing {
  /** The side that is played here. A game from release 0.3.0 has none until its next move. */
  readonly side?: Side;
  readonly takeBacks: readonly TakeBack[];
  readonly identities: Identities;
}

/** What is true of a game only in this data folder. */
export interface LocalFacts {
  /** Set once the game has been sent or received as a code. */
  readonly sharing?: Sharing;
  /** Whether a person has moved or resigned here. Only then does the game count here. */
  readonly playedHere: boolean;
  /** How many of the score log's renames and removals the names have followed. */
  readonly nameEdits?: number;
  /** The player has asked not to be reminded of it. */
  readonly putAway?: boolean;
}

export interface SaveHeader extends LocalFacts {
  readonly savedAt: number;
  /** Higher in every later save of the data folder, even if the clock has gone back. */
  readonly order: number;
}

export function headerLine(header: SaveHeader): string {
  return `// star-duel save ${JSON.stringify({ format: FORMAT, ...header })}\n`;
}

/** Undefined for a save from before release 0.5.0. Throws for a header that is damaged, or of a newer format. */
export function readHeader(text: string): SaveHeader | undefined {
  const json = HEADER.exec(text)?.[1];
  if (json === undefined) return undefined;
  const { format, savedAt, order, sharing, playedHere, nameEdits, putAway } = fieldsOf(json);
  if (Number(format) > FORMAT) throw new InputError('the save is newer than this Star Duel reads; update it');
  if (typeof savedAt !== 'number' || !isCount(order)) throw new InputError('its first line is damaged');
  return {
    savedAt,
    order,
    sharing: sharing ? sharingFrom(sharing) : undefined,
    playedHere: playedHere === true,
    nameEdits: isCount(nameEdits) ? nameEdits : undefined,
    putAway: putAway === true || undefined,
  };
}

/** None if the text is not JSON. */
export function fieldsOf(json: string): Partial<Record<string, unknown>> {
  try {
    return Object(JSON.parse(json));
  } catch {
    return {};
  }
}

/** Leaves out whatever is damaged. */
export function sharingFrom(value: unknown): Sharing {
  const { side, takeBacks, identities } = Object(value);
  const [blue, red] = SIDES.map((each) => identities?.[each]).map((identity) =>
    isCount(identity?.token) && identity.token < TOKENS && isCount(identity.nameChanges)
      ? identity
      : undefined,
  );
  return {
    side: SIDES.find((each) => each === side),
    takeBacks: Array.isArray(takeBacks)
      ? takeBacks.filter((each) => SIDES.includes(each) || (isCount(each) && each > 0))
      : [],
    identities: { blue, red },
  };
}

function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && Number(value) >= 0;
}
