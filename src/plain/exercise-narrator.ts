import { commandLine } from '../app/base/command-line.js';
import { describeMove, describeScores, describeState } from '../app/game/messages.js';
import type { App } from '../app/screens/app.js';
import { describeStreak } from '../app/training/daily-messages.js';
import type { ExerciseController } from '../app/training/exercise-controller.js';
import {
  describeBothMoves,
  describeHint,
  describeNextStep,
  describeSolved,
  describeTask,
  explainWrong,
  nameExercise,
} from '../app/training/messages.js';
import type { NextStep, Training } from '../app/training/training.js';
import type { Attempt } from '../core/training/attempt.js';
import { COPY_RESULT, opening, tellMove, tellPieces, WHAT_TO_TYPE, withSpokenDate } from './by-ear.js';
import type { TellingCommand } from './commands.js';
import { HOW_TO_START } from './help.js';
import { lookingCommands, showBoard } from './looking.js';
import type { Narrator, PlainStyle } from './narrator.js';
import { tellLines } from './review-report.js';

/** Tells a lesson or a puzzle: its task, and the verdict on each move. */
export class ExerciseNarrator implements Narrator {
  readonly commands: readonly TellingCommand[];
  readonly insteadOf: Narrator['insteadOf'] = {
    hint: () => {
      this.controller.actions.hint?.run('');
      return [describeHint(this.training.attempt)];
    },
    lines: () => [
      ...tellLines(this.training.attempt.exercise.record, this.training.lines, this.style),
      this.state(),
    ],
  };
  private told: Attempt;

  constructor(
    private readonly controller: ExerciseController,
    private readonly app: App,
    private readonly style: PlainStyle,
  ) {
    this.told = controller.training.attempt;
    this.commands = lookingCommands(() => controller.record, style.byEar);
  }

  opening(): string[] {
    // Its first move has been typed already, in the review.
    if (this.training.attempt.phase === 'judging') return [];
    const prompt = this.style.byEar ? [] : [HOW_TO_START];
    return [...this.introduction(), ...prompt];
  }

  news(): string[] {
    const { told, style } = this;
    const { attempt, nextStep } = this.training;
    if (attempt === told || attempt.phase === 'judging') return [];
    this.told = attempt;
    if (attempt.exercise !== told.exercise)
      return [...(style.interactive ? [] : ['']), ...this.introduction()];
    const moves = attempt.played.slice(told.accepted);
    if (moves.length === 0) return [];
    const { record } = attempt.exercise;
    const isWrong = attempt.phase === 'wrong';
    const verdict = isWrong ? explainWrong(attempt) : nextStep ? describeSolved(attempt) : 'Good.';
    const then = isWrong
      ? ['The move is taken back. Try again.']
      : nextStep
        ? this.afterSolve(nextStep)
        : [this.state()];
    if (!style.byEar) return [...moves.map((move) => describeMove(record, move)), verdict, ...then];
    if (isWrong) return [attempt.exercise.kind === 'lesson' ? `No. ${verdict}` : verdict, 'Try again.'];
    return [verdict, ...(nextStep ? [] : moves.map((move) => tellMove(record, move))), ...then];
  }

  state(): string {
    const { course, nextStep, lines } = this.training;
    const { record, position } = this.controller;
    if (nextStep)
      return `Press Enter ${describeNextStep(course, nextStep)}${lines ? ', or type why for both lines' : ''}.`;
    return this.style.byEar ? `${describeScores(record, position)}.` : describeState(record, position);
  }

  private get training(): Training {
    return this.controller.training;
  }

  private afterSolve(step: NextStep): string[] {
    const { attempt, course, lines } = this.training;
    const told = [
      lines && attempt.exercise.kind === 'puzzle' && !this.style.byEar
        ? `${describeBothMoves(attempt, lines.reason).played}.`
        : '',
      course.date ? describeStreak(this.controller.progress, course.date, this.app.today) : '',
      course.date && this.style.byEar && this.style.interactive ? COPY_RESULT : '',
    ].filter(Boolean);
    if (this.style.interactive) return [...told, this.state()];
    if (step.kind !== 'game')
      return step.kind === 'exercise' && step.course !== course ? [...told, ''] : told;
    return [
      ...told,
      `That was the last. Play the computer: ${commandLine(['--computer', String(step.level)])}`,
    ];
  }

  private introduction(): string[] {
    const { course, number, attempt } = this.training;
    const { record, position } = this.controller;
    const name = `${nameExercise(course, number, attempt.exercise)}.`;
    if (!this.style.byEar)
      return [`Star Duel. ${name}`, ...showBoard(record), this.state(), describeTask(attempt)];
    const scores = position.scores.blue + position.scores.red > 0 ? [this.state()] : [];
    const spokenName = course.date ? withSpokenDate(name, course.date) : name;
    return opening(
      [describeTask(attempt)],
      [tellPieces(record, position), spokenName, ...scores],
      [WHAT_TO_TYPE],
    );
  }
}
