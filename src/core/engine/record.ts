import { type BySide, otherSide, type Side } from './board.js';
import { InputError } from './error.js';
import type { Game } from './game.js';
import { DEFAULT_LEVEL, type Level } from './levels.js';
import { firstPosition, type Move, type Position, type Result } from './rules.js';
import type { Start } from './start.js';

export const COMPUTER_SIDES = ['red', 'blue', 'both'] as const;

export interface Computer {
  readonly level: Level;
  readonly side: Side | 'both';
}

/** Fills in the half that was not given; with neither there is no computer. */
export function computerFrom(level?: Level, side?: Computer['side']): Computer | undefined {
  return level || side ? { level: level ?? DEFAULT_LEVEL, side: side ?? 'red' } : undefined;
}

/** A game, with who played it and all else that is saved of it. */
export interface GameRecord extends Game {
  readonly title?: string;
  readonly seed?: string;
  readonly id?: string;
  readonly blue?: string;
  readonly red?: string;
  readonly computer?: Computer;
  /** Moves taken back, in the order that redo plays them. */
  readonly undone?: readonly Move[];
  /** False for a game that can never count, such as one that is played on after it was finished and left. */
  readonly counts?: boolean;
  /** A hint or an undo has been used against the computer. */
  readonly helped?: boolean;
  readonly resigned?: Side;
  /** Only in a save: the number of moves after which the program played out the rest. */
  readonly playedOutFrom?: number;
  /** Only in a code: the side of the person who sent it. */
  readonly sender?: Side;
  /** Only in a code: what has been taken back since the game was first sent. */
  readonly takeBacks?: readonly TakeBack[];
  /** Only in a code: who is on each side, once they have opened the game. */
  readonly identities?: Identities;
}

/** Tells one friend from another who was sent the same opening, whatever the two are called. */
export interface Identity {
  /** Drawn at random when a person takes their side. It is 0 in a game that began before codes had one. */
  readonly token: number;
  /** How often the person has set their own name, so that a late code cannot bring back an older one. */
  readonly nameChanges: number;
}

export const NO_TOKEN: Identity = { token: 0, nameChanges: 0 };

export type Identities = Partial<BySide<Identity>>;

/** The number of a move that was replaced by another, or the side whose ending of the game was undone. */
export type TakeBack = number | Side;

/** What a game is played by, besides its board. */
export type Rules = Omit<Start, 'board'>;

/** A result by the rules, or a resignation, which no move leads to. */
export type Ending = Result | { readonly winner: Side; readonly reason: 'resigned' };

/** Whether the higher score won, rather than one side losing outright. */
export function isDecidedByScores({ reason }: Ending): boolean {
  switch (reason) {
    case 'stars':
    case 'stall':
      return true;
    case 'burnt':
    case 'resigned':
      return false;
  }
}

/** The position after the first `count` moves; after all of them by default. A resignation leaves nobody to move. */
export function positionAfter(record: GameRecord, count: number = record.moves.length): Position {
  const position = count === 0 ? firstPosition(record) : record.moves[count - 1]?.position;
  if (!position) throw new InputError(`the game has no move ${count}`);
  return record.resigned && count === record.moves.length ? { ...position, turn: null } : position;
}

/** The game as it stood after its first `count` moves. */
export function gameAfter(record: GameRecord, count: number): GameRecord {
  return count < record.moves.length ? withMoves(record, record.moves.slice(0, count)) : record;
}

/** The same game, played another way. */
export function withMoves(record: GameRecord, moves: readonly Move[]): GameRecord {
  return { ...record, moves, undone: [], resigned: undefined, playedOutFrom: undefined };
}

/** Null while the game is on. */
export function endingOf(record: GameRecord): Ending | null {
  const { result } = positionAfter(record);
  return result ?? (record.resigned ? { winner: otherSide(record.resigned), reason: 'resigned' } : null);
}
