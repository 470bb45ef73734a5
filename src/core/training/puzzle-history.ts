import type { Effort, Setback } from './progress-events.js';
import { GRADES, gradeIndexOf, numbersOf } from './puzzles/grades.js';

export type PuzzleMark = 'clean' | 'helped' | 'tried' | 'new';

/** Clean solves in a row that lead to the next grade. */
const SOLVES_TO_RISE = 2;
/** Wrong moves and hints in one puzzle that lead to the grade below. */
const SETBACKS_TO_FALL = 2;
/** A puzzle that needed help comes back after this many new ones. */
const SOLVES_BEFORE_RETURN = 6;

/** How someone has done in the numbered puzzles, and so which one suits them next. */
export class PuzzleHistory {
  solvedCount = 0;
  private readonly marks = new Map<number, PuzzleMark>();
  private readonly missed = new Set<number>();
  private readonly skipped = new Set<number>();
  /** Those that needed help, in the order that they come back, each with the `solvedCount` that it waits for. */
  private readonly returning = new Map<number, number>();
  /** A place in `GRADES`. */
  private grade = 0;
  private cleanRun = 0;
  private last = 0;

  markOf(number: number): PuzzleMark {
    return this.marks.get(number) ?? 'new';
  }

  isSolved(number: number): boolean {
    return this.markOf(number) === 'clean' || this.markOf(number) === 'helped';
  }

  /** Whether a wrong move has ever been tried in it. */
  wasMissed(number: number): boolean {
    return this.missed.has(number);
  }

  /** The last number below the grade that suits the player. */
  get lastTooEasy(): number {
    return GRADES[this.grade].first - 1;
  }

  /** Undefined once every puzzle is solved, and none is due to come back. */
  get next(): number | undefined {
    const [oldest] = this.returning;
    if (oldest && oldest[1] <= this.solvedCount) return oldest[0];
    const grades = [...GRADES.slice(this.grade), ...GRADES.slice(0, this.grade).reverse()];
    const unsolved = grades.flatMap((grade) => {
      const numbers = numbersOf(grade).filter((number) => !this.isSolved(number));
      return [...numbers.filter((each) => each > this.last), ...numbers.filter((each) => each <= this.last)];
    });
    return unsolved.find((number) => !this.skipped.has(number)) ?? unsolved.at(0);
  }

  noteSetback(number: number, setback: Setback): void {
    if (setback === 'miss') this.missed.add(number);
    if (!this.marks.has(number)) this.marks.set(number, 'tried');
  }

  /** `setbacks` are the wrong moves and hints so far. */
  noteSkip(number: number, setbacks: number): void {
    if (setbacks > 0 && !this.skipped.has(number) && !this.isSolved(number)) this.fallFrom(number);
    this.skipped.add(number);
    if (this.returning.has(number)) this.bringBackLater(number);
  }

  noteSolve(number: number, { misses, hints }: Effort): void {
    if (gradeIndexOf(number) < 0) return;
    if (misses > 0) this.missed.add(number);
    const setbacks = misses + hints;
    // A puzzle that has been seen solved says little of the player's strength.
    if (!this.isSolved(number)) {
      this.solvedCount++;
      this.last = number;
      if (setbacks === 0) this.riseFrom(number);
      else if (setbacks >= SETBACKS_TO_FALL) this.fallFrom(number);
      else this.cleanRun = 0;
    }
    const isClean = setbacks === 0 || this.markOf(number) === 'clean';
    this.marks.set(number, isClean ? 'clean' : 'helped');
    if (isClean) this.returning.delete(number);
    else this.bringBackLater(number);
  }

  private riseFrom(number: number): void {
    const grade = gradeIndexOf(number);
    if (grade < this.grade || ++this.cleanRun < SOLVES_TO_RISE) return;
    this.grade = Math.min(grade + 1, GRADES.length - 1);
    this.cleanRun = 0;
  }

  /** Trouble with a puzzle above the player's grade is no reason to lower it. */
  private fallFrom(number: number): void {
    if (gradeIndexOf(number) <= this.grade) this.grade = Math.max(0, this.grade - 1);
    this.cleanRun = 0;
  }

  private bringBackLater(number: number): void {
    this.returning.delete(number);
    this.returning.set(number, this.solvedCount + SOLVES_BEFORE_RETURN);
  }
}
