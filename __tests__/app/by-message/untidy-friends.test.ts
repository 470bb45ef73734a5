import { describe, expect, test } from '@jest/globals';
import { askAboutAmbiguity } from '../../../src/app/by-message/messages.js';
import { openedWith } from '../../../src/app/series/game-choices.js';
import { namedSetup } from '../../../src/app/setup/setup.js';
import { randomFrom } from '../../../src/core/boards/random.js';
import { otherSide, SIDES } from '../../../src/core/engine/board.js';
import { burns, previews } from '../../../src/core/engine/game.js';
import { leadsTo } from '../../../src/core/engine/line-of-play.js';
import { codeToSend, readCode, writeCode } from '../../../src/core/notation/code.js';
import { readRecord } from '../../../src/core/notation/read.js';
import { open, receive, resume, squaresOf, totalsIn } from '../../support/friends.js';
import { gameOf } from '../../support/games.js';
import { appIn, dueCode, playAll } from '../../support/models.js';
import { Sandbox } from '../../support/program.js';

const BOARD = 'B 3 . 4/. . . ./5 . 1 ./. 2 . R';
const COMPUTER = { computer: { level: 1, side: 'red' } };

/** Plays b1 in that folder, and returns the game and its code. */
function opened(box, names) {
  const game = open(box, writeCode(gameOf(BOARD)), names);
  playAll(game, 'b1');
  return { game, code: game.send() };
}

/** The code that follows these moves. */
function after(game, squares) {
  playAll(game, squares);
  return dueCode(game);
}

const gamesCounted = (box) =>
  Object.fromEntries(totalsIn(box).map(({ name, won, drawn, lost }) => [name, won + drawn + lost]));

describe('after b1 and b4', () => {
  function exchange(names = { blue: 'Ada', red: 'Grace' }) {
    const [ada, grace] = [new Sandbox(), new Sandbox()];
    const { game: blue, code: opening } = opened(ada, names);
    const red = open(grace, opening);
    return { ada, grace, blue, red, opening, reply: after(red, 'b4') };
  }

  test.each([
    { what: 'code', start: ({ ada, reply }) => open(ada, reply, COMPUTER) },
    {
      what: 'saved file',
      start: ({ ada, blue }) => {
        const { series, games } = appIn(ada);
        return series.start(openedWith(namedSetup(blue.saver.last.file), COMPUTER, games));
      },
    },
  ])(
    "the $what tried against the computer is a game of its own, and the friend's still counts",
    ({ start }) => {
      const friends = exchange();
      const { ada, reply } = friends;
      const [before] = ada.savedGames();
      start(friends).resign('blue');
      expect(ada.savedGames()).toContain(before);
      const game = open(ada, reply);
      expect(game).toMatchObject({ isByMessage: true, status: { kind: 'your-move' }, news: undefined });
      game.resign('blue');
      expect(gamesCounted(ada)).toEqual({ Ada: 2, Grace: 1 });
    },
  );

  test.each(['in order', 'the other way round'])(
    'a move that was replaced stays so, with the codes %s',
    (order) => {
      const { ada, red, reply } = exchange();
      red.undo();
      const second = after(red, 'd1');
      for (const code of order === 'in order' ? [reply, second] : [second, reply]) open(ada, code);
      const game = open(ada, reply);
      expect(squaresOf(game)).toBe('b1 d1');
      expect(game.news.kind).toBe(order === 'in order' ? 'older' : 'overruled');
      game.resign('blue');
      expect(open(ada, reply).ending).toEqual({ winner: 'red', reason: 'resigned' });
    },
  );

  test('an old code, which tells of no take-back, replaces a move for good', () => {
    const { ada, red, reply } = exchange();
    red.undo();
    playAll(red, 'd1');
    open(ada, reply);
    expect(squaresOf(open(ada, codeToSend(red.record)))).toBe('b1 d1');
    expect(squaresOf(open(ada, reply))).toBe('b1 d1');
  });

  test('looking back with undo and redo changes no code', () => {
    const { red, reply } = exchange();
    for (const step of ['undo', 'undo', 'redo', 'redo']) red[step]();
    expect(red.code).toBe(reply);
  });

  test('a resignation that crosses the reply stands on both machines', () => {
    const { ada, grace, blue, reply } = exchange();
    blue.resign('blue');
    const games = [open(ada, reply), open(grace, dueCode(blue))];
    expect(games[0].news).toEqual({ kind: 'after-end' });
    for (const game of games) expect(game.ending).toEqual({ winner: 'red', reason: 'resigned' });
    for (const box of [ada, grace]) {
      expect(gamesCounted(box)).toEqual({ Ada: 1, Grace: 1 });
      expect(appIn(box).games.otherGames().toResume).toBeUndefined();
    }
  });

  test('of two resignations the earlier stands, and the other does not return when that is taken back', () => {
    const { ada, grace, blue, red } = exchange();
    blue.resign('blue');
    red.resign('red');
    const games = [open(ada, red.code), open(grace, blue.code)];
    expect(games.map((game) => game.ending.winner)).toEqual(['red', 'red']);
    games[0].undo();
    expect(open(ada, red.code).turn).toBe('red');
  });

  test('a resignation that was taken back does not end the game when its code comes late', () => {
    const { ada, grace, blue, reply } = exchange();
    blue.resign('blue');
    const resignation = dueCode(blue);
    blue.undo();
    open(grace, after(open(ada, reply), 'a1'));
    for (const box of [ada, grace]) expect(open(box, resignation).turn).toBe('red');
  });

  test.each(['b4', 'd1'])(
    'two friends who give their names have a game each, if the second plays %s',
    (square) => {
      const ada = new Sandbox();
      const { code } = opened(ada, { blue: 'Ada' });
      const friends = [
        { name: 'Grace', square: 'b4', box: new Sandbox() },
        { name: 'Lin', square, box: new Sandbox() },
      ];
      const answers = friends.map(({ name, square, box }) =>
        after(open(ada, after(open(box, code, { red: name }), square)), 'a1'),
      );
      friends.forEach(({ name, box }, index) => {
        const game = open(box, answers[index]);
        game.resign('red');
        open(ada, dueCode(game));
        expect(gamesCounted(box)).toEqual({ Ada: 1, [name]: 1 });
      });
      expect(gamesCounted(ada)).toEqual({ Ada: 2, Grace: 1, Lin: 1 });
    },
  );

  test('a friend who corrects their name midway keeps the game, with no question', () => {
    const { ada, grace, reply } = exchange();
    const series = receive(
      ada,
      after(receive(grace, after(open(ada, reply), 'a1'), { red: 'Gracie' }).keepAmbiguousCodesApart(), 'a4'),
    );
    expect(series.game.ambiguity).toBeUndefined();
    expect(series.game.record.red).toBe('Gracie');
    expect(ada.savedGames()).toEqual([expect.stringContaining('b1 b4 a1 a4')]);
  });

  describe('another reply, with no name to tell whose,', () => {
    function ambiguous() {
      const { ada, opening, reply } = exchange({});
      open(ada, reply);
      const before = ada.savedGames();
      const other = after(open(new Sandbox(), opening), 'd1');
      return { ada, reply, other, before, series: receive(ada, other) };
    }
    const linesIn = (box, codes) => codes.map((code) => squaresOf(open(box, code)));

    test('is asked about, and changes nothing until then', () => {
      const { ada, before, series } = ambiguous();
      expect(askAboutAmbiguity(series.game.ambiguity, series.game.record)).toContain(
        'has d1 for b4 at move 2',
      );
      series.game.send();
      series.leave();
      expect(ada.savedGames()).toEqual(before);
    });

    test('goes on with the game if it is from the same friend', () => {
      const { ada, reply, other, series } = ambiguous();
      expect(series.answerAmbiguity(true).ambiguity).toBeUndefined();
      expect(linesIn(ada, [other])).toEqual(['b1 d1']);
      expect(squaresOf(receive(ada, reply).answerAmbiguity(true))).toBe('b1 d1');
    });

    test.each([
      { how: 'it is not', answer: (series) => series.answerAmbiguity(false), line: 'b1 d1' },
      { how: 'nobody can be asked', answer: (series) => series.keepAmbiguousCodesApart(), line: 'b1 d1' },
      { how: 'it is simply answered', answer: (series) => playAll(series.game, 'a1'), line: 'b1 d1 a1' },
    ])('is a game of its own if $how', ({ answer, line }) => {
      const { ada, reply, other, series } = ambiguous();
      answer(series);
      expect(series.game.ambiguity).toBeUndefined();
      expect(linesIn(ada, [reply, other])).toEqual(['b1 b4', line]);
    });
  });

  test('where nobody can be asked, a resignation with no names still stands', () => {
    const { ada, grace, blue, reply } = exchange({});
    blue.resign('blue');
    for (const series of [receive(ada, reply), receive(grace, dueCode(blue))])
      expect(series.keepAmbiguousCodesApart()).toMatchObject({ counts: true, turn: null });
  });
});

/** Two of the three friends, and all that has passed between them. */
class Pair {
  /** The game's id in each side's folder, once it is there. */
  ids = {};
  sentTo = { blue: [], red: [] };
  hasTakenBackEnd = false;

  /** Red gives a name only if `isNamed`. Without one, a first reply is of its own `direction`, or two would be one code. */
  constructor({ blue, red, opening, isNamed, direction }) {
    Object.assign(this, { people: { blue, red }, isNamed, direction });
    this.sentTo.red.push(opening);
    this.deliver('red', opening);
  }

  gameOf(side) {
    return this.ids[side] && resume(this.people[side].box, this.ids[side]);
  }

  /** The person knows who a message is from, and answers any question by that. */
  deliver(side, code) {
    const { box, name } = this.people[side];
    const before = { files: box.savedGames().map(readRecord), game: this.gameOf(side) };
    const series = receive(box, code, this.isNamed ? { [side]: name } : {});
    if (this.isNamed) expect(series.game.ambiguity).toBeUndefined();
    while (series.game.ambiguity) series.answerAmbiguity(series.game.ambiguity.saved.id === this.ids[side]);
    const game = series.game;
    if (game.status.kind === 'for-review') return;

    this.ids[side] ??= game.record.id;
    expect({ id: game.record.id, side: series.game.side }).toEqual({ id: this.ids[side], side });
    const files = box.savedGames().map(readRecord);
    const keeps = (old, now) =>
      now.id === old.id && leadsTo(old, now) && SIDES.every((each) => !old[each] || old[each] === now[each]);
    expect(before.files.filter((old) => !files.some((now) => keeps(old, now)))).toEqual([]);
    if (this.hasTakenBackEnd || !before.game) return;
    if (before.game.ending) expect(game.ending).not.toBeNull();
    if (leadsTo(before.game.record, readCode(code)))
      expect(writeCode(game.record)).toBe(writeCode(readCode(code)));
  }

  /** Each sends their last code before reading the other's. */
  expectAgreement() {
    const codes = Object.fromEntries(SIDES.map((side) => [side, this.gameOf(side).code]));
    for (const side of SIDES) this.deliver(side, codes[otherSide(side)]);
    const [blue, red] = SIDES.map((side) => this.viewOf(side));
    expect(blue).toEqual(red);
  }

  viewOf(side) {
    const { record } = this.gameOf(side);
    return { line: writeCode(record), blue: record.blue, red: record.red };
  }

  /** Does something to the side's game, and sends the code. */
  act(side, change) {
    const game = this.gameOf(side);
    if (!game) return;
    change(game);
    if (game.record.moves.length > 1) this.sentTo[otherSide(side)].push(game.send());
  }

  move(game, random) {
    if (!game.turn) return;
    const isAllowed = ({ from, to }) =>
      this.isNamed || game.record.moves.length > 1 || (from[0] === to[0]) === (this.direction === 'column');
    const moves = previews(game.position).filter((move) => isAllowed(move) && !burns(move));
    game.play(moves[random(moves.length)].to);
  }

  takeBack(game) {
    this.hasTakenBackEnd ||= game.ending !== null;
    game.undo();
  }
}

const SEEDS = Array.from({ length: Number(process.env.FRIENDS_SEEDS ?? 8) }, (_, index) => index + 1);

test.each(SEEDS)('no code harms a game of three untidy friends (seed %i)', (seed) => {
  const random = randomFrom(`three friends ${seed}`);
  const pick = (list) => list[random(list.length)];
  const isNamed = seed % 2 === 0;
  const [ada, grace, lin] = ['Ada', 'Grace', 'Lin'].map((name) => ({ name, box: new Sandbox() }));
  const [toBoth, toLin] = [ada, grace].map(({ name, box }) => opened(box, { blue: name }).code);
  const pairs = [
    new Pair({ blue: ada, red: grace, opening: toBoth, isNamed, direction: 'row' }),
    new Pair({ blue: ada, red: lin, opening: toBoth, isNamed, direction: 'column' }),
    new Pair({ blue: grace, red: lin, opening: toLin, isNamed, direction: 'row' }),
  ];
  for (const pair of pairs) pair.act('red', (game) => pair.move(game, random));

  const move = (pair, side) => pair.act(side, (game) => game.turn === side && pair.move(game, random));
  const readLatest = (pair, side) => pair.deliver(side, pair.sentTo[side].at(-1));
  const actions = [
    ...Array(5).fill((pair, side) => {
      readLatest(pair, side);
      move(pair, side);
    }),
    move,
    readLatest,
    (pair, side) => pair.deliver(side, pick(pair.sentTo[side])),
    // Their own code, from further up the chat.
    (pair, side) =>
      pair.ids[side] &&
      pair.deliver(side, pick(pair.sentTo[otherSide(side)].slice(1).concat(pair.gameOf(side).code))),
    // For whichever side is to move.
    (pair, side) => pair.act(side, (game) => pair.move(game, random)),
    ...Array(2).fill((pair, side) =>
      pair.act(side, (game) => {
        if (game.ending && random(2) === 0) return;
        for (let times = 1 + random(2); times > 0 && game.record.moves.length > 1; times--)
          pair.takeBack(game);
        if (game.record.moves.length === 1 || random(3) > 0) pair.move(game, random);
      }),
    ),
    (pair, side) => pair.act(side, (game) => game.turn && random(3) === 0 && game.resign(side)),
    (pair, side) => {
      const game = open(pair.people[side].box, pick(pair.sentTo[side]), {
        computer: { level: 1, side: 'both' },
      });
      while (game.turn) game.play(pick(previews(game.position)).to);
    },
    (pair) => pair.ids.blue && pair.expectAgreement(),
    // A move and its replacement, read in either order.
    (pair, side) => {
      if (!pair.ids.blue) return;
      pair.expectAgreement();
      if (pair.gameOf(side).turn !== side) return;
      move(pair, side);
      pair.act(side, (game) => {
        pair.takeBack(game);
        pair.move(game, random);
      });
      const friend = otherSide(side);
      const [first, second] = pair.sentTo[friend].slice(-2);
      for (const code of pick([
        [first, second],
        [second, first],
      ]))
        pair.deliver(friend, code);
      expect(pair.viewOf(friend).line).toBe(pair.viewOf(side).line);
    },
  ];
  for (let step = 0; step < 70; step++) {
    const pair = pick(pairs);
    // Blue has this friend's game from their first code on.
    if (!pair.ids.blue && random(2) === 0) pair.deliver('blue', pair.sentTo.blue[0]);
    pick(actions)(pair, pair.ids.blue ? pick(SIDES) : 'red');
  }

  for (const pair of pairs) {
    pair.deliver('blue', pair.sentTo.blue[0]);
    pair.expectAgreement();
    pair.act('red', (game) => game.turn && game.resign('red'));
    pair.expectAgreement();
    const end = pair.viewOf('blue');
    for (const side of SIDES) {
      for (let times = 0; times < 3; times++) pair.deliver(side, pick(pair.sentTo[side]));
      expect(pair.viewOf(side)).toEqual(end);
    }
  }
  for (const person of [ada, grace, lin]) {
    const own = pairs.filter(({ people }) => Object.values(people).includes(person));
    const names = own
      .flatMap(({ people }) => (isNamed ? [people.blue, people.red] : [people.blue]))
      .map(({ name }) => name);
    const expected = Object.fromEntries(
      names.map((name) => [name, names.filter((each) => each === name).length]),
    );
    expect(gamesCounted(person.box)).toEqual(expected);
  }
});
