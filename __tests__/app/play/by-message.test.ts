import { describe, expect, test } from '@jest/globals';
import { setupFrom } from '../../../src/app/play/game-choices.js';
import { generatedSetup, withPlayers } from '../../../src/app/play/setup.js';
import { farewell } from '../../../src/cli/farewell.js';
import { randomFrom } from '../../../src/core/boards/random.js';
import { SIDES } from '../../../src/core/engine/board.js';
import { burns, previews } from '../../../src/core/engine/game.js';
import { endingOf } from '../../../src/core/engine/record.js';
import { codeToSend, readCode, writeCode } from '../../../src/core/notation/code.js';
import { readRecord } from '../../../src/core/notation/read.js';
import { OutputFile } from '../../../src/storage/game-files.js';
import { BLUE_WINS, FIRST_STEPS, gameOf } from '../../support/games.js';
import { appIn, playAll, startGame } from '../../support/models.js';
import { Sandbox } from '../../support/program.js';

const NAMES = 'blue: Ada\nred: Grace';
const squaresOf = ({ match }) => match.record.moves.map(({ to }) => to).join(' ');
const anonymousCode = (moves) => writeCode(gameOf(FIRST_STEPS, moves));
const totalsIn = (box) =>
  appIn(box)
    .scores.read()
    .players.filter(({ won, drawn, lost }) => won + drawn + lost > 0);

/** Opens the code in a new run on that data folder, with any names typed beside it. */
function open(box, text, names = {}) {
  const app = appIn(box);
  return app.series.start(
    setupFrom({ board: { kind: 'code', text }, names: { blue: '', red: '', ...names } }, app.games),
  );
}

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
  return game.codeDue;
}

describe("a game's code", () => {
  test('carries its names and title, and is saved as it is opened', () => {
    const { codes } = sentBy('a3', `${NAMES}\ntitle: Our game`);
    const box = new Sandbox();
    const game = open(box, codes[0]);
    expect(game.match.record).toMatchObject({ blue: 'Ada', red: 'Grace', title: 'Our game' });
    expect([game.codeDue, box.savedGames()]).toEqual([undefined, [expect.stringContaining('moves: a3')]]);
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

  test('that goes another way says so, and both lines are kept, however often it is opened', () => {
    const { box, codes } = sentBy('a3 d1');
    const other = answered(codes[0], 'd3');
    expect(open(box, other).news).toMatchObject({ kind: 'another-way', atMove: 2 });
    expect([codes[1], other].map((code) => squaresOf(open(box, code)))).toEqual(['a3 d1', 'a3 d3']);
    expect(box.savedGames()).toHaveLength(2);
  });

  test('that ends the game counts once, whatever names it is opened with', () => {
    const last = sentBy(BLUE_WINS, '').codes.at(-1);
    const box = new Sandbox();
    for (const names of [{}, { blue: 'Ada', red: 'Grace' }, { blue: 'Ada', red: 'Grace' }, { blue: 'Eve' }])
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

  test('is followed by the next after each move, in later runs too', () => {
    const { box } = sentBy('a3');
    const app = appIn(box);
    const game = app.series.start(app.series.waitingGame());
    playAll(game, 'd1');
    expect(farewell(app, game, true)).toEqual([`Send your friend: ${game.codeDue}`]);
    expect(readCode(game.codeDue).moves).toHaveLength(2);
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
      expect([game.match.record.blue, squaresOf(game)]).toEqual(['Ada', 'b1 d1']);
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
    expect([game.match.record.blue, box.savedGames(), totalsIn(box)]).toEqual([undefined, before, []]);
  });
});

test.each([1, 2, 3, 4, 5, 6, 7, 8])(
  'two folders that exchange codes, with repeats and stale ones, agree (seed %i)',
  (seed) => {
    const random = randomFrom(`exchange ${seed}`);
    const boxes = { blue: new Sandbox(), red: new Sandbox() };
    const names = { blue: 'Ada', red: 'Grace' };
    const first = appIn(boxes.blue).series.start(
      withPlayers(generatedSetup(5, String(seed)), { blue: 'Ada' }),
    );
    const sent = [];
    const takeTurn = (game, side) => {
      const { match } = game;
      const before = match.record;
      while (match.turn === side) {
        const moves = previews(match.position);
        const safe = moves.filter((move) => !burns(move));
        if (match.record.moves.length > 6 && random(15) === 0) match.resign(side);
        else match.play((safe[random(safe.length || 1)] ?? moves[0]).to);
      }
      if (match.record !== before) sent.push(game.send());
    };
    takeTurn(first, 'blue');
    for (let step = 0; !endingOf(readCode(sent.at(-1))) && step < 2000; step++) {
      const side = SIDES[random(2)];
      const code = random(2) === 0 ? sent.at(-1) : sent[random(sent.length)];
      const game = open(boxes[side], code, { [side]: names[side] });
      // Sometimes the code is only looked at, and answered later.
      if (random(4) > 0) takeTurn(game, side);
    }
    for (const side of SIDES) for (const code of [...sent.toReversed(), ...sent]) open(boxes[side], code);

    const [ours, theirs] = SIDES.map((side) => boxes[side].savedGames());
    // A code carries the board, but not the seed that made it.
    expect(theirs).toEqual([ours[0].replace(/seed: .*\n/, '')]);
    expect(ours).toHaveLength(1);
    expect(writeCode(readRecord(ours[0]))).toBe(writeCode(readCode(sent.at(-1))));
    expect(totalsIn(boxes.red)).toEqual(totalsIn(boxes.blue));
    expect(totalsIn(boxes.blue).map(({ won, drawn, lost }) => won + drawn + lost)).toEqual([1, 1]);
  },
);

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
    open(box, answered(codes[0], 'd1')).match.resign('blue');
    expect([box.savedGames().length, appIn(box).games.waiting()]).toEqual([2, undefined]);
  });

  test('quitting without a move does not hand the friend their own code', () => {
    const app = appIn();
    const game = app.series.openCode(sentBy('a3').codes[0]);
    expect(farewell(app, game, false)).toEqual(['Go on with it: star-duel --resume']);
    const resumed = app.series.start(app.games.waiting());
    expect(farewell(app, resumed, false)).toEqual(['Go on with it: star-duel --resume']);
  });

  test('a rematch is played by message too, whoever began', () => {
    const app = appIn();
    startGame(app, NAMES).send();
    playAll(app.series.game, BLUE_WINS);
    playAll(app.series.rematch(), 'a3');
    expect(readCode(app.series.game.codeDue)).toMatchObject({ blue: 'Grace', red: 'Ada' });
  });
});
