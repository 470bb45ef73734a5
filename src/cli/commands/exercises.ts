import { App } from '../../app/screens/app.js';
import { type Course, LESSON_COURSE } from '../../app/training/courses.js';
import { nameExercise } from '../../app/training/messages.js';
import {
  dailyCourse,
  NUMBERED_PUZZLES,
  PUZZLE_COURSE,
  PUZZLES_IN_ORDER,
} from '../../app/training/puzzle-courses.js';
import { InputError } from '../../core/engine/error.js';
import { writeRecord } from '../../core/notation/write.js';
import { isDate } from '../../core/text/dates.js';
import { quoted } from '../../core/text/printable.js';
import { dataFolder } from '../../storage/data-folder.js';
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

export async function puzzle(number: string | undefined, options: ExerciseOptions): Promise<void> {
  const isPerson = process.stdin.isTTY && process.stdout.isTTY && !options.print;
  const isScript = number !== undefined && !process.stdin.isTTY;
  const course = isPerson ? PUZZLE_COURSE : isScript ? PUZZLES_IN_ORDER : NUMBERED_PUZZLES;
  await workThrough(() => course, number, options);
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
  const app = new App(dataFolder(), options.practice === true, Date.now);
  const training = app.train(courseOn(app.today), first === undefined ? undefined : wholeNumber(first));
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
