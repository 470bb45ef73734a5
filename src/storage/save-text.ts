// A save is an ordinary game file under a header. The header is a comment, so the file opens anywhere.

import { SIDES, type Side } from '../core/engine/board.js';
import { InputError } from '../core/engine/error.js';
import type { Identities, TakeBack } from '../core/engine/record.js';
import { TOKENS } from '../core/notation/code-identity.js';
import type { NameEditMark } from '../core/scores/ledger.js';
import { fieldsOf, isCount } from '../core/text/fields.js';
import { ifPossible } from './files.js';

const FORMAT = 2;
const HEADER = /^\/\/ star-duel save (.*)$/m;

/** What this data folder knows of a game by message, besides its moves. */
export interface Sharing {
  /** The side that is played here. Where the save does not say, the next move tells. */
  readonly side?: Side;
  readonly takeBacks: readonly TakeBack[];
  readonly identities: Identities;
}

/** What is true of a game only in this data folder. */
export interface LocalFacts {
  /** Set once the game has been sent or received as a code. */
  readonly sharing?: Sharing;
  /** Whether a person has moved or resigned here. Only then does the game count here. */
  readonly playedHere?: boolean;
  /** How far the names have followed the score log's renames and removals. Undefined while there are no names. */
  readonly nameEditMark?: NameEditMark;
  /** The sides whose names were filled in from earlier games, and not chosen for this one. */
  readonly remembered?: readonly Side[];
  /** The player has asked not to be reminded of it. */
  readonly putAway?: boolean;
}

export interface SaveHeader extends LocalFacts {
  readonly savedAt: number;
  /** Higher in every later save of the data folder, even if the clock has gone back. */
  readonly order: number;
  /** The record's, which a game file has no key for. */
  readonly playedOutFrom?: number;
}

/** The facts alone, without whatever came with them. A fact left out here does not compile. */
export function localFactsOf({
  sharing,
  playedHere,
  nameEditMark,
  remembered,
  putAway,
}: LocalFacts): LocalFacts {
  return { sharing, playedHere, nameEditMark, remembered, putAway } satisfies Record<
    keyof LocalFacts,
    unknown
  >;
}

export function headerLine(header: SaveHeader): string {
  return `// star-duel save ${JSON.stringify({ format: FORMAT, ...header })}\n`;
}

/** Undefined for a save from before release 0.5.0. Throws for a header that is damaged, or of a newer format. */
export function readHeader(text: string): SaveHeader | undefined {
  const json = HEADER.exec(text)?.[1];
  if (json === undefined) return undefined;
  const fields = fieldsOf(ifPossible(() => JSON.parse(json)));
  const { format, savedAt, order, sharing, playedHere, nameEdits, nameEditMark, remembered, putAway } =
    fields;
  if (Number(format) > FORMAT) throw new InputError('the save is newer than this Star Duel reads; update it');
  if (typeof savedAt !== 'number' || !isCount(order)) throw new InputError('its first line is damaged');
  return {
    savedAt,
    order,
    playedOutFrom: isCount(fields.playedOutFrom) ? fields.playedOutFrom : undefined,
    sharing: sharing ? sharingFrom(sharing) : undefined,
    playedHere: playedHere === true,
    // Format 1 has a count of edits for a mark, and does not say which names were remembered.
    nameEditMark: markFrom(nameEditMark) ?? { at: nameEdits === 0 ? 0 : savedAt + 1 },
    remembered: SIDES.filter((side) =>
      format === 1 ? !sharing : Array.isArray(remembered) && remembered.includes(side),
    ),
    putAway: putAway === true || undefined,
  };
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

function markFrom(value: unknown): NameEditMark | undefined {
  const { at, ticket } = Object(value);
  return Number.isFinite(at) ? { at, ticket: typeof ticket === 'string' ? ticket : undefined } : undefined;
}
