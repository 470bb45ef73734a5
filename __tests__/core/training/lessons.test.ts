import { expect, test } from '@jest/globals';
import { App } from '../../../src/app/screens/app.js';
import { LESSON_COURSE } from '../../../src/app/training/courses.js';
import { describeSolved } from '../../../src/app/training/messages.js';
import { IDEAS } from '../../../src/core/computer/reasons/idea.js';
import { Solver } from '../../../src/core/computer/solver/solver.js';
import { squaresHolding } from '../../../src/core/engine/board.js';
import { previews } from '../../../src/core/engine/game.js';
import { positionAfter } from '../../../src/core/engine/record.js';
import { begin, gameOf, judged, tried } from '../../../src/core/training/attempt.js';
import { judge, lessonExercise } from '../../../src/core/training/exercise.js';
import { LESSONS } from '../../../src/core/training/lessons.js';
import { InProcessSandbox } from '../../support/in-process.js';
import { solve, talk } from '../../support/models.js';

test.each(LESSONS.map((lesson, index) => [lesson.name, lesson, index + 1]))(
  'in %s a wrong move is explained and taken back, and the hints solve it',
  async (name, lesson, number) => {
    const app = new App(new InProcessSandbox().home, true, () => 0);
    const training = app.train(LESSON_COURSE, number);
    const { attempt } = training;
    const wrong = previews(positionAfter(attempt.exercise.record)).filter((move) => {
      const asked = tried(attempt, move);
      return judged(asked, judge(asked)).phase === 'wrong';
    });
    expect(wrong).not.toHaveLength(0);
    const { replies } = await talk(app, { screen: 'exercise', training }, [
      'board',
      ...wrong.map(({ to }) => to),
      'board',
    ]);
    for (const reply of replies.slice(2, -1)) {
      const [why, last] = reply.split('\n').slice(-2);
      expect(why.replace(/^The mine left you.*/, lesson.why)).toContain(lesson.why);
      expect(last).toBe('The move is taken back. Try again.');
    }
    expect(replies.at(-1)).toBe(replies[1]);
    solve(training);
    expect(describeSolved(training.attempt)).toBe(`Well done! ${lesson.moral}`);
    expect(training.attempt.reason?.idea).toBe(lesson.idea);
    expect(app.progress.read().lessons).toEqual(new Set([name]));
  },
);

/** Every move that the learner can try, at every step, with what is made of it. */
function triesFrom(attempt) {
  return previews(positionAfter(gameOf(attempt))).flatMap((move) => {
    const asked = tried(attempt, move);
    const answered = judged(asked, judge(asked));
    return [{ move, phase: answered.phase }, ...(answered.phase === 'choosing' ? triesFrom(answered) : [])];
  });
}

test.each(LESSONS.map((lesson) => [lesson.name, lesson]))(
  'in %s every refused move loses the game with best play, and every accepted move wins it',
  (_, lesson) => {
    const solver = new Solver(1);
    const tries = triesFrom(begin(lessonExercise(lesson)));
    expect(tries.map(({ move }) => [move.from, move.to, solver.prove(move.position).outcome])).toEqual(
      tries.map(({ move, phase }) => [move.from, move.to, phase === 'wrong' ? 'red' : 'blue']),
    );
  },
);

test('each idea is introduced by one lesson, whose moral names it', () => {
  const introducing = LESSONS.filter(({ idea }) => idea);
  expect(introducing.map(({ idea }) => idea).sort()).toEqual(IDEAS.toSorted());
  for (const { idea, moral } of introducing) expect(moral).toContain(idea);
});

test("the lessons keep their stored names, and use a child's words", () => {
  expect(LESSONS.map(({ name }) => name).join(' ')).toBe(
    'sliding line walls burning stopping paying lining-up spoiling two-ways blocking',
  );
  const words = LESSONS.flatMap(({ title, task, why, moral }) => [title, task, why, moral]).join(' ');
  expect(words).not.toMatch(/in line with|in hand|rich|caught|seed|column/);
});

test.each(LESSONS.map((lesson) => [lesson.name, lesson]))(
  'the task of %s names squares, and only those that hold something',
  (_, lesson) => {
    const { grid, pieces } = positionAfter(lessonExercise(lesson).record);
    const named = lesson.task.match(/\b[a-z]\d\b/g) ?? [];
    const free = squaresHolding(grid, 'empty').filter((square) => !Object.values(pieces).includes(square));
    expect(named).not.toHaveLength(0);
    expect(named.filter((square) => free.includes(square))).toEqual([]);
  },
);

test('a pipe that solves the first eight lessons works, and the next visit opens the ninth', async () => {
  const box = new InProcessSandbox();
  const { status, out } = await box.run('learn', 'd1 a4 a3 c3 b1 c1 c4 d1 a3 d3 d3');
  expect({ status, solved: out.match(/Well done!/g).length }).toEqual({ status: 0, solved: 8 });
  expect((await box.run('learn', 'c3 a3 c1 c2')).out).toMatch(
    /^Star Duel. Lesson 9 of 10.*Well done!.*the last/s,
  );
});
