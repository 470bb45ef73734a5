/** The format that is written. Format 1 has fewer keys, and is read in the same way. */
export const FORMAT = 2;

export const KEYS = [
  'format',
  'title',
  'seed',
  'id',
  'blue',
  'red',
  'computer',
  'computer-side',
  'stall-limit',
  'head-start',
  'strict',
  'helped',
  'counts',
  'moves',
  'undone',
  'resigned',
] as const;
export type Key = (typeof KEYS)[number];

export function keyNamed(word: string): Key | undefined {
  return KEYS.find((key) => key === word.trim().toLowerCase());
}
