import { playerKey } from '../scores/names.js';
import { type BySide, otherSide, SIDES, type Side } from './board.js';
import type { Level } from './levels.js';
import type { GameRecord } from './record.js';

/** Who plays. A name on the computer's side means nothing. */
export type Players = Pick<GameRecord, 'blue' | 'red' | 'computer'>;

export const SIDE_NAMES: BySide<string> = { blue: 'Blue', red: 'Red' };

export function levelOf({ computer }: Players, side: Side): Level | undefined {
  return computer?.side === side || computer?.side === 'both' ? computer.level : undefined;
}

/** The sides that the computer does not play. */
export function peopleIn(players: Players): Side[] {
  return SIDES.filter((side) => !levelOf(players, side));
}

/** The name under which the side's result counts. */
export function personOn(players: Players, side: Side): string | undefined {
  return levelOf(players, side) ? undefined : players[side];
}

/** The side that this player sits on, however the name is spelt. */
export function sideOf(players: Players, name: string): Side | undefined {
  const key = playerKey(name);
  return SIDES.find((side) => playerKey(personOn(players, side) ?? '') === key);
}

/** What to call the side in a sentence. */
export function labelOf(players: Players, side: Side): string {
  return players.computer?.side === side ? 'Computer' : (personOn(players, side) ?? SIDE_NAMES[side]);
}

/** Whether the same people, and the same level, sit on the same sides. */
export function samePlayers(a: Players, b: Players): boolean {
  const player = (players: Players, side: Side): unknown =>
    levelOf(players, side) ?? `person ${playerKey(players[side] ?? '')}`;
  return SIDES.every((side) => player(a, side) === player(b, side));
}

export function playersOf({ blue, red, computer }: Players): Players {
  return { blue, red, computer };
}

export function swapped({ blue, red, computer }: Players): Players {
  const side = computer && computer.side !== 'both' ? otherSide(computer.side) : 'both';
  return { blue: red, red: blue, computer: computer && { ...computer, side } };
}
