export interface Grade {
  readonly name: string;
  /** The most turns that a search must look ahead to solve a puzzle of this grade. */
  readonly deepest: number;
  /** The numbered puzzles of this grade. */
  readonly first: number;
  readonly last: number;
}

/** Easiest first. */
export const GRADES: readonly Grade[] = [
  { name: 'very easy', deepest: 1, first: 1, last: 50 },
  { name: 'easy', deepest: 2, first: 51, last: 105 },
  { name: 'medium', deepest: 3, first: 106, last: 180 },
  { name: 'tricky', deepest: 4, first: 181, last: 232 },
  { name: 'hard', deepest: 6, first: 233, last: 272 },
  { name: 'very hard', deepest: Infinity, first: 273, last: 300 },
];

export const PUZZLE_COUNT: number = GRADES[GRADES.length - 1].last;

export function gradeOf({ depth }: { readonly depth: number }): string {
  return GRADES[GRADES.findIndex(({ deepest }) => depth <= deepest)].name;
}

/** The place in `GRADES` of a numbered puzzle; -1 if there is no such puzzle. */
export function gradeIndexOf(number: number): number {
  return GRADES.findIndex(({ first, last }) => number >= first && number <= last);
}

export function numbersOf({ first, last }: Grade): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}
