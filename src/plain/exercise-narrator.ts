import { commandLine } from '../app/base/command-line.js';
import { withoutBlanks } from '../app/base/without-blanks.js';
import { describeMove, describeScores } from '../app/game/messages.js';
import type { App } from '../app/screens/app.js';
import { describeStreak } from '../app/training/daily-messages.js';
import type { ExerciseController } from '../app/training/exercise-controller.js';
import {
  describeHint,
  describeNextStep,
  describeSolved,
  describeTask,
  explainWrong,
  nameExercise,
} from '../app/training/messages.js';
import type { NextStep, Training } from '../app/training/training.js';
import { type GameRecord, positionAfter } from '../core/engine/record.js';
import type { Move } from '../core/engine/rules.js';
import type { Attempt } from '../core/training/attempt.js';
import { COPY_RESULT, opening, tellMove, tellPieces, WHAT_TO_TYPE, withSpokenDate } from './by-ear.js';
import type { TellingCommand } from './commands.js';
import { HOW_TO_START } from './help.js';
import { lookingCommands } from './looking.js';
import type { Narrator, PlainStyle, Voice } from './narrator.js';
import { showBoard } from './reports.js';
import { reasonReport, whyCommand } from './review-report.js';
import { WORDING } from './voices.js';

interface ExerciseWording {
  readonly howToStart: readonly string[];
  /** To follow what Enter does, where the columns have not been told whole. */
  readonly toHearMore: string;
  introduction(training: Training, record: GameRecord, name: string): string[];
  state(record: GameRecord): string;
  wrong(attempt: Attempt, moves: readonly Move[]): string[];
  right(attempt: Attempt, moves: readonly Move[], verdict: string): string[];
}

const EXERCISE_WORDING: Record<Voice, ExerciseWording> = {
  written: {
    howToStart: [HOW_TO_START],
    toHearMore: '',
    introduction: ({ attempt }, record, name) => [
      `Star Duel. ${name}`,
      ...showBoard(record),
      WORDING.written.state(record),
      describeTask(attempt),
    ],
    state: WORDING.written.state,
    wrong: (attempt, moves) => [
      ...moves.map((move) => describeMove(attempt.exercise.record, move)),
      explainWrong(attempt),
      'The move is taken back. Try again.',
    ],
    right: ({ exercise }, moves, verdict) => [
      ...moves.map((move) => describeMove(exercise.record, move)),
      verdict,
    ],
  },
  spoken: {
    howToStart: [],
    toHearMore: ', or type why for both lines',
    introduction: ({ attempt, course }, record, name) => {
      const position = positionAfter(record);
      const scores = position.scores.blue + position.scores.red > 0 && `${describeScores(record, position)}.`;
      const extras = [
        tellPieces(record, position),
        course.date ? withSpokenDate(name, course.date) : name,
        scores,
      ];
      return opening([describeTask(attempt)], withoutBlanks(extras), [WHAT_TO_TYPE]);
    },
    state: (record) => `${describeScores(record, positionAfter(record))}.`,
    wrong: (attempt) => [
      `${attempt.exercise.kind === 'lesson' ? 'No. ' : ''}${explainWrong(attempt)}`,
      'Try again.',
    ],
    right: ({ exercise, phase }, moves, verdict) => [
      verdict,
      ...(phase === 'solved' ? [] : moves.map((move) => tellMove(exercise.record, move))),
    ],
  },
};

/** Tells a lesson or a puzzle: its task, and the verdict on each move. */
export class ExerciseNarrator implements Narrator {
  readonly commands: readonly TellingCommand[];
  private readonly wording: ExerciseWording;
  private told: Attempt;

  constructor(
    private readonly controller: ExerciseController,
    private readonly app: App,
    private readonly style: PlainStyle,
  ) {
    this.told = controller.training.attempt;
    this.wording = EXERCISE_WORDING[style.voice];
    this.commands = [
      ...lookingCommands(() => controller.record, style.voice),
      whyCommand(controller, style.voice),
    ];
  }

  opening(): string[] {
    // Its first move has been typed already, in the review.
    if (this.training.attempt.phase === 'judging') return [];
    return [...this.introduction(), ...this.wording.howToStart];
  }

  news(): string[] {
    const { told, style } = this;
    const { attempt, nextStep } = this.training;
    if (attempt === told || attempt.phase === 'judging') return [];
    this.told = attempt;
    if (attempt.exercise !== told.exercise)
      return [...(style.interactive ? [] : ['']), ...this.introduction()];
    const moves = attempt.played.slice(told.accepted);
    if (moves.length === 0) return told.phase === 'wrong' ? [] : withoutBlanks([describeHint(attempt)]);
    if (attempt.phase === 'wrong') return this.wording.wrong(attempt, moves);
    const said = this.wording.right(attempt, moves, nextStep ? describeSolved(attempt) : 'Good.');
    return [...said, ...(nextStep ? this.afterSolve(nextStep) : [this.state()])];
  }

  state(): string {
    const { course, nextStep } = this.training;
    const { record, columns } = this.controller;
    if (nextStep)
      return `Press Enter ${describeNextStep(course, nextStep)}${columns ? this.wording.toHearMore : ''}.`;
    return this.wording.state(record);
  }

  private get training(): Training {
    return this.controller.training;
  }

  private afterSolve(step: NextStep): string[] {
    const { course } = this.training;
    const { columns, progress } = this.controller;
    const { voice, interactive } = this.style;
    const told = withoutBlanks([
      ...(columns ? reasonReport(columns.reason, columns.audience, voice) : []),
      course.date && describeStreak(progress, course.date, this.app.today),
      course.date && interactive && voice === 'spoken' && COPY_RESULT,
    ]);
    if (interactive) return [...told, this.state()];
    if (step.kind !== 'game')
      return step.kind === 'exercise' && step.course !== course ? [...told, ''] : told;
    return [
      ...told,
      `That was the last. Play the computer: ${commandLine(['--computer', String(step.level)])}`,
    ];
  }

  private introduction(): string[] {
    const { course, number, attempt } = this.training;
    const name = `${nameExercise(course, number, attempt.exercise)}.`;
    return this.wording.introduction(this.training, this.controller.record, name);
  }
}
