import { InputError } from '../engine/error.js';
import { Arcade } from '../match/arcade.js';
import { type Course, lessonCourse } from '../match/courses.js';
import { writeRecord } from '../notation/write.js';
import { PlainCourse } from '../plain/course.js';
import { dataFolder } from '../storage/data-folder.js';
import { isDate } from '../text/dates.js';
import { quoted } from '../text/printable.js';
import { nameExercise } from '../words/exercises.js';
import type { DisplayOptions } from './display.js';
import { present } from './front-ends.js';
import { wholeNumber } from './options.js';

interface ExerciseOptions extends DisplayOptions {
  readonly practice?: boolean;
  readonly print?: boolean;
}

export function learn(number: string | undefined, options: ExerciseOptions): Promise<void> {
  return workThrough((arcade) => lessonCourse(arcade, numberGiven(number)), options);
}

export async function puzzle(number: string | undefined, options: ExerciseOptions): Promise<void> {
  const { puzzleCourse } = await import('../match/puzzle-courses.js');
  await workThrough((arcade) => puzzleCourse(arcade, numberGiven(number)), options);
}

export async function daily(options: ExerciseOptions & { readonly date?: string }): Promise<void> {
  const { date } = options;
  if (date !== undefined && !isDate(date))
    throw new InputError(`--date: ${quoted(date)} is not a date; write it as YYYY-MM-DD`);
  const { dailyCourse } = await import('../match/puzzle-courses.js');
  await workThrough((arcade) => dailyCourse(arcade, date), options);
}

function numberGiven(text: string | undefined): number | undefined {
  return text === undefined ? undefined : wholeNumber(text);
}

async function workThrough(courseIn: (arcade: Arcade) => Course, options: ExerciseOptions): Promise<void> {
  const arcade = new Arcade(dataFolder(), options.practice === true, Date.now);
  const course = courseIn(arcade);
  const { kind, first, count } = course;
  if (first < 1 || first > count)
    throw new InputError(`there is no ${kind} ${first}; they go from 1 to ${count}`);
  if (options.print) {
    const exercise = course.exercise(first);
    process.stdout.write(writeRecord({ ...exercise.record, title: nameExercise(course, first, exercise) }));
  } else
    await present(arcade, options, { screen: 'exercise', course }, () => new PlainCourse(arcade, course));
}
