import type { App } from '../app/app.js';
import { commandLine } from '../app/command-line.js';
import { describeMove, describeState } from '../app/play/messages.js';
import { dailyResult, describeStreak } from '../app/training/daily-messages.js';
import { describeTemptingLine } from '../app/training/explanation-messages.js';
import {
  describeHint,
  describeLine,
  describeNextStep,
  describeSolved,
  describeTask,
  explainWrong,
  nameExercise,
} from '../app/training/messages.js';
import type { NextStep, Training } from '../app/training/training.js';
import { InputError } from '../core/engine/error.js';
import { positionAfter } from '../core/engine/record.js';
import { play } from '../core/engine/rules.js';
import type { Square } from '../core/engine/square.js';
import { gameOf } from '../core/training/attempt.js';
import { type Activity, copyCommand, type PlainOptions, type Question } from './conversation.js';
import { lookingCommands, showBoard } from './looking.js';
import { legalOrThrow } from './playing.js';
import { PlainSession } from './session.js';

/** The lessons, the puzzles or a daily, in lines of text. */
export class PlainTraining implements Activity {
  isOver = false;
  successor: Activity | undefined;
  readonly commands: Activity['commands'];

  constructor(
    private readonly app: App,
    private readonly training: Training,
    private readonly options: PlainOptions,
  ) {
    this.commands = {
      Looking: lookingCommands(() => gameOf(training.attempt)),
      Solving: {
        hint: { help: 'some help; ask again for more', run: () => this.hint() },
        next: { help: 'go on, or skip this one', run: () => (training.nextStep ? this.goOn() : this.skip()) },
      },
      'After a solve': {
        why: { help: 'the winning line and the tempting one, move by move', run: () => this.tellLines() },
        copy: copyCommand("put a daily's result on the clipboard", options, () => this.result()),
      },
    };
  }

  /** After a solve, Enter goes on. */
  get question(): Question | undefined {
    const answer = (line: string): string[] => (line === '' ? this.goOn() : [this.state()]);
    return this.training.nextStep && { answer, onCommand: () => {} };
  }

  opening(): string[] {
    return [...this.introduction(), 'Type a square, such as c3, to move there. Type help for the commands.'];
  }

  play(to: Square): string[] {
    const { training } = this;
    if (training.nextStep) throw new InputError('this one is solved');
    const { accepted } = training.attempt;
    const record = gameOf(training.attempt);
    training.play(legalOrThrow(play(positionAfter(record), to), to));
    training.judgeNow();
    const { attempt, mistake, nextStep } = training;
    const told = attempt.played.slice(accepted).map((each) => describeMove(record, each));
    training.takeBack();
    if (mistake) return [...told, explainWrong(mistake), 'The move is taken back. Try again.'];
    return [...told, ...(nextStep ? this.solved(nextStep) : [`Good. ${this.state()}`])];
  }

  state(): string {
    const { attempt, course, nextStep, lines } = this.training;
    const record = gameOf(attempt);
    if (!nextStep) return describeState(record, positionAfter(record));
    return `Press Enter ${describeNextStep(course, nextStep)}${lines ? ', or type why to go through both lines' : ''}.`;
  }

  private hint(): string[] {
    if (!this.training.mayHint) throw new InputError('this one is solved');
    this.training.hint();
    return [describeHint(this.training.attempt)];
  }

  private skip(): string[] {
    if (this.training.course.count === 1) throw new InputError('there is only one puzzle a day');
    this.training.browse(1);
    return this.introduction();
  }

  private solved(step: NextStep): string[] {
    const { attempt, course, lines } = this.training;
    const told = [
      describeSolved(attempt),
      ...(lines ? [describeTemptingLine(lines.puzzle)] : []),
      ...(course.date ? [describeStreak(this.app.progress.read(), course.date, this.app.today)] : []),
    ];
    // A person is waited for. A script goes straight on, but only within the course that it asked for.
    if (this.options.interactive) return [...told, this.state()];
    if (step.kind === 'exercise' && step.course === course) return [...told, '', ...this.goOn()];
    this.isOver = true;
    if (step.kind === 'exercise') return [...told, ''];
    return [
      ...told,
      `That was the last. Play the computer: ${commandLine(['--computer', String(step.level)])}`,
    ];
  }

  private goOn(): string[] {
    const step = this.training.nextStep;
    if (step?.kind === 'game') {
      this.app.series.playLevel(step.level);
      this.successor = new PlainSession(this.app, this.options);
      return [];
    }
    this.training.goOn();
    return this.introduction();
  }

  private tellLines(): string[] {
    const { lines } = this.training;
    if (!lines) throw new InputError('why is for a puzzle that you have just solved at a terminal');
    const told = lines.steps.flatMap((step) => [
      ...(step.moves.length === 1 ? [describeLine(lines.puzzle, step)] : []),
      describeMove(lines.puzzle.record, step.moves[step.moves.length - 1]),
    ]);
    return [...told, this.state()];
  }

  private result(): string[] {
    const { daily, progress, today } = this.app;
    const lines = daily ? dailyResult(progress.read(), daily, today, this.options.ascii) : [];
    if (lines.length === 0) throw new InputError('copy is for a daily that you have solved');
    return lines;
  }

  private introduction(): string[] {
    const { course, number, attempt } = this.training;
    return [
      `Star Duel. ${nameExercise(course, number, attempt.exercise)}.`,
      ...showBoard(gameOf(attempt)),
      this.state(),
      describeTask(attempt),
    ];
  }
}
