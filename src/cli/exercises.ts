import { InputError } from '../engine/error.js';
import { Arcade } from '../match/arcade.js';
import { type Course, lessonCourse } from '../match/courses.js';
import { PlainCourse } from '../plain/course.js';
import { dataFolder } from '../storage/data-folder.js';
import type { DisplayOptions } from './display.js';
import { present } from './front-ends.js';
import { wholeNumber } from './options.js';

interface ExerciseOptions extends DisplayOptions {
  readonly practice?: boolean;
}

export function learn(number: string | undefined, options: ExerciseOptions): Promise<void> {
  return workThrough(
    (arcade) => lessonCourse(arcade, number === undefined ? undefined : wholeNumber(number)),
    options,
  );
}

async function workThrough(courseIn: (arcade: Arcade) => Course, options: ExerciseOptions): Promise<void> {
  const arcade = new Arcade(dataFolder(), options.practice === true, Date.now);
  const course = courseIn(arcade);
  const { kind, first, count } = course;
  if (first < 1 || first > count)
    throw new InputError(`there is no ${kind} ${first}; they go from 1 to ${count}`);
  await present(arcade, options, { screen: 'exercise', course }, () => new PlainCourse(arcade, course));
}
