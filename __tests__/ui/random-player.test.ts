// Plays at random, but mostly by what is on offer and by the right moves, so that it gets deep into every screen.

import { beforeEach, expect, jest, test } from '@jest/globals';
import { fileSetup, generatedSetup, withPlayers } from '../../src/app/setup/setup.js';
import { LESSON_COURSE } from '../../src/app/training/courses.js';
import { dailyCourse, PUZZLE_COURSE } from '../../src/app/training/puzzle-courses.js';
import { randomFrom } from '../../src/core/boards/random.js';
import { gainOf } from '../../src/core/engine/game.js';
import { designOf } from '../../src/core/notation/design.js';
import { KEYMAP } from '../../src/ui/keymap.js';
import { bytesOf, Drawn, ESC, expectToFit } from '../support/app.js';
import { FIRST_STEPS, gameOf } from '../support/games.js';
import { stateOfRun } from '../support/models.js';
import { PASTES } from '../support/pastes.js';

const RUNS = Number(process.env.RANDOM_RUNS ?? 7);
const STEPS = 130;
/** A background job is cut short when it has asked this often whether to stop. */
const PATIENCE = 12;

const gameOn = (setup) => (app) => {
  app.series.start(setup());
  return { screen: 'game' };
};
const course = (wanted) => (app) => ({ screen: 'exercise', training: app.train(wanted) });
const STARTS = [
  course(PUZZLE_COURSE),
  gameOn(() => fileSetup({ file: 'game.txt', record: gameOf(FIRST_STEPS) })),
  course(LESSON_COURSE),
  (app) => ({ screen: 'editor', editor: app.edit({ design: designOf(gameOf(FIRST_STEPS)) }) }),
  course(dailyCourse('2027-01-04')),
  gameOn(() =>
    withPlayers(generatedSetup(5), { blue: '明'.repeat(32), computer: { level: 2, side: 'red' } }),
  ),
  () => ({ screen: 'progress' }),
];

class RandomPlayer {
  constructor(seed) {
    this.random = randomFrom(`player ${seed}`);
    // New boards take their seeds from it.
    jest.spyOn(Math, 'random').mockImplementation(() => this.random(1e6) / 1e6);
    const look = this.pick([{ colours: 0 }, { colours: 1, font: 'ascii' }, { colours: 2 }, { colours: 3 }]);
    this.screen = new Drawn(STARTS[seed % STARTS.length], {
      ...look,
      now: new Date(2027, 0, 4, 12).getTime(),
    });
  }

  pick(options) {
    return options[this.random(options.length)];
  }

  /** Returns what it did, for the report of a failure. */
  step() {
    const weights = {
      action: 30,
      rightMove: 30,
      think: 14,
      click: 8,
      hint: 6,
      letter: 3,
      hover: 3,
      resize: 3,
      paste: 3,
    };
    const kind =
      this.screen.answer && this.random(2)
        ? 'think'
        : this.pick(Object.entries(weights).flatMap(([name, weight]) => Array(weight).fill(name)));
    return `${kind} ${this[kind]() ?? ''}`;
  }

  action() {
    const action = this.pick(this.screen.offered.filter((each) => each !== 'quit' && each !== 'leave'));
    if (action) this.screen.type(bytesOf(this.pick(KEYMAP[action].keys)));
    return action;
  }

  hint() {
    return this.screen.offered.includes('hint') ? void this.screen.press('hint') : this.action();
  }

  rightMove() {
    const { training, controls, picker = controls?.picker, question } = this.screen.screens.front.controller;
    const choices = picker?.choices ?? [];
    if (choices.length === 0 || question || !this.screen.offered.includes('goTo')) return this.action();
    if (training) return void this.screen.play(training.attempt.solution).wait(400);
    const [richest] = choices.toSorted((a, b) => gainOf(b) - gainOf(a));
    return void this.screen.play((gainOf(richest) > 0 ? richest : this.pick(choices)).to);
  }

  think() {
    let asked = 0;
    this.screen.answer?.(() => ++asked > PATIENCE);
    this.screen.wait(this.pick([100, 800]));
  }

  mouse(button, end) {
    const { columns, rows } = this.screen.size;
    const report = `\x1b[<${button};${1 + this.random(columns)};${1 + this.random(rows)}`;
    this.screen.type(`${report}M${end ? `${report}m` : ''}`);
    return report.slice(3);
  }

  click() {
    return this.mouse(0, this.random(4) > 0);
  }

  hover() {
    return this.mouse(this.pick([32, 35]), false);
  }

  letter() {
    const key = this.pick([...'aAbz9 /"明\x7f\x15']);
    this.screen.type(key);
    return JSON.stringify(key);
  }

  paste() {
    const text = this.pick(PASTES);
    this.screen.paste(text);
    return text.slice(0, 12);
  }

  resize() {
    const size = this.pick([
      [36, 12],
      [80, 24],
      [36 + this.random(110), 12 + this.random(30)],
    ]);
    this.screen.resize(...size);
    return size.join('x');
  }

  /** Esc leaves any field or question, and then q quits, perhaps after asking about unsaved changes. */
  leave() {
    for (const key of [ESC, ESC, ESC, 'q', 'y', ESC, 'q', 'y'])
      if (!this.screen.hasQuit) this.screen.wait(800).type(key);
  }
}

beforeEach(() => void jest.useFakeTimers());

test.each(Array.from({ length: RUNS }, (_, seed) => seed))(
  'random play with seed %i breaks no screen, and can leave',
  async (seed) => {
    const player = new RandomPlayer(seed);
    const { screen } = player;
    const done = [];
    try {
      while (done.length < STEPS && !screen.hasQuit) {
        const { dialogue } = screen.screens;
        const [{ reply, question }, before] = [dialogue, stateOfRun(screen.screens)];
        done.push(player.step());
        // Only these steps are one input each, and let no time pass.
        const isOneInput = /^(action|letter|paste) /.test(done.at(-1));
        const isRefused = dialogue.reply !== reply && dialogue.reply?.refusal;
        if (isOneInput && isRefused) expect(stateOfRun(screen.screens)).toEqual(before);
        if (question?.mayCancel && done.at(-1) === 'action no')
          expect(stateOfRun(screen.screens)).toEqual({ ...before, question: undefined });
        // Copies finish between two steps.
        await screen.until(() => true);
        expectToFit(screen);
        if (!screen.hasQuit)
          expect(screen.offered.flatMap((action) => KEYMAP[action].keys)).toContain('escape');
      }
      player.leave();
      expect({ hasQuit: screen.hasQuit, warnings: screen.app.warnings.all }).toEqual({
        hasQuit: true,
        warnings: [],
      });
    } catch (error) {
      error.message += `\n\nThe last steps: ${done.slice(-12).join(', ')}\n${screen.text}`;
      throw error;
    }
  },
);
