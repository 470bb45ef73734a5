import fs from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { waitingGameIn } from '../../../src/app/series/reminders.js';
import { codeSetup } from '../../../src/app/setup/setup.js';
import { farewell } from '../../../src/cli/farewell.js';
import { boardCode, codeToSend, readCode, writeCode } from '../../../src/core/notation/code.js';
import { OutputFile } from '../../../src/storage/game-files.js';
import { ownBoards } from '../../../src/storage/own-boards.js';
import { open, resume, squaresOf, totalsIn } from '../../support/friends.js';
import { BLUE_WINS, FIRST_STEPS, gameOf } from '../../support/games.js';
import { appIn, dueCode, playAll, startGame } from '../../support/models.js';
import { Sandbox } from '../../support/program.js';

const NAMES = 'blue: Ada\nred: Grace';
const anonymousCode = (moves) => writeCode(gameOf(FIRST_STEPS, moves));

/** Ada's folder, after she has played these moves for both sides, and the code after each of them. */
function sentBy(moves, keys = NAMES) {
  const box = new Sandbox();
  const game = startGame(appIn(box), keys);
  const codes = moves.split(' ').map((square) => {
    playAll(game, square);
    return game.send();
  });
  return { box, codes };
}

function answered(code, square) {
  const game = open(new Sandbox(), code);
  playAll(game, square);
  return dueCode(game);
}

describe("a game's code", () => {
  test('carries its names and title, and is saved as it is opened', () => {
    const { codes } = sentBy('a3', `${NAMES}\ntitle: Our game`);
    const box = new Sandbox();
    const game = open(box, codes[0]);
    expect(game.record).toMatchObject({ blue: 'Ada', red: 'Grace', title: 'Our game' });
    expect([dueCode(game), box.savedGames()]).toEqual([undefined, [expect.stringContaining('moves: a3')]]);
  });

  test.each([
    ['with an id', (code) => code],
    ['without one', (code) => writeCode(readCode(code))],
  ])('%s cannot put one person on both sides of the save', (_, spelt) => {
    const { box, codes } = sentBy('a3');
    const before = box.savedGames();
    expect(() => open(box, spelt(answered(codes[0], 'd1')), { blue: 'Grace' })).toThrow('cannot be both');
    expect(box.savedGames()).toEqual(before);
  });

  test('that is older opens the game as it stands, and says so until the game goes on', () => {
    const { box, codes } = sentBy('a3 d1 c3');
    const game = open(box, codes[0]);
    expect([squaresOf(game), game.news]).toEqual(['a3 d1 c3', { kind: 'older' }]);
    playAll(game, 'd2');
    expect([game.news, box.savedGames().length]).toEqual([undefined, 1]);
  });

  test("with the friend's own move replaces one that was made for them, and both lines are kept", () => {
    const { box, codes } = sentBy('a3 d1');
    const other = answered(codes[0], 'd3');
    expect(open(box, other).news).toMatchObject({ kind: 'another-way', atMove: 2 });
    expect([codes[1], other].map((code) => squaresOf(open(box, code)))).toEqual(['a3 d3', 'a3 d3']);
    expect(box.savedGames()).toHaveLength(2);
  });

  test('that ends the game counts once, whatever names it is opened with', () => {
    const { codes } = sentBy(BLUE_WINS, '');
    const box = new Sandbox();
    const [last] = codes.slice(-1);
    playAll(open(box, codes[0]), 'd1');
    for (const names of [{}, { blue: 'Ada', red: 'Grace' }, { red: 'Grace' }, { blue: 'Eve', red: 'Grace' }])
      open(box, last, names);
    expect(totalsIn(box)).toMatchObject([
      { name: 'Ada', points: 8, won: 1 },
      { name: 'Grace', points: 5, lost: 1 },
    ]);
    expect(box.savedGames()).toHaveLength(1);
  });

  test('leaves alone another game with the same moves, and one with the same id on another board', () => {
    const { box } = sentBy('a3', 'blue: Lin\nred: Kim\nid: 1');
    const [before] = box.savedGames();
    open(box, sentBy('a3 d1').codes[1]);
    open(box, codeToSend(gameOf('B . . ./. . . ./5 . 1 2/. . . R', 'a3 d2', 'id: 1')));
    expect(box.savedGames().filter((text) => text.includes('Lin'))).toEqual([before]);
  });

  test('of a finished game that was not played here is for review, and leaves no trace', () => {
    const box = new Sandbox();
    const { status, isByMessage, counts } = open(box, sentBy(BLUE_WINS).codes.at(-1));
    expect({ status, isByMessage, counts }).toEqual({
      status: { kind: 'for-review' },
      isByMessage: false,
      counts: false,
    });
    expect(fs.existsSync(box.home)).toBe(false);
  });

  test('that adds moves to a game against the computer marks it as helped', () => {
    const { box, codes } = sentBy('a3', 'computer: 1');
    expect(open(box, codes[0]).record.helped).toBeUndefined();
    expect(open(box, answered(codes[0], 'd1')).record).toMatchObject({
      helped: true,
      computer: { level: 1 },
    });
  });

  test('is followed by the next after each move, in later runs too', () => {
    const { box } = sentBy('a3');
    const app = appIn(box);
    const game = app.series.start(app.games.otherGames().toResume);
    playAll(game, 'd1');
    expect(farewell(app, game, true)).toEqual([`Send your friend: ${dueCode(game)}`]);
    expect(readCode(dueCode(game)).moves).toHaveLength(2);
  });

  test("is the only code left in the shell after a first move on one's own board", () => {
    const app = appIn();
    const game = startGame(app);
    playAll(game, 'a3');
    const codes = farewell(app, game, true)
      .join('\n')
      .match(/sd\d-\w+/g);
    expect(codes.map((code) => readCode(code).moves.length)).toEqual([1]);
  });

  test("is not left in the shell by a game at one keyboard on a board's code", () => {
    const app = appIn();
    const code = anonymousCode('');
    const game = app.series.openCode(code);
    playAll(game, 'a3 d1');
    expect(farewell(app, game, true)).toEqual([
      'Go on with it: star-duel --resume',
      `Play this board again: star-duel --board ${code}`,
    ]);
  });
});

describe('a code with no id', () => {
  function localGame(moves) {
    const box = new Sandbox();
    playAll(startGame(appIn(box), NAMES), moves);
    return box;
  }

  test('goes on with a saved game to which it adds one turn, and can then be opened again', () => {
    const box = localGame('b1');
    for (const moves of ['b1 d1', 'b1 d1', 'b1']) {
      const game = open(box, anonymousCode(moves));
      expect([game.record.blue, squaresOf(game)]).toEqual(['Ada', 'b1 d1']);
    }
    expect(box.savedGames()).toHaveLength(1);
  });

  test.each([
    ['adds a turn of each side', 'b1', 'b1 d1 a1'],
    ['is a whole game that began alike', 'b1', BLUE_WINS],
    ['is the start of a game at one keyboard', 'b1 d1', 'b1'],
  ])('leaves a saved game alone if it %s', (_, saved, sent) => {
    const box = localGame(saved);
    const before = box.savedGames();
    const game = open(box, anonymousCode(sent));
    expect([game.record.blue, box.savedGames(), totalsIn(box)]).toEqual([undefined, before, []]);
  });
});

describe('in a game by message', () => {
  test('the file given to --save goes on being written after a pasted reply', () => {
    const box = new Sandbox();
    const app = appIn(box);
    const game = startGame(app, NAMES, new OutputFile(box.path('out.txt'), undefined, false));
    playAll(game, 'a3');
    playAll(app.series.openCode(answered(game.send(), 'd1')), 'a1');
    expect(box.read('out.txt')).toContain('moves: a3 d1 a1');
  });

  test('a line that a code has replaced keeps its file, and is no longer offered', () => {
    const { box, codes } = sentBy('a3 d3');
    open(box, answered(codes[0], 'd1')).resign('blue');
    expect([box.savedGames().length, appIn(box).games.otherGames().toResume]).toEqual([2, undefined]);
  });

  test('quitting without a move does not hand the friend their own code', () => {
    const app = appIn();
    const game = app.series.openCode(sentBy('a3').codes[0]);
    const goOn = [`Go on with it: star-duel --resume ${game.record.id}`];
    expect(farewell(app, game, false)).toEqual(goOn);
    const resumed = app.series.start(app.games.otherGames().toResume);
    expect(farewell(app, resumed, false)).toEqual(goOn);
  });

  /** Two runs, after Ada has sent a3 and Grace has opened it. */
  function begun() {
    const [ada, grace] = [appIn(), appIn()].map(({ series }) => series);
    playAll(ada.start(codeSetup(anonymousCode(''))), 'a3');
    ada.game.setPlayers({ blue: 'Ada', red: 'Grace' });
    grace.openCode(ada.game.send());
    return { ada, grace };
  }

  test('each has a side, resigns only for it, and is asked once before moving for the other', () => {
    const { ada, grace } = begun();
    const viewOf = ({ game }) => ({
      side: game.side,
      waitingFor: game.status.waitingFor,
      asksBeforeMoving: game.friend === game.turn,
      mayResign: game.mayResign,
    });
    expect(viewOf(ada)).toEqual({
      side: 'blue',
      waitingFor: 'red',
      asksBeforeMoving: true,
      mayResign: ['blue'],
    });
    expect(viewOf(grace)).toEqual({ side: 'red', asksBeforeMoving: false, mayResign: ['red'] });
    playAll(ada.game, 'd1 c3');
    expect(viewOf(ada)).toMatchObject({ side: 'blue', waitingFor: 'red' });
  });

  test('a friend who joins after a move was made for them still gets their own side', () => {
    expect(open(new Sandbox(), sentBy('a3 d1').codes[1]).side).toBe('red');
  });

  test('a rematch swaps the sides, and is one game even if both ask for it', () => {
    const { ada, grace } = begun();
    grace.game.resign('red');
    ada.openCode(dueCode(grace.game));
    const invitation = dueCode(ada.rematch());
    expect(ada.game.status.waitingFor).toBe('blue');
    expect(open(new Sandbox(), invitation)).toMatchObject({ side: 'blue', status: { kind: 'your-move' } });
    playAll(grace.rematch(), 'b1');
    expect(squaresOf(grace.openCode(invitation))).toBe('b1');
    const { id } = ada.game.record;
    expect(ada.openCode(grace.game.code).record).toMatchObject({ id, blue: 'Grace', red: 'Ada' });
    expect(ada.game).toMatchObject({ side: 'red', status: { kind: 'your-move' } });
  });

  test('the start leads to the games that wait for your move, before a later one at one keyboard', () => {
    const box = new Sandbox();
    const [answeredGame, waiting] = ['a3', 'b1'].map((square) => open(box, sentBy(square).codes[0]));
    playAll(answeredGame, 'd1');
    playAll(startGame(appIn(box)), 'a2');
    const app = appIn(box);
    startGame(app);
    const { notice, setup } = waitingGameIn(app);
    expect([notice]).toMatchObject([
      { kind: 'your-move-elsewhere', record: { id: waiting.record.id }, others: 0 },
    ]);
    expect(app.series.start(setup)).toMatchObject({ side: 'red', status: { kind: 'your-move' } });
  });

  test.each([
    { how: 'made here', move: (game) => playAll(game, 'd1'), side: 'red' },
    { how: 'of the friend', move: (game, box) => open(box, answered(game.code, 'd1')), side: 'blue' },
  ])('one from an older release learns its side at the next move $how', ({ move, side }) => {
    const box = new Sandbox();
    fs.cpSync('__tests__/fixtures/data-format-3', box.home, { recursive: true });
    expect(resume(box).side).toBeUndefined();
    move(resume(box), box);
    expect(resume(box).side).toBe(side);
  });
});

describe("a board's code", () => {
  const code = boardCode(gameOf(FIRST_STEPS, 'a3', 'title: The den\nstall-limit: 9'));

  test('starts an ordinary game, until that is sent', () => {
    const game = open(new Sandbox(), code, { blue: 'Ada', red: 'Grace' });
    playAll(game, 'a3 d1');
    expect(game).toMatchObject({ isByMessage: false, status: { kind: 'nothing-to-send' }, side: undefined });
    game.send();
    expect(game).toMatchObject({ isByMessage: true, side: 'red' });
  });

  test("can be kept among one's own boards, once, with its title and rules", () => {
    const box = new Sandbox();
    for (const game of [open(box, code), open(box, code)]) {
      expect(game.mayKeepBoard).toBe(true);
      expect(game.keepBoard()).toBe('the-den');
      expect(game.mayKeepBoard).toBe(false);
    }
    expect(ownBoards(box.home)).toMatchObject([{ record: { title: 'The den', stallLimit: 9, moves: [] } }]);
  });

  test('is not offered for keeping in practice, and nor is a game', () => {
    expect(appIn(undefined, { practice: true }).series.openCode(code).mayKeepBoard).toBe(false);
    expect(open(new Sandbox(), sentBy('a3').codes[0]).mayKeepBoard).toBe(false);
  });
});
