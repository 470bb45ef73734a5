import type { App } from '../app/app.js';
import { commandLine } from '../app/command-line.js';
import { describeMove, describeState } from '../app/play/messages.js';
import { type Course, following } from '../app/training/courses.js';
import { describeStreak } from '../app/training/daily-messages.js';
import {
  describeHint,
  describeSolved,
  describeTask,
  explainWrong,
  nameExercise,
} from '../app/training/messages.js';
import { InputError } from '../core/engine/error.js';
import { positionAfter } from '../core/engine/record.js';
import { play } from '../core/engine/rules.js';
import type { Square } from '../core/engine/square.js';
import { type Attempt, begin, gameOf, hinted, judged, takenBack, tried } from '../core/training/attempt.js';
import { judge } from '../core/training/exercise.js';
import type { Commands, Subject } from './conversation.js';
import { lookingCommands, showBoard } from './looking.js';

/** The lessons, the puzzles or a daily, in lines of text. */
export class PlainCourse implements Subject {
  isOver = false;
  readonly commands: Commands = {
    ...lookingCommands(() => gameOf(this.attempt)),
    hint: { help: 'some help; ask again for more', run: () => this.hint() },
    next: { help: 'skip to the next one', run: () => this.skip() },
  };
  private number: number;
  private attempt: Attempt;

  constructor(
    private readonly app: App,
    private readonly course: Course,
  ) {
    this.number = course.first;
    this.attempt = begin(course.exercise(this.number));
  }

  opening(): string[] {
    return [...this.introduction(), 'Type a square, such as c3, to move there. Type help for the commands.'];
  }

  play(to: Square): string[] {
    const record = gameOf(this.attempt);
    const move = play(positionAfter(record), to);
    if (!move.legal) throw new InputError(`illegal move ${to}: ${move.message}`);
    const asked = tried(this.attempt, move);
    const attempt = judged(asked, judge(asked));
    const told = attempt.played.slice(this.attempt.accepted).map((each) => describeMove(record, each));
    this.attempt = attempt.phase === 'wrong' ? takenBack(attempt) : attempt;
    if (attempt.phase === 'wrong')
      return [...told, explainWrong(attempt), 'The move is taken back. Try again.'];
    return [...told, ...(attempt.phase === 'solved' ? this.solved() : [`Good. ${this.state()}`])];
  }

  state(): string {
    const record = gameOf(this.attempt);
    return describeState(record, positionAfter(record));
  }

  private hint(): string[] {
    this.attempt = hinted(this.attempt);
    return [describeHint(this.attempt)];
  }

  private skip(): string[] {
    if (this.course.count === 1) throw new InputError('there is only one puzzle a day');
    return this.goTo(1 + (this.number % this.course.count));
  }

  private solved(): string[] {
    const { app, course, attempt, number } = this;
    app.progress.note(course.deed(number, { misses: attempt.misses, hints: attempt.hints }));
    const progress = app.progress.read();
    const next = following(course, progress, number);
    this.isOver = next === undefined;
    const last = course.date
      ? [describeStreak(progress, course.date, app.today), '']
      : [`That was the last. Play the computer: ${commandLine(['--computer', '1'])}`];
    return [describeSolved(attempt), ...(next ? ['', ...this.goTo(next)] : last)];
  }

  private goTo(number: number): string[] {
    this.number = number;
    this.attempt = begin(this.course.exercise(number));
    return this.introduction();
  }

  private introduction(): string[] {
    return [
      `Star Duel. ${nameExercise(this.course, this.number, this.attempt.exercise)}.`,
      ...showBoard(gameOf(this.attempt)),
      this.state(),
      describeTask(this.attempt),
    ];
  }
}
