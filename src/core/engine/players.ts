import { playerKey } from '../scores/names.js';
import { type BySide, otherSide, SIDES, type Side } from './board.js';
import type { Level } from './levels.js';
import type { GameRecord } from './record.js';

/** Who plays. A name on the computer's side means nothing. */
export type Seats = Pick<GameRecord, 'blue' | 'red' | 'computer'>;

export const SIDE_NAMES: BySide<string> = { blue: 'Blue', red: 'Red' };

export function levelOf({ computer }: Seats, side: Side): Level | undefined {
  return computer?.side === side || computer?.side === 'both' ? computer.level : undefined;
}

/** The name under which the side's result counts. */
export function personOn(seats: Seats, side: Side): string | undefined {
  return levelOf(seats, side) ? undefined : seats[side];
}

/** The side that this player sits on, however the name is spelt. */
export function sideOf(seats: Seats, name: string): Side | undefined {
  const key = playerKey(name);
  return SIDES.find((side) => playerKey(personOn(seats, side) ?? '') === key);
}

/** What to call the side in a sentence. */
export function labelOf(seats: Seats, side: Side): string {
  return seats.computer?.side === side ? 'Computer' : (personOn(seats, side) ?? SIDE_NAMES[side]);
}

/** Whether the same people, and the same level, sit on the same sides. */
export function sameSeats(a: Seats, b: Seats): boolean {
  const sitter = (seats: Seats, side: Side): unknown =>
    levelOf(seats, side) ?? `person ${playerKey(seats[side] ?? '')}`;
  return SIDES.every((side) => sitter(a, side) === sitter(b, side));
}

export function seatsOf({ blue, red, computer }: Seats): Seats {
  return { blue, red, computer };
}

export function swapped({ blue, red, computer }: Seats): Seats {
  const side = computer && computer.side !== 'both' ? otherSide(computer.side) : 'both';
  return { blue: red, red: blue, computer: computer && { ...computer, side } };
}
