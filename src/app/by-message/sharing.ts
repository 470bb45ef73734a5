// How a game by message gets its sides, and what its codes say of them.

import { otherSide, type Side } from '../../core/engine/board.js';
import type { GameRecord } from '../../core/engine/record.js';
import { lastToAct } from '../../core/engine/take-backs.js';
import type { Sharing } from '../../storage/shared-games.js';

/** For a game's first sending: the side that has just moved is the sender's. */
export function sharingOnSending(record: GameRecord): Sharing {
  return { side: record.computer ? undefined : lastToAct(record), takeBacks: [] };
}

export function sharingOnReceiving(code: GameRecord): Sharing {
  const sender = senderOf(code);
  return { side: sender && otherSide(sender), takeBacks: code.takeBacks ?? [] };
}

/** Undefined for a board, which is nobody's game yet. */
export function senderOf(code: GameRecord): Side | undefined {
  return code.sender ?? lastToAct(code);
}

export function asSent(record: GameRecord, sharing: Sharing | undefined): GameRecord {
  return { ...record, sender: sharing?.side, takeBacks: sharing?.takeBacks };
}

/** The same moves, as a game that no code or save belongs to. */
export function apartFromFriend(record: GameRecord): GameRecord {
  return { ...asSent(record, undefined), id: undefined };
}
