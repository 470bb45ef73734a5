// What versions 2 to 4 of a code put before the game. It is frozen, like the rest.

import { SIDES } from '../engine/board.js';
import { InputError } from '../engine/error.js';
import { personOn } from '../engine/players.js';
import type { GameRecord, Identities, Identity, TakeBack } from '../engine/record.js';
import { checkTwoPlayers, parseName } from '../scores/names.js';
import { dateOfDay, dayNumber, isDate } from '../text/dates.js';
import type { Choice, Take } from './code-choices.js';
import { DAMAGED_CODE } from './code-text.js';
import { asNote } from './values.js';

type GameLabels = Pick<GameRecord, 'id' | 'title' | 'blue' | 'red' | 'counts'>;

/** The ids that the game makes are a date and twelve hexadecimal digits, which pack tighter than text. */
const USUAL_ID = /^(\d{4}-\d\d-\d\d)-([\da-f]{12})$/;
const DAYS = 2 ** 16;
const SERIALS = 2 ** 48;
/** A byte is written as one more than itself, and 0 ends a text. */
const BYTE_OR_END = 257;
/** 0 ends the take-backs, 1 and 2 are the sides, and a move is written as two more than its number. */
const TAKE_BACK_OR_END = 2 ** 15;
export const TOKENS = 2 ** 20;
const NAME_CHANGES = 2 ** 8;

function labelChoices(record: GameRecord): Choice[] {
  const texts = [asNote(record.title ?? ''), ...SIDES.map((side) => personOn(record, side) ?? '')];
  return [
    ...idChoices(asNote(record.id ?? '')),
    ...texts.flatMap(textChoices),
    [record.counts === false ? 1 : 0, 2],
  ];
}

/** Version 3, for a board. */
export function titleChoices(title: string): Choice[] {
  return [[0, 2], ...textChoices(asNote(title))];
}

/** Version 4. */
export function exchangeChoices(record: GameRecord): Choice[] {
  const { sender, takeBacks = [], identities = {} } = record;
  const numberOf = (each: TakeBack): number =>
    typeof each === 'number' ? each + 2 : SIDES.indexOf(each) + 1;
  return [
    ...labelChoices(record),
    [sender ? SIDES.indexOf(sender) + 1 : 0, 3],
    ...[...takeBacks.map(numberOf), 0].map((number): Choice => [number, TAKE_BACK_OR_END]),
    ...SIDES.flatMap((side) => identityChoices(identities[side])),
  ];
}

function identityChoices(identity: Identity | undefined): Choice[] {
  if (!identity) return [[0, 2]];
  return [
    [1, 2],
    [identity.token, TOKENS],
    [Math.min(identity.nameChanges, NAME_CHANGES - 1), NAME_CHANGES],
  ];
}

function idChoices(id: string): Choice[] {
  const [, date = '', serial = ''] = USUAL_ID.exec(id) ?? [];
  const day = isDate(date) ? dayNumber(date) : -1;
  if (day < 0 || day >= DAYS) return [[0, 2], ...textChoices(id)];
  return [
    [1, 2],
    [day, DAYS],
    [Number.parseInt(serial, 16), SERIALS],
  ];
}

function textChoices(text: string): Choice[] {
  return [
    ...Array.from(new TextEncoder().encode(text), (byte): Choice => [byte + 1, BYTE_OR_END]),
    [0, BYTE_OR_END],
  ];
}

/** A code comes from outside, so its texts pass the same checks as a file's. */
function takeLabels(take: Take): GameLabels {
  const id =
    take(2) === 1
      ? `${dateOfDay(take(DAYS))}-${take(SERIALS).toString(16).padStart(12, '0')}`
      : asNote(takeText(take));
  if (id === '') throw new InputError(DAMAGED_CODE);
  const title = asNote(takeText(take)) || undefined;
  const [blue, red] = SIDES.map(() => takeText(take)).map((name) => (name ? parseName(name) : undefined));
  checkTwoPlayers(blue, red);
  return { id, title, blue, red, counts: take(2) === 0 };
}

/** What stands before the game, in each version from 1 on. */
export const TAKE_PREFACE: readonly ((take: Take) => Partial<GameRecord>)[] = [
  () => ({}),
  takeLabels,
  (take) => (take(2) === 0 ? { title: asNote(takeText(take)) || undefined } : takeExchange(take)),
  (take) => ({ ...takeExchange(take), identities: takeIdentities(take) }),
];

function takeIdentities(take: Take): Identities {
  const [blue, red] = SIDES.map(() =>
    take(2) === 1 ? { token: take(TOKENS), nameChanges: take(NAME_CHANGES) } : undefined,
  );
  return { blue, red };
}

function takeExchange(take: Take): Partial<GameRecord> {
  const labels = takeLabels(take);
  const sender = [undefined, ...SIDES][take(3)];
  const takeBacks: TakeBack[] = [];
  for (let next = take(TAKE_BACK_OR_END); next > 0; next = take(TAKE_BACK_OR_END))
    takeBacks.push(next > 2 ? next - 2 : SIDES[next - 1]);
  return { ...labels, sender, takeBacks };
}

function takeText(take: Take): string {
  const bytes: number[] = [];
  for (let next = take(BYTE_OR_END); next > 0; next = take(BYTE_OR_END)) bytes.push(next - 1);
  return new TextDecoder().decode(Uint8Array.from(bytes));
}
