import { InputError } from '../../core/engine/error.js';
import type { Level } from '../../core/engine/levels.js';
import type { Move } from '../../core/engine/rules.js';
import { type Attempt, begin, hinted, judged, takenBack, tried } from '../../core/training/attempt.js';
import { judge } from '../../core/training/exercise.js';
import type { SetbackEvent } from '../../core/training/progress-events.js';
import type { Judgement } from '../../core/training/puzzles/judgement.js';
import { Watched } from '../base/watched.js';
import { levelToTry } from '../progress/ladder.js';
import type { ProgressStore } from '../progress/progress-store.js';
import { type Course, numberBeside } from './courses.js';
import { type DueMistake, dueMistake } from './own-mistakes.js';

/** The `number` of a mistake from the player's own game, which has no place in the course. */
const UNNUMBERED = 0;

interface Place {
  readonly course: Course;
  readonly number: number;
  readonly ownMistake?: DueMistake;
}

/** What follows a solved exercise. */
export type NextStep =
  | ({ readonly kind: 'exercise' } & Place)
  | { readonly kind: 'game'; readonly level: Level }
  | { readonly kind: 'review' };

/** Someone working through a course: their attempt at one exercise, its judging, and what goes in their progress. */
export class Training extends Watched {
  attempt: Attempt;
  /** The attempt as it stood at a wrong move. It outlasts the taking back, until the next move or hint. */
  mistake: Attempt | undefined;
  /** Set once the exercise is solved. */
  nextStep: NextStep | undefined;
  private place: Place & { readonly openedOn: string };
  /** Someone who asks for a number gets numbered exercises only. */
  private readonly allowsOwnMistakes: boolean;

  /** Throws an `InputError` if the course has no such number. */
  constructor(
    course: Course,
    private readonly progress: ProgressStore,
    private readonly today: () => string,
    number?: number,
  ) {
    super();
    if (number !== undefined && (number < 1 || number > course.count)) {
      throw new InputError(`there is no ${course.kind} ${number}; they go from 1 to ${course.count}`);
    }
    this.allowsOwnMistakes = number === undefined;
    const place = number === undefined ? this.startOf(course) : { course, number };
    this.place = { ...place, openedOn: today() };
    this.attempt = attemptAt(place);
  }

  get course(): Course {
    return this.place.course;
  }

  get number(): number {
    return this.place.number;
  }

  /** A child may not know how to take a wrong move back, so a lesson does it for them. */
  get takesBackByItself(): boolean {
    return this.attempt.phase === 'wrong' && this.course.kind === 'lesson';
  }

  /** Plays a move, which then waits for `accept` or `judgeNow`. */
  play(move: Move): void {
    if (this.attempt.phase !== 'choosing') return;
    this.mistake = undefined;
    this.update(tried(this.attempt, move));
  }

  /** Takes the judgement of the move that is waiting for one. */
  accept(judgement: Judgement): void {
    const before = this.attempt;
    if (before.phase !== 'judging') return;
    const after = judged(before, judgement);
    if (after.misses > before.misses) this.noteSetback({ type: 'miss' });
    if (after.phase === 'wrong') this.mistake = after;
    if (after.phase === 'solved') this.noteSolve(after);
    this.update(after);
  }

  /** Judges any waiting move on this thread, so that leaving forgets neither a solve nor a miss. */
  judgeNow(): void {
    if (this.attempt.phase === 'judging') this.accept(judge(this.attempt));
  }

  takeBack(): void {
    if (this.attempt.phase === 'wrong') this.update(takenBack(this.attempt));
  }

  get mayHint(): boolean {
    return this.attempt.phase === 'choosing' || this.attempt.phase === 'wrong';
  }

  /** First the idea, then the move. A wrong move is taken back first. */
  hint(): void {
    if (!this.mayHint) return;
    this.takeBack();
    const attempt = hinted(this.attempt);
    if (attempt.hint !== this.attempt.hint) {
      const after = attempt.played.map(({ to }) => to).join(' ');
      this.noteSetback({ type: 'hint', shows: attempt.hint, after });
    }
    this.mistake = undefined;
    // A copy, so that asking for the same hint again has it said again.
    this.update({ ...attempt });
  }

  /** To the next number or the one before, going round. From the player's own mistake, back to the numbers. */
  browse(step: 1 | -1): void {
    this.judgeNow();
    const { course, number, ownMistake } = this.place;
    if (step > 0 && this.attempt.phase !== 'solved') this.noteSkip();
    this.open({
      course,
      number: ownMistake ? course.first(this.progress.read()) : numberBeside(course, number, step),
    });
  }

  /** Takes the next step if that is an exercise. A game is for the caller to start. */
  goOn(): void {
    if (this.nextStep?.kind === 'exercise') this.open(this.nextStep);
  }

  private open(place: Place): void {
    this.place = { ...place, openedOn: this.today() };
    this.mistake = undefined;
    this.nextStep = undefined;
    this.update(attemptAt(place));
  }

  private startOf(course: Course): Place {
    return this.ownMistakeIn(course) ?? { course, number: course.first(this.progress.read()) };
  }

  private ownMistakeIn(course: Course): Place | undefined {
    if (!this.allowsOwnMistakes || !course.hasOwnMistakes) return undefined;
    const ownMistake = dueMistake(this.progress.read(), this.today(), course.idea);
    return ownMistake && { course, number: UNNUMBERED, ownMistake };
  }

  /** Own mistakes take turns with the numbered exercises, for as long as there are both. */
  private stepAfterSolve(): NextStep {
    const { course, number: solved, ownMistake } = this.place;
    if (course.kind === 'review') return { kind: 'review' };
    const progress = this.progress.read();
    const number = course.after(progress, solved);
    const numbered = number ? { course, number } : undefined;
    const place =
      (ownMistake && numbered) ??
      this.ownMistakeIn(course) ??
      numbered ??
      (course.sequel && this.startOf(course.sequel));
    return place ? { kind: 'exercise', ...place } : { kind: 'game', level: levelToTry(progress) };
  }

  private noteSkip(): void {
    const { course, number, ownMistake } = this.place;
    if (ownMistake) this.noteTry(ownMistake, false);
    else if (course.kind === 'puzzle') this.progress.add({ type: 'skip', number });
  }

  private noteTry({ code }: DueMistake, clean: boolean): void {
    this.progress.add({ type: 'mistake-try', code, clean });
  }

  private noteSetback(setback: Omit<SetbackEvent, 'puzzle'>): void {
    const { course, number, ownMistake } = this.place;
    if (ownMistake) this.noteTry(ownMistake, false);
    else if (course.kind === 'puzzle' || course.date)
      this.progress.add({ ...setback, puzzle: course.date ?? number });
  }

  private noteSolve({ exercise, misses, hints }: Attempt): void {
    const { course, number, openedOn, ownMistake } = this.place;
    const effort = this.progress.read().effortSoFar(course.date ?? number);
    if (ownMistake) this.noteTry(ownMistake, misses + hints === 0);
    else if (exercise.kind === 'lesson') this.progress.add({ type: 'lesson', lesson: exercise.lesson.name });
    else if (course.kind === 'puzzle') this.progress.add({ type: 'puzzle', number, ...effort });
    else if (course.date)
      this.progress.add({ type: 'daily', date: course.date, on: this.today(), begun: openedOn, ...effort });
    this.nextStep = this.stepAfterSolve();
  }

  private update(attempt: Attempt): void {
    this.attempt = attempt;
    this.changed();
  }
}

function attemptAt({ course, number, ownMistake }: Place): Attempt {
  return begin(ownMistake?.exercise ?? course.exercise(number));
}
