import type { Side } from '../engine/board.js';
import type { Fields } from '../text/fields.js';
import { isPrintable } from '../text/printable.js';
import type { Monday } from './monday.js';

/** One person's side of a finished game. */
export interface Finish {
  readonly name?: string;
  readonly points: number;
}

/** The computer's sides are left out. */
export interface GameResult {
  readonly winner: Side | null;
  readonly blue?: Finish;
  readonly red?: Finish;
  readonly monday?: Monday;
  readonly byMessage?: boolean;
}

/** It replaces any earlier result of its game. */
export interface ResultEntry extends GameResult {
  readonly type: 'result';
  readonly at: number;
  readonly id: string;
}

/** A withdrawal takes a game's result away. */
export type GameEntry =
  ResultEntry | { readonly type: 'withdrawal'; readonly at: number; readonly id: string };

/** A change that someone makes with `star-duel scores`. */
export type Edit = { readonly name: string } & (
  | { readonly type: 'add' | 'update'; readonly points: number }
  | { readonly type: 'rename'; readonly newName: string }
  | { readonly type: 'remove' }
);

/** The ticket lets a program find its own edit among those made at the same moment. */
export type EditEntry = Edit & { readonly at: number; readonly ticket?: string };

/** Something that happened to the scores. Every board is worked out from the list of these. */
export type Entry = GameEntry | EditEntry;

const isName = (name: unknown): boolean => typeof name === 'string' && name !== '' && isPrintable(name);

function isFinish(finish: Fields | null | undefined): boolean {
  if (finish === undefined) return true;
  return Number.isSafeInteger(finish?.points) && (finish?.name === undefined || isName(finish.name));
}

function isMonday(monday: Fields | null | undefined): boolean {
  if (monday === undefined) return true;
  return (
    typeof monday?.date === 'string' &&
    /^\d{4}-\d\d-\d\d$/.test(monday.date) &&
    Number.isFinite(monday.endsAt)
  );
}

const isResult = (entry: Fields): boolean =>
  typeof entry.id === 'string' &&
  (entry.winner === 'blue' || entry.winner === 'red' || entry.winner === null) &&
  isFinish(entry.blue as Fields) &&
  isFinish(entry.red as Fields) &&
  isMonday(entry.monday as Fields);

const hasNameAndPoints = (entry: Fields): boolean => isName(entry.name) && Number.isSafeInteger(entry.points);

/** Not by a schema library: these run for every game ever played, each time scores are shown. */
const CHECKS: Record<Entry['type'], (entry: Fields) => boolean> = {
  result: isResult,
  withdrawal: (entry) => typeof entry.id === 'string',
  add: hasNameAndPoints,
  update: hasNameAndPoints,
  rename: (entry) => isName(entry.name) && isName(entry.newName),
  remove: (entry) => isName(entry.name),
};

export function isEntry(value: object): value is Entry {
  const entry = value as Fields;
  const type = entry.type as Entry['type'];
  return Number.isFinite(entry.at) && Object.hasOwn(CHECKS, type) && CHECKS[type](entry);
}
