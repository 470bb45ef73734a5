/** Each grade, with the deepest that a search must look to solve a puzzle of it. */
const GRADES = [
  ['very easy', 1],
  ['easy', 2],
  ['medium', 3],
  ['tricky', 4],
  ['hard', 6],
] as const;

export function gradeOf({ depth }: { readonly depth: number }): string {
  return GRADES.find(([, deepest]) => depth <= deepest)?.[0] ?? 'very hard';
}
