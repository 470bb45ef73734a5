// Three people play at random, untidily, and every data folder is held to the model of what they saw.

import fs from 'node:fs';
import path from 'node:path';
import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { action } from '../../../src/app/base/action.js';
import { fileSetup } from '../../../src/app/setup/setup.js';
import { randomFrom } from '../../../src/core/boards/random.js';
import { otherSide, SIDES } from '../../../src/core/engine/board.js';
import { gainOf, previews } from '../../../src/core/engine/game.js';
import { leadsTo } from '../../../src/core/engine/line-of-play.js';
import { endingOf, positionAfter, withMoves } from '../../../src/core/engine/record.js';
import { ScoreLog } from '../../../src/storage/score-log.js';
import { Driven } from '../../support/controllers.js';
import { receive, totalsIn } from '../../support/friends.js';
import { gameOf } from '../../support/games.js';
import { appIn, filesIn } from '../../support/models.js';
import { Sandbox } from '../../support/program.js';
import { isLadderGameOf, isResultOf, lineOf, SeenFolder, SeenGame } from '../../support/seen-games.js';

const BOARD = 'B 3 . 4/. # . 2/5 -5 . ./. 1 . R';
const FIRST_SEED = Number(process.env.SEEN_FIRST_SEED ?? 1);
const SEEDS = Array.from({ length: Number(process.env.SEEN_SEEDS ?? 8) }, (_, index) => FIRST_SEED + index);
const STEPS = 90;
const WRITES = ['writeFileSync', 'renameSync', 'rmSync'];

beforeEach(() => void jest.spyOn(fs, 'fsyncSync').mockImplementation(() => {}));
afterEach(() => void jest.restoreAllMocks());

/** One run of the program, with one game open. */
class Window extends Driven {
  /** `seen` is the model's game. */
  constructor(person, start, seen = undefined) {
    const app = appIn(person.box);
    start(app);
    super(app, { screen: 'game' }, { showsBoard: false });
    Object.assign(this, { person, seen });
    if (this.screen === 'review') this.run('back');
  }

  get game() {
    return this.app.series.game;
  }

  /** Whether it shows a game at one keyboard that ended before it was opened, or in another window. */
  get wasOver() {
    return !this.seen.side && endingOf(this.seen.record) !== null && this.seen.endedIn !== this.game;
  }

  get view() {
    return { line: lineOf(this.record), blue: this.record.blue, red: this.record.red };
  }

  /** Presses a key that changes nothing. False if the window had to open its game afresh. */
  isUpToDate() {
    const { game } = this;
    this.front.run(action(() => {}));
    return this.game === game;
  }

  /** Says yes to whatever it asks. */
  insist(input) {
    this.run(input);
    while (this.front.question) this.run(this.front.actions.yes ? 'yes' : input.split(' ')[1]);
    return this;
  }

  giveNames(names) {
    for (const [side, name] of Object.entries(names)) {
      this.front.namesForm.select(side);
      this.front.namesForm.type(name ?? '');
    }
    this.front.run(action(() => this.front.namesForm.finish()));
  }
}

class World {
  people = ['Ada', 'Sam', 'Sam'].map((name) => ({
    name,
    box: new Sandbox(),
    folder: new SeenFolder(),
    windows: [],
  }));
  /** For each two friends: their games by side, and the codes that each side has sent. */
  pairs = [];
  namesMade = 0;
  done = [];

  constructor(seed) {
    this.random = randomFrom(`what was seen ${seed}`);
  }

  pick(list) {
    return list[this.random(list.length)];
  }

  newName() {
    return `Name ${++this.namesMade}`;
  }

  open(person, start, seen) {
    const window = new Window(person, start, seen);
    person.windows = [window, ...person.windows.slice(0, 1)];
    return window;
  }

  startGame(person, keys) {
    const window = this.open(person, ({ series }) =>
      series.start(fileSetup({ file: 'game.txt', record: gameOf(BOARD, '', keys) })),
    );
    // Remembered names are those of an earlier game of the same kind, as they are now, and never a friend's by message.
    const { blue, red, computer } = window.record;
    if (!keys.includes('blue') && (blue || red))
      expect(person.folder.namesThatPlayed(computer)).toContainEqual({ blue, red });
    window.seen = new SeenGame(window.record);
    person.folder.games.push(window.seen);
    return window;
  }

  /** Opening a saved game writes nothing. */
  reopen(person, seen) {
    const before = filesIn(person.box.home);
    const window = this.open(person, ({ series, games }) => series.start(games.load(seen.id)), seen);
    expect(filesIn(person.box.home)).toEqual(before);
    return window;
  }

  /** Does something in a window. If the game has gone on elsewhere, it must show that and do nothing else. */
  act(window, input, expected, isByComputer = false) {
    const { seen } = window;
    const isBehind = lineOf(window.record) !== seen.view.line;
    if (isBehind) {
      window.insist(window.game.canUndo ? 'undo' : `play ${previews(window.game.position)[0].to}`);
    } else if (window.isUpToDate()) {
      if (window.front.namesForm) window.run('skip');
      const wasOver = endingOf(seen.record) !== null;
      const before = JSON.stringify(seen.view);
      input();
      expected();
      if (JSON.stringify(seen.view) !== before && !isByComputer) seen.stillLogged = {};
      if (!wasOver && endingOf(seen.record)) seen.endedIn = window.game;
      seen.id = window.record.id;
    }
    expect(window.view).toEqual(seen.view);
  }

  move(window) {
    const { seen } = window;
    const position = positionAfter(seen.record);
    if (!position.turn || window.game.computerToMove)
      return void this.act(
        window,
        () => window.settle(),
        () => this.addComputerMoves(window),
        true,
      );
    const moves = previews(position);
    const move = this.pick([
      ...moves,
      ...Array(3)
        .fill(moves.filter((each) => gainOf(each) > 0))
        .flat(),
    ]);
    this.act(
      window,
      () => window.insist(`play ${move.to}`).settle(),
      () => {
        seen.record = withMoves(seen.record, [...seen.record.moves, move]);
        seen.hasBeenPlayed = true;
        this.addComputerMoves(window);
      },
    );
  }

  addComputerMoves({ seen, record }) {
    const added = record.moves.slice(seen.record.moves.length);
    if (seen.record.computer && added.length > 0 && added.every(({ side }) => side === 'red'))
      seen.record = withMoves(seen.record, [...seen.record.moves, ...added]);
  }

  resign(window) {
    const { seen } = window;
    const side = seen.side ?? (seen.record.computer ? 'blue' : this.pick(SIDES));
    if (endingOf(seen.record) || seen.record.moves.length === 0) return;
    this.act(
      window,
      () => window.run(`resign ${side}`),
      () => Object.assign(seen, { record: { ...seen.record, resigned: side }, hasBeenPlayed: true }),
    );
  }

  undo(window) {
    const { seen, person } = window;
    const { moves, resigned, computer } = seen.record;
    if (!resigned && moves.length <= (seen.side ? 1 : 0)) return;
    if (window.wasOver && lineOf(window.record) === seen.view.line) {
      // It goes on as a copy that counts for nobody, so the model has nothing to note.
      window.isUpToDate();
      window.run('undo', 'resign blue');
      person.windows = person.windows.filter((each) => each !== window);
      return;
    }
    const kept = resigned ? moves.length : moves.findLastIndex(({ side }) => !computer || side === 'blue');
    this.act(
      window,
      () => window.insist('undo'),
      () => Object.assign(seen, { record: withMoves(seen.record, moves.slice(0, kept)) }),
    );
  }

  name(window) {
    const { seen } = window;
    const side = seen.record.computer ? 'blue' : this.pick(SIDES);
    const isSwap = !seen.side && !seen.record.computer && this.random(3) === 0;
    const names = isSwap ? { blue: seen.names.red, red: seen.names.blue } : { [side]: this.newName() };
    this.act(
      window,
      () => window.run('names').giveNames(names),
      () => seen.setNames(names),
    );
  }

  answerForm(window) {
    const { seen } = window;
    const sides = window.front.namesForm?.request.sides;
    if (!sides || !window.isUpToDate()) return;
    // Only a side with no name is asked for, and never a friend's.
    expect(sides.filter((side) => seen.names[side] || (seen.side && side !== seen.side))).toEqual([]);
    const names = Object.fromEntries(sides.map((side) => [side, this.newName()]));
    window.giveNames(names);
    seen.setNames(names);
    seen.stillLogged = {};
  }

  /**
   * The disk takes no more after some write. Opened again, the game is as it was before the step or after it. If it is
   * unfinished, a log may still have the ending from the other side of the step.
   */
  kill(window) {
    const { seen, person } = window;
    if (!seen.id || !window.isUpToDate() || window.wasOver) return;
    const before = {
      record: seen.record,
      names: seen.names,
      hasBeenPlayed: seen.hasBeenPlayed,
      namings: { ...seen.namings },
    };
    const { line: lineBefore } = seen.view;
    const { stillLogged } = seen;
    let writesLeft = this.random(5);
    const spies = WRITES.map((name) => {
      const write = fs[name];
      return jest.spyOn(fs, name).mockImplementation((...args) => {
        if (--writesLeft < 0) throw new Error('killed');
        return write(...args);
      });
    });
    this[this.pick(seen.record.computer ? ['resign', 'undo'] : ['move', 'resign', 'undo'])](window);
    for (const spy of spies) spy.mockRestore();
    person.windows = person.windows.filter((each) => each !== window);
    const { line } = this.reopen(person, seen).view;
    expect([lineBefore, seen.view.line]).toContain(line);
    const ended = [seen.record, before.record].find(endingOf);
    if (line !== seen.view.line) Object.assign(seen, before);
    const { scores, progress } = appIn(person.box);
    const loggedOf = (log, entry) => {
      const candidates = [ended, stillLogged[log]].filter(Boolean);
      return (
        entry && candidates.find((record) => (log === 'scores' ? isResultOf : isLadderGameOf)(entry, record))
      );
    };
    seen.stillLogged = {
      scores: loggedOf('scores', scores.read().resultOf(seen.id)),
      ladder: loggedOf('ladder', progress.read().ladder.get(seen.id)),
    };
  }

  quit({ person, app }) {
    app.close();
    person.windows = person.windows.filter((each) => each.app !== app);
  }

  editName(person, newName) {
    const name = this.pick([undefined, ...Object.keys(person.folder.totals)]);
    if (!name) return;
    new ScoreLog(person.box.home).edit(
      newName ? { type: 'rename', name, newName } : { type: 'remove', name },
      0,
    );
    person.folder.rename(name, newName);
  }

  /** One opening goes to everyone else, of whom two have the same name. */
  invite(person) {
    const window = this.startGame(person, this.pick(['', `blue: ${person.name}`]));
    window.insist('play b1').run('send').giveNames({ blue: person.name });
    window.run('back');
    const { seen } = window;
    seen.names = { blue: person.name, red: undefined };
    Object.assign(seen, {
      id: window.record.id,
      record: window.record,
      side: 'blue',
      hasBeenPlayed: true,
      namings: { blue: 1, red: 0 },
    });
    person.windows.shift();
    const opening = { seen, isAnswered: false, code: this.codeOf(window) };
    for (const friend of this.people.filter(({ name }) => name !== person.name)) {
      const pair = {
        people: { blue: person, red: friend },
        games: {},
        sent: { blue: [opening.code], red: [] },
        opening,
      };
      this.pairs.push(pair);
      const red = this.deliver(pair, 'red', opening.code);
      red.giveNames({ red: friend.name });
      red.seen.setNames({ red: friend.name });
      this.move(red);
      this.send(pair, 'red');
    }
    // The sender mends their own name while the replies are on their way.
    if (this.random(2) === 0) this.name(this.reopen(person, seen));
    person.windows = person.windows.filter((each) => each.seen !== seen);
  }

  codeOf({ game, seen }) {
    return { text: game.send(), record: seen.record, names: { ...seen.names }, namings: { ...seen.namings } };
  }

  send(pair, side) {
    const seen = pair.games[side];
    if (seen) pair.sent[side].push(this.codeOf(this.reopen(pair.people[side], seen)));
  }

  deliver(pair, side, code, quoted = undefined) {
    const person = pair.people[side];
    const isFirst = !pair.games[side];
    const window = this.open(person, ({ series }) => {
      series.openCode(
        quoted ? this.pick([`${code.text}\n> ${quoted.text}`, `> ${quoted.text}\n${code.text}`]) : code.text,
      );
      // The only question is about a second friend of the same name, and the answer is no.
      expect(isFirst || !series.game.ambiguity).toBe(true);
      series.keepAmbiguousCodesApart();
    });
    pair.games[side] ??= this.firstGameOf(pair, side, code);
    const seen = pair.games[side];
    seen.id ??= window.record.id;
    for (const each of [code, quoted ?? code]) seen.hearFriend(each);
    // Where the two have crossed, either line may stand. Otherwise the one that goes further does.
    const goesOn = !quoted && leadsTo(seen.record, code.record) && !pair.hasTakenBack();
    expect(
      goesOn ? [lineOf(code.record)] : [seen.record, code.record, quoted?.record ?? code.record].map(lineOf),
    ).toContain(window.view.line);
    // A code with news in it puts the logs right, and one with none leaves them alone.
    const isLogged = window.app.scores.read().resultOf(seen.id) !== undefined;
    if (!isLogged || (seen.hasBeenPlayed && window.view.line !== seen.view.line)) seen.stillLogged = {};
    seen.record = window.record;
    window.seen = seen;
    expect({ ...window.view, id: window.record.id, side: window.game.side }).toEqual({
      ...seen.view,
      id: seen.id,
      side,
    });
    return window;
  }

  /** The third person opens a code that was not meant for them, and never moves. */
  lookOn({ people }, code) {
    const { box } = this.people.find((person) => !Object.values(people).includes(person));
    if (code.record.moves.length > 1) receive(box, code.text).keepAmbiguousCodesApart();
  }

  /** The first reply goes on with the opening's game. A later friend's makes another, for the same person. */
  firstGameOf(pair, side, code) {
    const { opening } = pair;
    pair.hasTakenBack = () =>
      Object.values(pair.games).some((game) => game.hasUndone) || opening.seen.hasUndone;
    if (side === 'blue' && !opening.isAnswered) {
      opening.isAnswered = true;
      return opening.seen;
    }
    const seen = Object.assign(new SeenGame({ ...code.record, ...code.names }), {
      side,
      namings: { ...code.namings },
    });
    if (side === 'blue') {
      Object.assign(seen, { hasBeenPlayed: true, names: { ...seen.names, blue: opening.seen.names.blue } });
      seen.namings.blue = opening.seen.namings.blue;
    }
    pair.people[side].folder.games.push(seen);
    return seen;
  }

  step() {
    const person = this.pick(this.people);
    const window = this.pick(
      [...person.windows, ...person.windows.slice(0, 1)].concat(person.windows.length ? [] : [undefined]),
    );
    const saved = person.folder.games.filter(
      (seen) => seen.id && (!seen.side || this.pairs.some(({ games }) => games[seen.side] === seen)),
    );
    const pair = this.pairs.length > 0 ? this.pick(this.pairs) : undefined;
    const side = this.pick(SIDES);
    const codes = pair?.sent[otherSide(side)];
    const steps = {
      start: [
        2,
        () =>
          this.startGame(
            person,
            this.pick(['', '', 'computer: 1', `blue: ${this.newName()}\nred: ${this.newName()}`]),
          ),
      ],
      reopen: [3, () => saved.length > 0 && this.reopen(person, this.pick(saved))],
      invite: [this.pairs.length < 3 ? 2 : 0, () => this.invite(person)],
      rename: [1, () => this.editName(person, this.newName())],
      remove: [1, () => this.editName(person, undefined)],
      ...(window && {
        move: [12, () => this.move(window)],
        resign: [3, () => this.resign(window)],
        undo: [4, () => Object.assign(window.seen, { hasUndone: true }) && this.undo(window)],
        name: [2, () => this.name(window)],
        answerForm: [6, () => this.answerForm(window)],
        kill: [2, () => Object.assign(window.seen, { hasUndone: true }) && this.kill(window)],
        quit: [1, () => this.quit(window)],
      }),
      ...(pair && {
        send: [4, () => this.send(pair, side)],
        readLast: [4, () => this.deliver(pair, side, codes.at(-1))],
        lookOn: [2, () => this.lookOn(pair, codes.at(-1))],
        readAny: [1, () => this.deliver(pair, side, this.pick(codes))],
        readQuoting: [2, () => pair.games[side] && this.deliver(pair, side, codes.at(-1), this.pick(codes))],
      }),
    };
    const name = this.pick(Object.entries(steps).flatMap(([each, [weight]]) => Array(weight).fill(each)));
    this.done.push(`${name} ${this.people.indexOf(person)}`);
    steps[name][1]();
  }

  shuffleFileTimes() {
    for (const { box } of this.people)
      for (const name of Object.keys(filesIn(box.home)))
        fs.utimesSync(path.join(box.home, name), 0, this.random(2e9));
  }

  expectBoards() {
    for (const { box, folder } of this.people) {
      const totals = totalsIn(box).map(({ name, points, won, drawn, lost }) => [
        name,
        { points, won, drawn, lost },
      ]);
      expect(Object.fromEntries(totals)).toEqual(folder.totals);
      const { games } = appIn(box).progress.read().ladder;
      expect(Object.fromEntries(games.map(({ id, result }) => [id, result]))).toEqual(folder.ladder);
    }
  }

  /** After each has read the other's last code, two friends have the same line. Every game opens as it was last seen. */
  expectAgreement() {
    for (const pair of this.pairs) {
      this.deliver(pair, 'blue', pair.sent.red[0]);
      for (const side of SIDES) this.send(pair, side);
      for (const side of SIDES) this.deliver(pair, side, pair.sent[otherSide(side)].at(-1));
      expect(pair.games.blue.view.line).toBe(pair.games.red.view.line);
    }
    for (const person of this.people)
      for (const seen of person.folder.games.filter(({ id }) => id))
        expect(this.reopen(person, seen).view).toEqual(seen.view);
  }
}

test.each(SEEDS)('every data folder holds what its people saw (seed %i)', (seed) => {
  const world = new World(seed);
  try {
    while (world.done.length < STEPS) {
      world.step();
      if (world.random(4) === 0) world.shuffleFileTimes();
      world.expectBoards();
    }
    world.expectAgreement();
    world.expectBoards();
  } catch (error) {
    error.message += `\n\nThe last of ${world.done.length} steps: ${world.done.slice(-8).join(', ')}`;
    throw error;
  }
});
