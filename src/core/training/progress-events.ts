import { MAX_SIZE, MIN_SIZE } from '../engine/board.js';
import { LEVELS, type Level } from '../engine/levels.js';
import { COMPUTER_SIDES, type Computer } from '../engine/record.js';
import { isDate } from '../text/dates.js';
import { isPrintable } from '../text/printable.js';

export interface Effort {
  /** Wrong moves. */
  readonly misses: number;
  readonly hints: number;
}

/** What the new-game form was last filled in with. */
export interface Preferences {
  readonly blue?: string;
  readonly red?: string;
  readonly computer?: Computer;
  readonly size: number;
}

export type LadderResult = 'won' | 'drawn' | 'lost';

/** Something that a player did. All progress is worked out from the list of these. */
export type ProgressEvent =
  | { readonly type: 'lesson'; readonly lesson: string }
  | ({ readonly type: 'puzzle'; readonly number: number } & Effort)
  /** `on` is the local date when it was solved. */
  | ({ readonly type: 'daily'; readonly date: string; readonly on: string } & Effort)
  | {
      readonly type: 'ladder';
      readonly id: string;
      readonly level: Level;
      readonly result: LadderResult;
      readonly unaided: boolean;
    }
  | ({ readonly type: 'form' } & Preferences);

export type ProgressEntry = ProgressEvent & { readonly at: number };

type Unchecked = Partial<Record<string, unknown>>;

const isCount = (value: unknown): value is number => Number.isSafeInteger(value) && (value as number) >= 0;
const isOneOf = (options: readonly unknown[], value: unknown): boolean => options.includes(value);
const isName = (name: unknown): boolean =>
  name === undefined || (typeof name === 'string' && isPrintable(name));

export function isProgressEntry(value: object): value is ProgressEntry {
  const entry = value as Unchecked;
  const hasEffort = isCount(entry.misses) && isCount(entry.hints);
  const computer = entry.computer as Unchecked | null | undefined;
  switch (entry.type) {
    case 'lesson':
      return typeof entry.lesson === 'string';
    case 'puzzle':
      return hasEffort && isCount(entry.number);
    case 'daily':
      return hasEffort && [entry.date, entry.on].every((date) => typeof date === 'string' && isDate(date));
    case 'ladder':
      return (
        typeof entry.id === 'string' &&
        isOneOf(LEVELS, entry.level) &&
        isOneOf(['won', 'drawn', 'lost'], entry.result)
      );
    case 'form':
      return (
        isName(entry.blue) &&
        isName(entry.red) &&
        isCount(entry.size) &&
        entry.size >= MIN_SIZE &&
        entry.size <= MAX_SIZE &&
        (computer === undefined ||
          (isOneOf(LEVELS, computer?.level) && isOneOf(COMPUTER_SIDES, computer?.side)))
      );
    default:
      return false;
  }
}
