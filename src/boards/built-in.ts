import { readRecord } from '../notation/read.js';
import type { GameRecord } from '../notation/record.js';

export const BUILT_IN_BOARDS: readonly { name: string; about: string; text: string }[] = [
  { name: 'lesson', about: 'x', text: `B 3 -5 4\n. # . .\n5 . 1 .\n. . . R` },
];

export const BUILT_IN_NAMES: readonly string[] = BUILT_IN_BOARDS.map(({ name }) => name);

export function builtInBoard(name: string): GameRecord | undefined {
  const board = BUILT_IN_BOARDS.find((each) => each.name === name);
  return board && readRecord(board.text);
}
