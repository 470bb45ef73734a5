// A score log of format 1 has `game` entries in place of `result` ones.

import { otherSide, SIDES, type Side } from '../core/engine/board.js';
import { type Entry, isEntry, type ResultEntry } from '../core/scores/entries.js';
import { type Ledger, resultWithNames } from '../core/scores/ledger.js';
import { isSamePlayer } from '../core/scores/names.js';

export type OldResult = Omit<ResultEntry, 'type'> & { readonly type: 'game' };

export function isStoredEntry(value: { readonly type?: unknown }): value is Entry | OldResult {
  return isEntry(value.type === 'game' ? { ...value, type: 'result' } : value);
}

/** Converts `game` entries, during one reading of the log into `ledger`. */
export class OldResults {
  /** By the game's id: the names that its entries have given, before any rename. */
  private readonly namesGiven = new Map<string, Partial<Record<Side, string>>>();

  constructor(
    private readonly ledger: Ledger,
    private readonly wasShared: (id: string) => boolean,
  ) {}

  /** A game's first entry stood, and a later one could only name a side that had no name. */
  convert(entry: OldResult): ResultEntry {
    const { id, at, blue, red } = entry;
    const given = this.namesGiven.get(id);
    const counted = given && this.ledger.resultOf(id);
    if (!counted) {
      this.namesGiven.set(id, { blue: blue?.name, red: red?.name });
      return { ...entry, type: 'result', byMessage: this.wasShared(id) };
    }
    const names = { blue: counted.blue?.name, red: counted.red?.name };
    for (const side of SIDES) {
      const name = entry[side]?.name;
      if (!given[side] && !isSamePlayer(name, given[otherSide(side)])) names[side] = given[side] = name;
    }
    return { type: 'result', id, at, ...resultWithNames(counted, names) };
  }
}
