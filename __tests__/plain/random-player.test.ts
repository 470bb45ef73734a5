// Types at random, but mostly commands that are known and moves that are right, so that it gets deep into every screen.
import { expect, jest, test } from '@jest/globals';
import { generatedSetup, withPlayers } from '../../src/app/setup/setup.js';
import { LESSON_COURSE } from '../../src/app/training/courses.js';
import { PUZZLE_COURSE } from '../../src/app/training/puzzle-courses.js';
import { randomFrom } from '../../src/core/boards/random.js';
import { gainOf } from '../../src/core/engine/game.js';
import { COMMANDS } from '../../src/plain/commands.js';
import { appIn, startGame, stateOfRun, talk } from '../support/models.js';
import { PASTES } from '../support/pastes.js';

const RUNS = Number(process.env.RANDOM_RUNS ?? 8);
const LINES = 120;
const TELLING = [
  ...'moves look threats stars board score scores ladder help again'.split(' '),
  'look b2',
  'row 2',
  'help playing',
];
const OTHER_LINES = [
  ...TELLING,
  ...'all why more yes no blue skip 1 Ada z99'.split(' '),
  ...['', '', '', 'try 1', 'try 99', 'level 1', 'level 99', 'resign red', '明 \u0007'],
];
const STARTS = [
  (app) => startGame(app) && { screen: 'game' },
  (app) => ({ screen: 'exercise', training: app.train(LESSON_COURSE) }),
  (app) =>
    app.series.start(withPlayers(generatedSetup(4, '1'), { computer: { level: 1, side: 'red' } })) && {
      screen: 'game',
    },
  (app) => ({ screen: 'exercise', training: app.train(PUZZLE_COURSE) }),
];

test.each(Array.from({ length: RUNS }, (_, seed) => seed))(
  'random typing with seed %i breaks nothing, and is answered',
  async (seed) => {
    const random = randomFrom(`typist ${seed}`);
    const pick = (options) => options[random(options.length)];
    jest.spyOn(Math, 'random').mockImplementation(() => random(1e6) / 1e6);
    const app = appIn(undefined, { clock: { now: new Date(2027, 0, 4, 12).getTime() } });
    // On larger boards a hint or a review takes seconds.
    app.progress.add({ type: 'form', size: 4 });
    const byEar = Math.floor(seed / STARTS.length) % 2 === 1;
    const typed = [];

    function lineFor({ training, controls, picker = controls?.picker, question }, actions) {
      const choices = picker?.choices ?? [];
      const kind = random(10);
      if (question && kind < 7) return pick(question.answers).name;
      if (kind < 4 && choices.length > 0) {
        const richest = choices.toSorted((a, b) => gainOf(b) - gainOf(a))[0];
        return training && kind > 0
          ? training.attempt.solution
          : (gainOf(richest) > 0 ? richest : pick(choices)).to;
      }
      const known = COMMANDS.filter(({ action, takes }) => actions[action] && !takes);
      if (kind < 7 && known.length > 0) return pick(known).word;
      return kind === 9 && random(3) === 0 ? pick(PASTES).split('\n')[0] : pick(OTHER_LINES);
    }
    function* lines({ screens }) {
      let isRefused = false;
      screens.dialogue.watch(() => {
        isRefused ||= screens.dialogue.reply?.refusal !== undefined;
      });
      let beforeQuestion = {};
      while (typed.length < LINES) {
        const { question } = screens.dialogue;
        const before = stateOfRun(screens);
        const line = lineFor(screens.front.controller, screens.actionsInReach);
        if (!question) beforeQuestion = before;
        isRefused = false;
        typed.push(line);
        yield line;
        if (isRefused || TELLING.includes(line)) expect(stateOfRun(screens)).toEqual(before);
        else if (question?.mayCancel && line === 'no') expect(stateOfRun(screens)).toEqual(beforeQuestion);
      }
    }

    const { replies } = await talk(app, STARTS[seed % STARTS.length](app), lines, {
      voice: byEar ? 'spoken' : 'written',
    }).catch((error) => {
      error.message += `\n\nThe last lines: ${JSON.stringify(typed.slice(-12))}`;
      throw error;
    });
    const unanswered = typed.filter(
      (line, at) => replies[at + 1] === '' && line !== '' && !/sd\d-/.test(line),
    );
    expect({ unanswered, typed: typed.length, warnings: app.warnings.all }).toEqual({
      unanswered: [],
      typed: LINES,
      warnings: [],
    });
    if (byEar) expect(Math.max(...replies.map((reply) => reply.split('\n').length))).toBeLessThanOrEqual(20);
  },
);
