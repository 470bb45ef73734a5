import { type BySide, SIDES } from '../engine/board.js';
import { InputError } from '../engine/error.js';
import { characters, isPrintable, quoted } from '../text/printable.js';

export type Names = Partial<BySide<string>>;

const MAX_NAME_LENGTH = 32;
// One character can carry any number of accents; the longest emoji take 15 code units.
const MAX_CODE_UNITS = MAX_NAME_LENGTH * 16;

/** The name as it is kept and shown, or an error that says what is wrong with it. */
export function parseName(text: string): string {
  const name = text.trim();
  if (/^[\s\p{Cf}]*$/u.test(name)) throw new InputError('a name cannot be empty');
  if (!isPrintable(name)) throw new InputError(`the name ${quoted(name)} has a control character`);
  const mayBeLong = name.length > MAX_NAME_LENGTH;
  if (mayBeLong && (name.length > MAX_CODE_UNITS || characters(name).length > MAX_NAME_LENGTH)) {
    throw new InputError(`the name ${quoted(name)} is longer than ${MAX_NAME_LENGTH} characters`);
  }
  return name;
}

/**
 * Equal for names that are one player. The trip through upper case joins ß with ss, and ς with σ; it would
 * also join ı with i, which are two letters.
 */
export function playerKey(name: string): string {
  const parts = name.normalize('NFD').toLowerCase().split('ı');
  return parts
    .map((part) => part.toUpperCase().toLowerCase())
    .join('ı')
    .normalize('NFC');
}

export function isSamePlayer(name: string | undefined, other: string | undefined): boolean {
  return name !== undefined && other !== undefined && playerKey(name) === playerKey(other);
}

export function checkTwoPlayers(blue: string | undefined, red: string | undefined): void {
  if (blue && isSamePlayer(blue, red)) throw new InputError(`${quoted(blue)} cannot be both Blue and Red`);
}

/** Without Red's name, if a rename has made one player of the two. */
export function asTwoPlayers({ blue, red }: Names): Names {
  return { blue, red: isSamePlayer(blue, red) ? undefined : red };
}

/** What has become of the names after these renames and removals. */
export function namesAfter(names: Names, edits: readonly { name: string; newName?: string }[]): Names {
  const [blue, red] = SIDES.map((side) =>
    edits.reduce((now, { name, newName }) => (isSamePlayer(now, name) ? newName : now), names[side]),
  );
  return asTwoPlayers({ blue, red });
}
