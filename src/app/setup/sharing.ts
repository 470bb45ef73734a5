// How a game by message gets its sides, and how its codes say who is on them.

import { randomInt } from 'node:crypto';
import { otherSide, SIDES, type Side } from '../../core/engine/board.js';
import {
  endingOf,
  type GameRecord,
  type Identities,
  type Identity,
  NO_TOKEN,
} from '../../core/engine/record.js';
import { lastToAct } from '../../core/engine/take-backs.js';
import { TOKENS } from '../../core/notation/code-identity.js';
import type { Names } from '../../core/scores/names.js';
import type { Sharing } from '../../storage/save-text.js';

/** The sender's side, if the game were first sent now: the one that has just moved. Undefined if no friend could join. */
export function sideOnSending(record: GameRecord): Side | undefined {
  return record.computer || endingOf(record) ? undefined : lastToAct(record);
}

export function sharingOnSending(record: GameRecord): Sharing | undefined {
  const side = sideOnSending(record);
  return side && { side, takeBacks: [], identities: { [side]: newIdentity(record[side]) } };
}

/** A code that already knows the receiver is being opened on another of their machines, so they stay who they are. */
export function sharingOnReceiving(code: GameRecord, sender: Side): Sharing {
  const side = otherSide(sender);
  const identities = identitiesIn(code);
  const own = identities[side]?.token ? identities[side] : newIdentity(undefined);
  return { side, takeBacks: code.takeBacks ?? [], identities: { ...identities, [side]: own } };
}

/** Counts a change to the name of the person here, so that the friend's copy follows it. */
export function sharingAfterNaming(
  sharing: Sharing | undefined,
  before: Names,
  after: Names,
): Sharing | undefined {
  return sharing?.side && before[sharing.side] !== after[sharing.side] ? withNameGiven(sharing) : sharing;
}

/** Counts that the person here has given their name once more. */
export function withNameGiven(sharing: Sharing): Sharing {
  const { side, identities } = sharing;
  if (!side) return sharing;
  const { token, nameChanges } = identities[side] ?? NO_TOKEN;
  return { ...sharing, identities: { ...identities, [side]: { token, nameChanges: nameChanges + 1 } } };
}

/** How often the person here has given their name. */
export function timesNamed(sharing: Sharing | undefined): number {
  return (sharing?.side && sharing.identities[sharing.side]?.nameChanges) ?? 0;
}

/** The sender always has an identity, which has no token if the code gives none. */
export function identitiesIn(code: GameRecord): Identities {
  const [blue, red] = SIDES.map(
    (side) => code.identities?.[side] ?? (side === senderOf(code) ? NO_TOKEN : undefined),
  );
  return { blue, red };
}

/** Undefined for a board, which is nobody's game yet. */
export function senderOf(code: GameRecord): Side | undefined {
  return code.sender ?? lastToAct(code);
}

export function asSent(record: GameRecord, sharing: Sharing | undefined): GameRecord {
  return { ...record, sender: sharing?.side, takeBacks: sharing?.takeBacks, identities: sharing?.identities };
}

/** The same moves, as a game that no code or save belongs to. */
export function apartFromFriend(record: GameRecord): GameRecord {
  return { ...asSent(record, undefined), id: undefined };
}

function newIdentity(ownName: string | undefined): Identity {
  return { token: randomInt(1, TOKENS), nameChanges: ownName ? 1 : 0 };
}
