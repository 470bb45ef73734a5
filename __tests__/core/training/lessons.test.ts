import { expect, test } from '@jest/globals';
import { App } from '../../../src/app/app.js';
import { previews } from '../../../src/core/engine/game.js';
import { positionAfter } from '../../../src/core/engine/record.js';
import { begin, judged, tried } from '../../../src/core/training/attempt.js';
import { judge } from '../../../src/core/training/exercise.js';
import { LESSONS } from '../../../src/core/training/lessons.js';
import { Sandbox } from '../../support/program.js';

test.each(LESSONS.map((lesson, index) => [lesson.name, lesson, index + 1]))(
  'in %s a wrong move is explained and taken back, and the hints solve it',
  (name, lesson, number) => {
    const app = new App(new Sandbox().home, true, () => 0);
    const course = lessonCourse(app, number);
    const plain = new PlainCourse(app, course);
    const attempt = begin(course.exercise(number));
    const wrong = previews(positionAfter(attempt.exercise.record)).filter((move) => {
      const asked = tried(attempt, move);
      return judged(asked, judge(asked)).phase === 'wrong';
    });
    expect(wrong).not.toHaveLength(0);
    const before = plain.state();
    for (const { to } of wrong) {
      const [why, last] = plain.play(to).slice(-2);
      expect(why.replace(/^The mine left you.*/, lesson.why)).toBe(lesson.why);
      expect([last, plain.state()]).toEqual(['The move is taken back. Try again.', before]);
    }

    const followHint = () => plain.play(/move to (\w+)/.exec(plain.commands.hint.run()[0])[1]);
    expect(Array.from({ length: lesson.moves }, followHint).at(-1)).toContain(`Well done! ${lesson.moral}`);
    expect(app.progress.read().lessons).toEqual(new Set([name]));
  },
);
