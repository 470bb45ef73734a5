import type { GameRecord } from '../engine/record.js';
import { readRecord } from '../notation/read.js';

/** Each is within a point of even by the generator's fairness search, and `hard` proves no win from its start. */
export const BUILT_IN_BOARDS: readonly { name: string; about: string; text: string }[] = [
  {
    name: 'lesson',
    about: 'A first game: a few stars, a few walls and one mine.',
    text: `title: First lesson
      B   .   .   .   #
      .   #   4   2   .
      .   5   .   #   1
      2   5   -5  4   .
      #   .   5   .   R`,
  },
  {
    name: 'harvest',
    about: 'Nothing but stars. Every row you take opens another.',
    text: `title: Harvest
      B   .   .   .   .   .
      .   2   2   2   2   2
      .   4   4   1   2   .
      .   2   2   4   1   .
      .   2   1   2   3   .
      .   .   4   .   .   R`,
  },
  {
    name: 'crossroads',
    about: 'Two rich roads that meet on a mine.',
    text: `title: Crossroads
      B   .   .   1   .   .   .
      .   #   #   3   #   #   2
      .   #   .   4   .   #   .
      1   4   4   -5  5   3   1
      .   #   .   4   .   #   .
      1   #   #   2   #   #   .
      .   .   .   2   .   .   R`,
  },
  {
    name: 'maze',
    about: 'Narrow ways and dead ends. Count your steps.',
    text: `title: The maze
      B   .   .   #   3   .   .   2
      #   #   .   #   .   #   #   .
      3   .   .   2   .   #   5   .
      .   #   #   #   .   #   #   #
      1   .   4   #   .   3   .   .
      #   #   #   #   1   #   .   #
      5   .   2   .   .   #   .   3
      #   #   3   #   3   #   .   R`,
  },
  {
    name: 'minefield',
    about: 'No walls, only mines. Earn enough to afford one.',
    text: `title: Minefield
      B   .   .   -10 3   .   -5  5
      .   1   .   .   .   -20 .   1
      .   -15 4   3   -5  5   .   .
      -5  .   .   2   .   .   -10 4
      3   -10 .   .   4   .   .   -5
      .   .   4   -5  5   4   -15 .
      1   .   -20 .   .   .   2   .
      4   -5  .   4   -10 .   .   R`,
  },
  {
    name: 'vault',
    about: 'Twenty points behind mines. Whoever pays opens the door.',
    text: `title: The vault
      B   .   .   .   .   .   .   .
      .   2   1   .   4   .   1   .
      .   3   #   -5  #   #   2   .
      .   .   #   5   5   -10 .   .
      .   2   -10 5   5   #   .   .
      .   .   #   #   -5  #   3   .
      .   1   .   2   .   1   4   .
      .   .   .   .   .   .   .   R`,
  },
  {
    name: 'castle',
    about: 'Two rings of wall, two gates, and a keep full of stars.',
    text: `title: The castle
      B   .   .   .   .   .   .   .   .
      .   #   #   #   #   #   #   #   .
      .   #   4   .   2   .   4   #   .
      .   #   .   #   -5  #   .   #   2
      .   .   4   #   5   4   2   .   .
      .   #   .   #   #   #   .   #   .
      .   #   2   .   2   .   1   #   .
      .   #   #   #   #   #   #   #   .
      3   .   .   .   .   .   .   .   R`,
  },
  {
    name: 'galaxy',
    about: 'A long game along two arms of stars and a deadly core.',
    text: `title: Galaxy
      B   .   .   .   .   .   .   .   .   .   .   .
      .   .   .   .   2   2   4   2   2   .   .   .
      .   .   .   1   3   .   .   .   .   2   1   .
      .   #   1   3   .   .   #   .   .   .   .   .
      .   .   3   .   .   5   4   2   1   .   -10 .
      .   .   3   -5  5   -20 #   .   4   1   .   .
      .   .   2   3   .   #   -20 4   -5  2   .   .
      .   -10 .   2   2   5   5   .   .   4   .   .
      .   .   .   .   .   #   .   .   2   1   #   .
      .   1   2   .   .   .   .   3   2   .   .   .
      .   .   .   1   2   4   1   1   .   .   .   .
      .   .   .   .   .   .   .   .   .   .   .   R`,
  },
];

export const BUILT_IN_NAMES: readonly string[] = BUILT_IN_BOARDS.map(({ name }) => name);

export function builtInBoard(name: string): GameRecord | undefined {
  const board = BUILT_IN_BOARDS.find((each) => each.name === name);
  return board && readRecord(board.text);
}
