import { InputError } from '../../core/engine/error.js';
import type { Level } from '../../core/engine/levels.js';
import type { Move } from '../../core/engine/rules.js';
import { type Attempt, begin, hinted, judged, takenBack, tried } from '../../core/training/attempt.js';
import { judge } from '../../core/training/exercise.js';
import type { Progress } from '../../core/training/progress.js';
import type { SetbackEvent } from '../../core/training/progress-events.js';
import type { Judgement } from '../../core/training/puzzles/judgement.js';
import { levelToTry } from '../play/ladder.js';
import { Watched } from '../watched.js';
import type { Course } from './courses.js';
import type { ProgressStore } from './progress-store.js';
import { SolutionLines } from './solution-lines.js';

/** What follows a solved exercise. */
export type NextStep =
  | { readonly kind: 'exercise'; readonly course: Course; readonly number: number }
  | { readonly kind: 'game'; readonly level: Level };

/** Someone working through a course: their attempt at one exercise, its judging, and what goes in their progress. */
export class Training extends Watched {
  private place: { readonly course: Course; readonly number: number; readonly openedOn: string };
  private current: Attempt;
  private lastMistake: Attempt | undefined;
  private following: NextStep | undefined;
  private solutionLines: SolutionLines | undefined;

  /** Throws an `InputError` if the course has no such number. */
  constructor(
    course: Course,
    private readonly progress: ProgressStore,
    private readonly today: () => string,
    number: number = course.first(progress.read()),
  ) {
    super();
    if (number < 1 || number > course.count) {
      throw new InputError(`there is no ${course.kind} ${number}; they go from 1 to ${course.count}`);
    }
    this.place = { course, number, openedOn: today() };
    this.current = begin(course.exercise(number));
  }

  get course(): Course {
    return this.place.course;
  }

  get number(): number {
    return this.place.number;
  }

  get attempt(): Attempt {
    return this.current;
  }

  /** The attempt as it stood at a wrong move. It outlasts the taking back, until the next move or hint. */
  get mistake(): Attempt | undefined {
    return this.lastMistake;
  }

  /** A child may not know how to take a wrong move back, so a lesson does it for them. */
  get takesBackByItself(): boolean {
    return this.current.phase === 'wrong' && this.course.kind === 'lesson';
  }

  /** Set once the exercise is solved. */
  get nextStep(): NextStep | undefined {
    return this.following;
  }

  /** Set once a puzzle is solved. Its steps are changes to the training too. */
  get lines(): SolutionLines | undefined {
    return this.solutionLines;
  }

  /** Plays a move, which then waits for `accept` or `judgeNow`. */
  play(move: Move): void {
    if (this.current.phase !== 'choosing') return;
    this.lastMistake = undefined;
    this.update(tried(this.current, move));
  }

  /** Takes the judgement of the move that is waiting for one. */
  accept(judgement: Judgement): void {
    const before = this.current;
    if (before.phase !== 'judging') return;
    const after = judged(before, judgement);
    if (after.misses > before.misses) this.noteSetback({ type: 'miss' });
    if (after.phase === 'wrong') this.lastMistake = after;
    if (after.phase === 'solved') this.noteSolve();
    this.update(after);
  }

  /** Judges any waiting move on this thread, so that leaving forgets neither a solve nor a miss. */
  judgeNow(): void {
    if (this.current.phase === 'judging') this.accept(judge(this.current));
  }

  takeBack(): void {
    if (this.current.phase === 'wrong') this.update(takenBack(this.current));
  }

  get mayHint(): boolean {
    return this.current.phase === 'choosing' || this.current.phase === 'wrong';
  }

  /** First the idea, then the move. A wrong move is taken back first. */
  hint(): void {
    if (!this.mayHint) return;
    this.takeBack();
    const attempt = hinted(this.current);
    if (attempt.hint !== this.current.hint) {
      const after = attempt.played.map(({ to }) => to).join(' ');
      this.noteSetback({ type: 'hint', shows: attempt.hint, after });
    }
    this.lastMistake = undefined;
    this.update(attempt);
  }

  /** To the next number or the one before, going round. */
  browse(step: 1 | -1): void {
    this.judgeNow();
    const { course, number } = this;
    if (course.kind === 'puzzle' && step > 0 && this.current.phase !== 'solved')
      this.progress.note({ type: 'skip', number });
    this.open(course, 1 + ((number - 1 + step + course.count) % course.count));
  }

  /** Takes the next step if that is an exercise. A game is for the caller to start. */
  goOn(): void {
    if (this.following?.kind === 'exercise') this.open(this.following.course, this.following.number);
  }

  private open(course: Course, number: number): void {
    this.place = { course, number, openedOn: this.today() };
    this.lastMistake = undefined;
    this.following = undefined;
    this.solutionLines = undefined;
    this.update(begin(course.exercise(number)));
  }

  private noteSetback(setback: Omit<SetbackEvent, 'puzzle'>): void {
    const { course, number } = this;
    if (course.kind !== 'lesson') this.progress.note({ ...setback, puzzle: course.date ?? number });
  }

  private noteSolve(): void {
    const { course, number, openedOn } = this.place;
    const { exercise } = this.current;
    const effort = this.progress.read().effortSoFar(course.date ?? number);
    if (exercise.kind === 'lesson') this.progress.note({ type: 'lesson', lesson: exercise.lesson.name });
    else if (!course.date) this.progress.note({ type: 'puzzle', number, ...effort });
    else
      this.progress.note({ type: 'daily', date: course.date, on: this.today(), begun: openedOn, ...effort });
    this.following = stepAfter(course, number, this.progress.read());
    this.solutionLines = exercise.kind === 'puzzle' ? new SolutionLines(exercise) : undefined;
    this.solutionLines?.watch(() => this.changed());
  }

  private update(attempt: Attempt): void {
    this.current = attempt;
    this.changed();
  }
}

function stepAfter(course: Course, solved: number, progress: Progress): NextStep {
  const number = course.after(progress, solved);
  if (number) return { kind: 'exercise', course, number };
  const { sequel } = course;
  if (sequel) return { kind: 'exercise', course: sequel, number: sequel.first(progress) };
  return { kind: 'game', level: levelToTry(progress) };
}
