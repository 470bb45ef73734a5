import { ScreenStack } from '../../src/app/screens/screen-stack.js';
import { fileSetup } from '../../src/app/setup/setup.js';
import { WorkQueue } from '../../src/plain/work-queue.js';
import { FIRST_STEPS, gameOf } from './games.js';
import { appIn } from './models.js';

/** The controllers with no front end. Their thinking and their pauses wait until `think` and `pause`. */
export class Driven {
  hasQuit = false;
  thinking = new WorkQueue();
  pauses = new WorkQueue();

  constructor(app, route, frontEnd = {}) {
    this.app = app;
    const quit = () => {
      this.hasQuit = true;
    };
    const after = (_, act) => this.pauses.add(act);
    const usual = {
      isInteractive: true,
      showsBoard: true,
      ascii: false,
      thinker: this.thinking,
      after,
      idle: { thinker: this.thinking, after },
      quit,
    };
    this.screens = new ScreenStack(app, { ...usual, ...frontEnd }, route);
  }

  get screen() {
    return this.screens.front.screen;
  }

  get front() {
    return this.screens.front.controller;
  }

  get record() {
    return this.app.series.game.record;
  }

  /** What a failed test shows of it, in place of every object that it can reach. */
  toJSON() {
    return this.screen;
  }

  get moves() {
    return this.record.moves.map(({ to }) => to).join(' ');
  }

  /** Each row of the tally, as Blue's wins and Red's. */
  get tally() {
    return Object.fromEntries(
      this.front.people.tallyRows.map(({ label, wins }) => [label, [wins.blue, wins.red]]),
    );
  }

  get available() {
    return Object.keys(this.front.actions).filter((name) => !this.front.actions[name].whyNot);
  }

  /** Each is an action's name, and perhaps a space and its argument. */
  run(...actions) {
    for (const each of actions) {
      const [name, argument] = each.split(' ');
      if (!this.front.actions[name]) throw new Error(`the ${this.screen} screen has no action ${name}`);
      this.result = this.front.run(this.front.actions[name], argument);
    }
    return this;
  }

  play(squares) {
    return this.run(...squares.split(' ').map((square) => `play ${square}`));
  }

  /** Asks for the code, keeps the name that is filled in, and comes back to the game. */
  send() {
    this.run('send');
    return this.front.namesForm ? this.run('go', 'back') : this.run('back');
  }

  think() {
    this.thinking.doNext();
    return this;
  }

  pause() {
    this.pauses.doNext();
    return this;
  }

  /** Until a person is wanted. */
  settle() {
    while (this.pauses.doNext() || this.thinking.doNext());
    return this;
  }
}

/** A game on `FIRST_STEPS`, unless it is given a `record`. */
export function drivenGame(moves = '', keys = '', { app = appIn(), record = undefined, ...frontEnd } = {}) {
  app.series.start(fileSetup({ file: 'game.txt', record: record ?? gameOf(FIRST_STEPS, moves, keys) }));
  return new Driven(app, { screen: 'game' }, frontEnd);
}
