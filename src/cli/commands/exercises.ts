import { App } from '../../app/app.js';
import { type Course, lessonCourse } from '../../app/training/courses.js';
import { nameExercise } from '../../app/training/messages.js';
import { InputError } from '../../core/engine/error.js';
import { writeRecord } from '../../core/notation/write.js';
import { isDate } from '../../core/text/dates.js';
import { quoted } from '../../core/text/printable.js';
import { PlainCourse } from '../../plain/course.js';
import { dataFolder } from '../../storage/data-folder.js';
import type { DisplayOptions } from '../display.js';
import { present } from '../front-ends.js';
import { wholeNumber } from '../options.js';

interface ExerciseOptions extends DisplayOptions {
  readonly practice?: boolean;
  readonly print?: boolean;
}

export function learn(number: string | undefined, options: ExerciseOptions): Promise<void> {
  return workThrough((app) => lessonCourse(app, numberGiven(number)), options);
}

export async function puzzle(number: string | undefined, options: ExerciseOptions): Promise<void> {
  const { puzzleCourse } = await import('../../app/training/puzzle-courses.js');
  await workThrough((app) => puzzleCourse(app, numberGiven(number)), options);
}

export async function daily(options: ExerciseOptions & { readonly date?: string }): Promise<void> {
  const { date } = options;
  if (date !== undefined && !isDate(date))
    throw new InputError(`--date: ${quoted(date)} is not a date; write it as YYYY-MM-DD`);
  const { dailyCourse } = await import('../../app/training/puzzle-courses.js');
  await workThrough((app) => dailyCourse(app, date), options);
}

function numberGiven(text: string | undefined): number | undefined {
  return text === undefined ? undefined : wholeNumber(text);
}

async function workThrough(courseIn: (app: App) => Course, options: ExerciseOptions): Promise<void> {
  const app = new App(dataFolder(), options.practice === true, Date.now);
  const course = courseIn(app);
  const { kind, first, count } = course;
  if (first < 1 || first > count)
    throw new InputError(`there is no ${kind} ${first}; they go from 1 to ${count}`);
  if (options.print) {
    const exercise = course.exercise(first);
    process.stdout.write(writeRecord({ ...exercise.record, title: nameExercise(course, first, exercise) }));
  } else await present(app, options, { screen: 'exercise', course }, () => new PlainCourse(app, course));
}
