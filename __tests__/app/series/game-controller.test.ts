import { describe, expect, test } from '@jest/globals';
import { generatedSetup } from '../../../src/app/setup/setup.js';
import { Driven, drivenGame } from '../../support/controllers.js';
import { BLUE_WINS, FIRST_STEPS, gameOf } from '../../support/games.js';
import { appIn } from '../../support/models.js';
import { Sandbox } from '../../support/program.js';

const NAMES = 'blue: Ada\nred: Grace';

describe('the list of actions', () => {
  test.each([
    ['undo', '', '', 'there is nothing to undo'],
    ['undo', 'b1', 'strict: yes', 'this is a strict game: no hints and no undo'],
    ['hint', 'b1', 'strict: yes', 'this is a strict game: no hints and no undo'],
    ['review', 'b1', 'strict: yes', 'this is a strict game: no hints and no undo'],
    ['tryMove', 'b1', 'strict: yes', 'this is a strict game: no hints and no undo'],
    ['tryMove', BLUE_WINS, 'strict: yes', undefined],
    ['review', BLUE_WINS, 'strict: yes', undefined],
    ['review', '', '', 'there are no moves to review'],
    ['hint', 'b1', 'computer: 1', 'the computer is thinking'],
    ['hint', BLUE_WINS, '', 'the game is over'],
    ['redo', 'b1', '', 'there is nothing to redo'],
    ['finish', 'b1', '', 'either side can still win this game; play on, or resign'],
    ['resign', '', 'computer-side: both', 'the computer never resigns'],
    ['rematch', 'b1', '', undefined],
  ])('gives for %s, after %j with %j, the reason %j', (name, moves, keys, whyNot) => {
    expect(drivenGame(moves, keys).front.actions[name].whyNot).toBe(whyNot);
  });

  test('is where a refusal comes from, and the next action takes that away', () => {
    const game = drivenGame().run('undo');
    expect(game.front.reply.text).toBe('There is nothing to undo.');
    expect(game.run('cursor down').front.reply).toBeUndefined();
  });

  test('holds only the answers, and quit, while a question is open', () => {
    expect(drivenGame().play('c1').available).toEqual(['quit', 'no', 'yes', 'otherAnswer', 'confirm']);
  });
});

describe('the cursor', () => {
  const visited = (game, times) =>
    Array.from({ length: times }, () => game.run('gains').front.controls.picker.cursor);

  test('goes round the moves that gain, richest first', () => {
    expect(visited(drivenGame(), 4)).toEqual(['a3', 'a4', 'b1', 'a3']);
  });

  test('passes over a move that takes stars and then burns', () => {
    const record = gameOf('B 5 5 -10/1 . . ./. . . ./. . . R');
    expect(visited(drivenGame('', '', { record }), 6)).toEqual(['c1', 'b1', 'a2', 'a3', 'a4', 'c1']);
  });

  test("goes back to the mover's piece after each move, where Enter plays nothing", () => {
    const game = drivenGame().run('goTo b1', 'go', 'go');
    expect({ moves: game.moves, cursor: game.front.controls.picker.cursor }).toEqual({
      moves: 'b1',
      cursor: 'd4',
    });
  });
});

describe('a question', () => {
  test('comes before a burn, and starts on No', () => {
    const game = drivenGame().play('c1');
    expect(game.front.question.text).toContain('Burn on the mine at c1?');
    expect(game.run('confirm').moves).toBe('');
    expect(game.play('c1').run('otherAnswer', 'confirm').moves).toBe('c1');
  });

  test('is never put to a script', () => {
    expect(drivenGame('', '', { isInteractive: false }).play('c1').moves).toBe('c1');
    expect(drivenGame('b1', '', { isInteractive: false }).run('resign').record.resigned).toBe('red');
    expect(drivenGame('b1', '', { isInteractive: false }).run('rematch').moves).toBe('');
  });

  test('asks who resigns, or against the computer only whether', () => {
    const game = drivenGame('b1', NAMES).run('resign');
    expect(game.front.question.text).toBe('Who resigns, and loses: Ada (Blue) or Grace (Red)?');
    expect(game.run('blue').record.resigned).toBe('blue');
    expect(drivenGame('b1', 'computer: 1').run('resign', 'yes').record.resigned).toBe('blue');
  });

  test.each(['rematch', 'newBoard', 'level 1'])(
    'comes before %s leaves a game that is under way, and only then',
    (name) => {
      expect(drivenGame('b1').run(name, 'no').moves).toBe('b1');
      expect(drivenGame('b1').run(name, 'yes').moves).toBe('');
      expect(drivenGame(BLUE_WINS).run(name).moves).toBe('');
    },
  );
});

describe('the computer', () => {
  const thinking = () => drivenGame('', 'computer: 2').play('b1');

  test('moves once it has both thought and paused', () => {
    expect(thinking().think().moves).toBe('b1');
    expect(thinking().pause().moves).toBe('b1');
    expect(thinking().think().pause().moves).toMatch(/^b1 ..$/);
    expect(thinking().pause().think().moves).toMatch(/^b1 ..$/);
  });

  test.each([
    ['a question', 'resign', 'no'],
    ['the menu', 'menu', 'back'],
    ['the form for names', 'names', 'skip'],
  ])('waits while %s is open', (_, open, close) => {
    const game = thinking().run(open).settle();
    expect(game.moves).toBe('b1');
    expect(game.run(close).settle().moves).toMatch(/^b1 ..$/);
  });

  test('drops its answer to a position that has been undone', () => {
    expect(thinking().think().run('undo').settle().moves).toBe('');
  });

  test('has its move undone and redone with the one before', () => {
    const game = thinking().settle();
    const { moves } = game;
    expect(game.run('undo').moves).toBe('');
    expect(game.run('redo').moves).toBe(moves);
  });
});

describe('a hint', () => {
  test('puts the cursor on its move, marks a game against the computer, and goes with the next move', () => {
    const game = drivenGame('', 'computer: 1').run('hint').think();
    const {
      hint,
      picker: { cursor },
    } = game.front.controls;
    expect({ cursor, helped: game.record.helped }).toEqual({ cursor: hint.move, helped: true });
    expect(game.run('go').front.controls.hint).toBeUndefined();
  });

  test('is dropped if a move is made while it is being looked for', () => {
    const game = drivenGame().run('hint').play('b1').settle();
    expect(game.front.controls).toMatchObject({ hint: undefined, picker: { cursor: 'd4' } });
  });
});

test.each(['review', 'tryMove 1'])(
  '%s marks a game against the computer as helped, but not once it is over',
  (name) => {
    expect(drivenGame('b1 d1', 'computer: 1').run(name).record.helped).toBe(true);
    expect(drivenGame(BLUE_WINS, 'computer: 1').run(name).record.helped).toBeUndefined();
  },
);

test('Enter finishes a settled game, but not in a pipe or by message', () => {
  const settled = (options) => drivenGame('', 'head-start: blue 10', options).play('a3');
  expect(settled().run('finishNow').front.game.ending).toMatchObject({ winner: 'blue' });
  for (const game of [settled({ isInteractive: false }), settled().send(), settled().run('goTo d1')])
    expect(game.available.filter((name) => name.startsWith('finish'))).toEqual(['finish']);
});

describe('the danger', () => {
  const threats = ({ front }) => front.controls.picker.threats?.map(({ to }) => to);

  test('is what the other side could take, after the move under the cursor if there is one', () => {
    const game = drivenGame('a3 d3');
    expect(threats(game)).toBeUndefined();
    expect(threats(game.run('threats'))).toEqual(['d1', 'c3']);
    expect(threats(game.run('goTo c3'))).toEqual(['d1']);
    expect(threats(game.run('threats'))).toBeUndefined();
  });

  test('is no hint: a strict game has it, and it marks nothing', () => {
    const game = drivenGame('', 'strict: yes\ncomputer: 1').run('threats');
    expect({ threats: threats(game), helped: game.record.helped }).toEqual({
      threats: ['d1'],
      helped: undefined,
    });
  });
});

describe('after a game', () => {
  test('the rematch is suggested first, and after it a new board', () => {
    const game = drivenGame('', NAMES).play(BLUE_WINS);
    expect(game.front.nextSteps.names).toEqual(['rematch', 'newBoard', 'review', 'quit']);
    expect(game.run('go').moves).toBe(BLUE_WINS);
    expect(game.run('go').record).toMatchObject({ blue: 'Grace', moves: [] });
    expect(game.play(BLUE_WINS).front.nextSteps.names[0]).toBe('newBoard');
  });

  test('the next level is offered after a win, and suggested once the duel is won', () => {
    const record = gameOf(
      'B 3 . ./. . . ./. . . ./. . . R',
      '',
      'blue: Ada\ncomputer: 2\nhead-start: blue 1',
    );
    const game = drivenGame('', '', { record }).play('b1');
    expect(game.front.nextSteps.names).toEqual(['rematch', 'newBoard', 'nextLevel', 'review', 'quit']);
    expect(game.run('rematch').settle().run('go', 'go').record.computer.level).toBe(3);
  });

  test('a rank is news only when it changes', () => {
    const app = appIn();
    const moved = (keys) =>
      drivenGame('', keys, { app })
        .play(BLUE_WINS)
        .front.people.rankings.flatMap(({ name, rank, hasMoved }) => (hasMoved ? `${name} ${rank}` : []));
    expect(moved(NAMES)).toEqual(['Ada 1', 'Grace 2']);
    expect(moved(NAMES)).toEqual([]);
    expect(moved('blue: Grace\nred: Lin')).toEqual(['Grace 1', 'Lin 3']);
  });

  test("a board's own stall limit stays with it, and one that was chosen goes on", () => {
    const limitAfter = (actions, chosen) => {
      const game = drivenGame('d1', 'stall-limit: 7');
      if (chosen) game.app.series.usualStallLimit = chosen;
      return game.run(...actions).record.stallLimit;
    };
    const ways = [['rematch'], ['newBoard'], ['level 2'], ['newGame', 'go']];
    expect(ways.map((way) => limitAfter(way))).toEqual([7, 20, 20, 20]);
    expect(ways.map((way) => limitAfter(way, 7))).toEqual([7, 7, 7, 7]);
  });
});

test('the basics are explained until the first move, and never to someone who has finished a game', () => {
  const box = new Sandbox();
  const game = drivenGame('', 'computer-side: blue', { app: appIn(box) }).settle();
  expect(game.front.explainsBasics).toBe(true);
  expect(game.play('c4').run('undo').front.explainsBasics).toBe(false);
  game.run('resign', 'yes');
  const app = appIn(box);
  app.series.start(generatedSetup(8, '1'));
  expect(new Driven(app, { screen: 'game' }).front.explainsBasics).toBe(false);
});

test('a trial changes its opponent, starts again against the one it has, and leaves the game alone', () => {
  const game = drivenGame('', '', { record: gameOf(FIRST_STEPS, 'b1 d1', 'id: x\nblue: Ada') }).run(
    'tryMove 2',
  );
  expect(game.front.game.record).toMatchObject({ blue: 'Ada', computer: { side: 'blue' } });
  expect(game.play('d3').run('opponent').settle().front.game.record).toMatchObject({
    computer: undefined,
    moves: { length: 2 },
  });
  expect(game.run('rematch').front.game.record).toMatchObject({ computer: undefined, moves: { length: 1 } });
  expect(game.run('back')).toMatchObject({ screen: 'game', moves: 'b1 d1' });
});

test('a trial from a trial takes its place, so that back leads to the game', () => {
  expect(drivenGame('b1 d1 a1').run('tryMove 3', 'tryMove 2', 'back').screen).toBe('game');
});

test('a review is worked out once, whichever screen it was in front of', () => {
  const game = drivenGame('', 'computer: 1')
    .play('a3')
    .run('resign', 'yes', 'skip', 'review')
    .think()
    .run('back');
  expect(game.thinking.doNext()).toBe(false);
  expect(game.run('review').front.isComplete).toBe(true);
});
