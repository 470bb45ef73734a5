import { App } from '../../app/screens/app.js';
import { type Course, LESSON_COURSE } from '../../app/training/courses.js';
import { nameExercise } from '../../app/training/messages.js';
import { dueMistake } from '../../app/training/own-mistakes.js';
import {
  dailyCourse,
  ideaCourse,
  NUMBERED_PUZZLES,
  PUZZLE_COURSE,
  PUZZLES_IN_ORDER,
} from '../../app/training/puzzle-courses.js';
import { IDEAS } from '../../core/computer/reasons/idea.js';
import { InputError } from '../../core/engine/error.js';
import { oneOf } from '../../core/notation/values.js';
import { writeRecord } from '../../core/notation/write.js';
import { isDate } from '../../core/text/dates.js';
import { quoted } from '../../core/text/printable.js';
import { dataFolder } from '../../storage/data-folder.js';
import { catchUp } from '../catch-up.js';
import type { DisplayOptions } from '../display.js';
import { present } from '../front-ends.js';
import { wholeNumber } from '../options.js';

interface ExerciseOptions extends DisplayOptions {
  readonly practice?: boolean;
  readonly print?: boolean;
}

export function learn(number: string | undefined, options: ExerciseOptions): Promise<void> {
  return workThrough(() => LESSON_COURSE, number, options);
}

export async function puzzle(which: string | undefined, options: ExerciseOptions): Promise<void> {
  const isPerson = Boolean(process.stdin.isTTY && process.stdout.isTTY && !options.print);
  if (which !== undefined && /^[a-z]+$/i.test(which)) {
    const idea = oneOf('a puzzle is a number, or an idea, which', IDEAS)(which);
    return workThrough(() => ideaCourse(idea, isPerson), undefined, options);
  }
  const isScript = which !== undefined && !process.stdin.isTTY;
  const course = isPerson ? PUZZLE_COURSE : isScript ? PUZZLES_IN_ORDER : NUMBERED_PUZZLES;
  await workThrough(() => course, which, options);
}

export async function daily(options: ExerciseOptions & { readonly date?: string }): Promise<void> {
  const { date } = options;
  if (date !== undefined && !isDate(date))
    throw new InputError(`--date: ${quoted(date)} is not a date; write it as YYYY-MM-DD`);
  await workThrough((today) => dailyCourse(date ?? today), undefined, options);
}

async function workThrough(
  courseOn: (today: string) => Course,
  first: string | undefined,
  options: ExerciseOptions,
): Promise<void> {
  const app = new App(dataFolder(), options.practice);
  const asked = courseOn(app.today);
  if (asked.hasOwnMistakes && first === undefined) findDueMistake(app, asked);
  const training = app.train(asked, first === undefined ? undefined : wholeNumber(first));
  const {
    course,
    number,
    attempt: { exercise },
  } = training;
  if (options.print) {
    process.stdout.write(writeRecord({ ...exercise.record, title: nameExercise(course, number, exercise) }));
    return;
  }
  await present(app, options, { screen: 'exercise', training });
}

/** Only a game of an earlier day can give one, and the rest can be reviewed while it is being solved. */
function findDueMistake(app: App, { idea }: Course): void {
  const { progress, backlog, today } = app;
  catchUp(
    app,
    () => !backlog.hasWorkFromBefore(today) || dueMistake(progress.read(), today, idea) !== undefined,
  );
}
