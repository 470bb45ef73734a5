import { MAX_SIZE, MIN_SIZE } from '../engine/board.js';
import { LEVELS, type Level } from '../engine/levels.js';
import { COMPUTER_SIDES, type Computer } from '../engine/record.js';
import { isDate } from '../text/dates.js';
import { type Fields, isCount } from '../text/fields.js';
import { isPrintable } from '../text/printable.js';
import {
  isKeptMistake,
  isUncheckedMistake,
  type KeptMistake,
  namesMistake,
  type UncheckedMistake,
} from './kept-mistake.js';
import { type GamePoints, REASONS_FOR_NO_NUMBER, type WhyNoNumber } from './points-lost.js';

export interface Effort {
  /** Wrong moves. */
  readonly misses: number;
  readonly hints: number;
}

/** A wrong move, or a hint. */
export type Setback = 'miss' | 'hint';

/** Which hint was shown. Formats 1 and 2 do not say. */
interface ShownHint {
  readonly shows?: 'idea' | 'move';
  /** Both sides' moves since the puzzle began, with spaces between. */
  readonly after?: string;
}

/** A numbered puzzle, or the date of a daily. */
export type PuzzleId = number | string;

/** What the new-game form was last filled in with. */
export interface Preferences {
  readonly blue?: string;
  readonly red?: string;
  readonly computer?: Computer;
  readonly size: number;
}

export type LadderResult = 'won' | 'drawn' | 'lost';

/** A finished game between a person and the computer. */
export interface LadderGame {
  readonly id: string;
  readonly level: Level;
  readonly result: LadderResult;
  readonly unaided: boolean;
  /** Both sides' moves with spaces between, which tell one ending from another. They may be unknown. */
  readonly moves?: string;
  /** The person's points in a duel, less the computer's. */
  readonly lead?: number;
}

export interface KeptReview {
  /** The game's id. */
  readonly game: string;
  /** By the person. */
  readonly pointsLost?: GamePoints;
  readonly whyNoNumber?: WhyNoNumber;
}

/** Something that a player did. All progress is worked out from the list of these. */
export type ProgressEvent =
  | { readonly type: 'lesson'; readonly lesson: string }
  | ({ readonly type: 'puzzle'; readonly number: number } & Effort)
  /** `on` is the local date when it was solved, and `begun` that when it was opened. */
  | ({ readonly type: 'daily'; readonly date: string; readonly on: string; readonly begun?: string } & Effort)
  /** Noted as it happens, so that leaving the puzzle forgets nothing. */
  | ({ readonly type: Setback; readonly puzzle: PuzzleId } & ShownHint)
  | { readonly type: 'skip'; readonly number: number }
  /** It follows the mistakes that were kept from that review. */
  | ({ readonly type: 'review' } & KeptReview)
  | ({ readonly type: 'clear-mistake' } & KeptMistake)
  /** A check leads to a `clear-mistake` with the same code, or to a `mistake-dropped`. */
  | ({ readonly type: 'mistake' } & UncheckedMistake)
  | { readonly type: 'mistake-dropped'; readonly game: string; readonly code: string }
  /** `clean` is a solve with no wrong move or hint. Any of those, and a skip, is a try that is not. */
  | { readonly type: 'mistake-try'; readonly code: string; readonly clean: boolean }
  | ({ readonly type: 'ladder' } & LadderGame)
  /** The game's ending was undone. Its result no longer counts, nor does anything that was kept from it. */
  | { readonly type: 'withdrawn'; readonly game: string }
  | ({ readonly type: 'form' } & Preferences)
  /** The name that the player gave for a game by message. */
  | { readonly type: 'own-name'; readonly name: string };

export type SetbackEvent = Extract<ProgressEvent, { type: Setback }>;

export type ProgressEntry = ProgressEvent & { readonly at: number };

const isOneOf = (options: readonly unknown[], value: unknown): boolean => options.includes(value);
const isName = (name: unknown): boolean =>
  name === undefined || (typeof name === 'string' && isPrintable(name));

export const hasValidNames = ({ blue, red }: Fields): boolean => isName(blue) && isName(red);
const isDateText = (date: unknown): boolean => typeof date === 'string' && isDate(date);
const hasEffort = ({ misses, hints }: Fields): boolean => isCount(misses) && isCount(hints);
const namesPuzzle = ({ puzzle }: Fields): boolean => isCount(puzzle) || isDateText(puzzle);

const hasTime = ({ at }: Fields): boolean => Number.isFinite(at);
const isPoints = ({ points, isExact, moves = 0 }: Fields): boolean =>
  isCount(points) && typeof isExact === 'boolean' && isCount(moves);

const CHECKS: Record<ProgressEvent['type'], (entry: Fields) => boolean> = {
  lesson: ({ lesson }) => typeof lesson === 'string',
  puzzle: (entry) => hasEffort(entry) && isCount(entry.number),
  daily: (entry) => hasEffort(entry) && isDateText(entry.date) && isDateText(entry.on),
  miss: namesPuzzle,
  hint: namesPuzzle,
  skip: ({ number }) => isCount(number),
  review: ({ game, pointsLost, whyNoNumber }) =>
    typeof game === 'string' &&
    isOneOf([undefined, ...REASONS_FOR_NO_NUMBER], whyNoNumber) &&
    (pointsLost === undefined || isPoints(Object(pointsLost))),
  'clear-mistake': (entry) => hasTime(entry) && isKeptMistake(entry),
  mistake: (entry) => hasTime(entry) && isUncheckedMistake(entry),
  'mistake-dropped': namesMistake,
  'mistake-try': (entry) =>
    hasTime(entry) && typeof entry.code === 'string' && typeof entry.clean === 'boolean',
  ladder: (entry) =>
    hasTime(entry) &&
    typeof entry.id === 'string' &&
    isOneOf(LEVELS, entry.level) &&
    isOneOf(['won', 'drawn', 'lost'], entry.result),
  withdrawn: ({ game }) => typeof game === 'string',
  'own-name': (entry) => hasTime(entry) && entry.name !== undefined && isName(entry.name),
  form: ({ blue, red, size, computer }) => {
    const { level, side } = (computer ?? {}) as Fields;
    const isComputer = computer === undefined || (isOneOf(LEVELS, level) && isOneOf(COMPUTER_SIDES, side));
    return isName(blue) && isName(red) && isCount(size) && size >= MIN_SIZE && size <= MAX_SIZE && isComputer;
  },
};

export function isProgressEntry(value: object): value is ProgressEntry {
  const entry = value as Fields;
  return Object.hasOwn(CHECKS, String(entry.type)) && CHECKS[entry.type as ProgressEvent['type']](entry);
}
