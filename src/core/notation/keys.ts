/** The newest format. A file that needs nothing of it is written as format 1. */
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
