import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { fileSetup } from '../../../src/app/setup/setup.js';
import { previews } from '../../../src/core/engine/game.js';
import { gameAfter } from '../../../src/core/engine/record.js';
import { readCode } from '../../../src/core/notation/code.js';
import { writeRecord } from '../../../src/core/notation/write.js';
import { mondayBoard } from '../../../src/core/scores/standings.js';
import { Driven, drivenGame } from '../../support/controllers.js';
import { open, receive, resume, squaresOf, totalsIn } from '../../support/friends.js';
import { FIRST_STEPS, gameOf, SHORT } from '../../support/games.js';
import { InProcessSandbox } from '../../support/in-process.js';
import { appIn, playAll, talk } from '../../support/models.js';

const LONG = 'B 3 . 4/. . . ./5 . 1 ./. 2 . R';
const NAMES = 'blue: Ada\nred: Grace';

const start = (box, board, keys = NAMES, options = {}) =>
  drivenGame('', '', { app: appIn(box), record: gameOf(board, '', keys), ...options });
const pointsIn = (box) =>
  Object.fromEntries(totalsIn(box).map(({ name, points, won }) => [name, won ? `${points}, won` : points]));

function windowOn(box, id) {
  const app = appIn(box);
  app.series.start(app.games.load(id));
  return new Driven(app, { screen: 'game' });
}

describe('a game counts once, with the ending that it has', () => {
  test('so an undo withdraws the result, and the next ending counts', () => {
    const box = new InProcessSandbox();
    const game = start(box, SHORT).play('d1 d2');
    expect(pointsIn(box)).toEqual({ Ada: '7, won', Grace: 2 });
    expect(game.run('undo').front.reply.text).toContain('points are off the high-score board');
    expect(pointsIn(box)).toEqual({});
    game.run('resign blue');
    expect(pointsIn(box)).toEqual({ Ada: 7, Grace: '0, won' });
  });

  test.each([
    ['by its id', ({ games }, { id }) => games.load(id)],
    ['from a copy', ({ games }, record) => games.joinedToSave(fileSetup({ file: 'copy.txt', record }))],
    [
      'from an earlier copy',
      ({ games }, record) =>
        games.joinedToSave(fileSetup({ file: 'copy.txt', record: gameAfter(record, 1) })),
    ],
  ])('but one that was finished and left changes no score when it is opened %s', (_, setupOf) => {
    const box = new InProcessSandbox();
    const { record } = start(box, SHORT).play('d1 d2');
    const app = appIn(box);
    app.series.start(setupOf(app, record));
    const game = new Driven(app, { screen: 'game' }).send().run('undo', 'resign blue');
    expect(game.front.notices).toContainEqual({ kind: 'does-not-count' });
    expect(pointsIn(box)).toEqual({ Ada: '7, won', Grace: 2 });
    expect(appIn(box).games.load(record.id).record.moves).toHaveLength(2);
  });

  test('and a copy with another ending says that it does not count, and its names move no points', () => {
    const box = new InProcessSandbox();
    const { record } = start(box, SHORT).play('d1 d2');
    const { series, games } = appIn(box);
    const copy = fileSetup({ file: 'copy.txt', record: { ...gameAfter(record, 1), resigned: 'blue' } });
    series.start(games.joinedToSave(copy)).setPlayers({ blue: 'Cat', red: 'Dan' });
    expect([series.game.record.counts, pointsIn(box)]).toEqual([false, { Ada: '7, won', Grace: 2 }]);
  });

  test('but a true copy stands in for a save that was deleted', () => {
    const box = new InProcessSandbox();
    const { record } = start(box, SHORT).play('d1 d2');
    fs.rmSync(box.path('data/games'), { recursive: true });
    const { series, games } = appIn(box);
    series.start(games.joinedToSave(fileSetup({ file: 'copy.txt', record }))).setPlayers({ blue: 'Cat' });
    expect(pointsIn(box)).toEqual({ Cat: '7, won', Grace: 2 });
  });

  test('and a correction keeps the Monday on which it ended', () => {
    const box = new InProcessSandbox();
    const clock = { now: new Date(2027, 0, 4, 12).getTime() };
    const app = appIn(box, { clock });
    const { game } = start(box, SHORT, NAMES, { app }).play('d1 d2').front;
    clock.now += 86_400_000;
    game.setPlayers({ red: 'Lin' });
    expect(mondayBoard(app.scores.read(), clock.now).standings).toMatchObject([
      { name: 'Ada', score: 107 },
      { name: 'Lin', score: 102 },
    ]);
  });
});

describe('by message', () => {
  function opening(board = LONG, keys = 'blue: Ada') {
    const ada = new InProcessSandbox();
    const blue = start(ada, board, keys).play('b1').front.game;
    return { ada, grace: new InProcessSandbox(), blue, code: blue.send() };
  }
  const after = (game, squares) => playAll(game, squares) ?? game.code;

  test('a resignation that is undone before it is sent counts on neither board', () => {
    const { ada, grace, code } = opening(SHORT);
    const blue = open(ada, after(open(grace, code, { red: 'Grace' }), 'd2'));
    blue.resign();
    blue.undo();
    open(grace, after(blue, 'd1'));
    for (const box of [ada, grace]) expect(pointsIn(box)).toEqual({ Ada: '7, won', Grace: 2 });
  });

  test('whoever takes a new board is Blue, under their own name', () => {
    const { grace, code } = opening();
    const series = receive(grace, code, { red: 'Grace' });
    expect(series.usualChoices()).toMatchObject({ blue: 'Grace', red: 'Ada' });
    playAll(series.newBoard(), previews(series.game.position).find(({ position }) => position.turn).to);
    const sent = new Driven(series.app, { screen: 'game' }).run('send', 'go').front.toSend.text;
    expect(readCode(sent)).toMatchObject({ sender: 'blue', blue: 'Grace', red: undefined });
    expect(receive(grace, code).playLevel(1).record.blue).toBe('Grace');
  });

  test('a name that is corrected after sending keeps the game, and reaches the friend for good', () => {
    const { ada, grace, blue, code } = opening(LONG, 'blue: Aad');
    blue.setPlayers({ blue: 'Ada' });
    const next = open(ada, after(open(grace, code), 'b4'));
    expect([next.record.blue, ada.savedGames().length]).toEqual(['Ada', 1]);
    expect([after(next, 'a1'), code].map((each) => open(grace, each).record.blue)).toEqual(['Ada', 'Ada']);
  });

  test("a name for the friend's side alone is refused, and one given with your own never leaves this machine", () => {
    const { ada, grace, code } = opening(LONG, '');
    expect(() => open(grace, code, { blue: 'Grace' })).toThrow('you play Red in this game');
    const reply = after(open(grace, code, { blue: 'Pal', red: 'Grace' }), 'b4');
    expect(open(ada, reply).record).toMatchObject({ blue: undefined, red: 'Grace' });
  });

  test('two friends of one name, with one reply, are asked about', () => {
    const { ada, code } = opening();
    const [first, second] = [1, 2].map(() => after(open(new InProcessSandbox(), code, { red: 'Sam' }), 'b4'));
    open(ada, first);
    const series = receive(ada, second);
    expect(series.game.status.kind).toBe('ambiguous');
    series.answerAmbiguity(false);
    expect([first, second].map((each) => open(ada, each).record.id.endsWith('+2'))).toEqual([false, true]);
  });

  test('an onlooker counts nothing', () => {
    const { ada, grace, code } = opening(SHORT);
    const onlooker = new InProcessSandbox();
    const reply = after(open(grace, code, { red: 'Grace' }), 'd2');
    open(onlooker, reply);
    expect(open(onlooker, after(open(ada, reply), 'd1')).status.kind).toBe('for-review');
    expect(pointsIn(onlooker)).toEqual({});
  });

  test.each(['above', 'below'])('a reply counts with a longer, older code quoted %s it', (where) => {
    const { ada, grace, code } = opening(LONG, 'blue: Ada\ntitle: Ours');
    const red = open(grace, code, { red: 'Grace Brewster Murray Hopper' });
    const older = after(red, 'b4');
    red.setPlayers({ red: 'G' });
    const reply = after(open(grace, after(open(ada, older), 'a1')), 'a4');
    const lines = [reply, `> ${older}`];
    expect(older.length).toBeGreaterThan(reply.length);
    const game = open(ada, (where === 'above' ? lines.reverse() : lines).join('\n'));
    expect([squaresOf(game), game.news]).toEqual(['b1 b4 a1 a4', undefined]);
  });

  test('a last move with a rematch shows the result first, and the rematch waits', () => {
    const { ada, grace, code } = opening(LONG, '');
    const friend = receive(grace, code, { red: 'Grace' });
    friend.game.resign();
    const series = receive(ada, `${friend.game.code} and again: ${after(friend.rematch(), 'a3')}`, {
      blue: 'Ada',
    });
    expect([series.game.ending.winner, pointsIn(ada)]).toEqual(['blue', { Ada: '3, won', Grace: 0 }]);
    expect(appIn(ada).games.otherGames().yourMove.map(squaresOf)).toEqual(['a3']);
    expect(series.rematch().record).toMatchObject({ blue: 'Grace', red: 'Ada', moves: [{ to: 'a3' }] });
  });

  test('a question about one code loses no other', () => {
    const { ada, grace, code } = opening();
    open(ada, after(open(new InProcessSandbox(), code, { red: 'Sam' }), 'b4'));
    const friend = receive(grace, code, { red: 'Sam' });
    after(friend.game, 'b4');
    friend.game.resign('red');
    const series = receive(ada, `${friend.game.code} ${after(friend.rematch(), 'a3')}`);
    expect(series.game.ambiguity).toBeDefined();
    series.keepAmbiguousCodesApart();
    expect(appIn(ada).games.otherGames().yourMove.map(squaresOf).sort()).toEqual(['a3', 'b1 b4']);
  });

  test('a file cannot rewind the game', () => {
    const { ada, grace, blue, code } = opening();
    const copy = fileSetup({ file: 'copy.txt', record: blue.record });
    open(ada, after(open(grace, code), 'b4'));
    expect(squaresOf(appIn(ada).games.joinedToSave(copy))).toBe('b1 b4');
  });
});

describe('a window whose game has gone on elsewhere', () => {
  function left() {
    const box = new InProcessSandbox();
    const other = start(box, LONG).play('b1 b4');
    return { box, window: windowOn(box, other.record.id), other };
  }

  test.each([['play c1'], ['undo'], ['resign blue'], ['names', 'go'], ['menu', 'undo'], ['cursor down']])(
    'shows that, in place of %s',
    (...inputs) => {
      const { box, window, other } = left();
      window.run(...inputs.slice(0, -1));
      other.play('a1 a4 a3');
      const saved = box.savedGames();
      expect(window.run(inputs.at(-1)).front.reply.text).toContain('gone on in another window');
      expect([window.moves, window.front.namesForm, box.savedGames()]).toEqual([
        'b1 b4 a1 a4 a3',
        undefined,
        saved,
      ]);
      expect(window.play('c4').moves).toBe('b1 b4 a1 a4 a3 c4');
    },
  );

  test('shows that in plain mode too, in place of a command that only tells', async () => {
    const { window, other } = left();
    const { replies } = await talk(window.app, { screen: 'game' }, function* () {
      other.play('a1');
      yield 'score';
    });
    expect(replies[1]).toMatch(/Last move: Ada moves b1 to a1.*gone on in another window/s);
  });

  test('still quits, from the menu too', () => {
    const { window, other } = left();
    window.run('menu');
    other.play('a1');
    expect(window.run('quit').hasQuit).toBe(true);
  });
});

describe('file times', () => {
  const setTimes = (box, timeOf) =>
    fs
      .readdirSync(box.path('data/games'))
      .sort()
      .forEach((name, place) => {
        fs.utimesSync(path.join(box.path('data/games'), name), 0, timeOf(name, place));
      });

  test('do not decide which line is current, or which game came last', async () => {
    const box = new InProcessSandbox({
      'early.txt': `id: x\n${FIRST_STEPS}moves: b1`,
      'later.txt': `id: a\n${FIRST_STEPS}`,
    });
    await box.run('--board early.txt', 'd1');
    await box.run('--board early.txt', 'd3');
    await box.run('--board later.txt', 'a3');
    setTimes(box, (_, place) => 1000 + place);
    fs.rmSync(box.path('data/index'), { recursive: true });
    const listed = JSON.parse((await box.run('games --json')).out);
    expect(listed.map(({ file, olderCopy }) => [path.basename(file), olderCopy])).toEqual([
      ['game-a.txt', false],
      ['game-x-2.txt', false],
      ['game-x.txt', true],
    ]);
    expect((await box.run('--resume x')).out).toContain('d4 to d3');
  });

  test('are read once for the saves of an earlier release', () => {
    const save = (moves) => `format: 1\nid: x\n${FIRST_STEPS}moves: ${moves}`;
    const box = new InProcessSandbox({
      'data/games/game-x.txt': save('b1 d1'),
      'data/games/game-x-2.txt': save('b1 d3'),
      'data/unfinished/game-x.txt': '',
    });
    for (const newest of ['game-x.txt', 'game-x-2.txt']) {
      setTimes(box, (name) => (name === newest ? 2000 : 1000));
      expect(squaresOf(resume(box))).toBe('b1 d1');
    }
  });
});

describe('a counted game from an earlier release keeps its points', () => {
  function oldFolder(moves, files = {}, resigned = undefined) {
    const counted = new InProcessSandbox();
    const { record } = start(counted, SHORT).play('d1 d2');
    const { id } = record;
    const box = new InProcessSandbox({
      'data/scores.jsonl': fs.readFileSync(path.join(counted.home, 'scores.jsonl'), 'utf8'),
      [`data/games/game-${id}.txt`]: writeRecord({ ...gameAfter(record, moves), resigned }),
      ...Object.fromEntries(
        Object.entries(files).map(([folder, text]) => [`data/${folder}/game-${id}`, text]),
      ),
    });
    return { box, game: resume(box, id) };
  }

  test('when it is opened with its end undone', () => {
    expect(pointsIn(oldFolder(1).box)).toEqual({ Ada: '7, won', Grace: 2 });
  });

  test('until its names are corrected, when it counts with the ending that is shown', () => {
    const { box, game } = oldFolder(1, {}, 'blue');
    expect(pointsIn(box)).toEqual({ Ada: '7, won', Grace: 2 });
    game.setPlayers({ blue: 'Cat', red: 'Dan' });
    expect(pointsIn(box)).toEqual({ Cat: 7, Dan: '0, won' });
  });

  test('when it was shared after its end, and is undone now', () => {
    const { box, game } = oldFolder(2, { shared: '' });
    expect(fs.readdirSync(box.path('data/shared'))).toEqual([`game-${game.record.id}`]);
    game.undo();
    expect(pointsIn(box)).toEqual({ Ada: '7, won', Grace: 2 });
  });
});

test('the wins against a level are those of every run, whichever side it plays', () => {
  const box = new InProcessSandbox();
  start(box, LONG, 'computer: 1').play('b1').settle().run('resign blue');
  expect(start(box, LONG, 'computer: 1').tally).toEqual({ 'All-time': [0, 1] });
  expect(start(box, LONG, 'computer: 1\ncomputer-side: blue').tally).toEqual({ 'All-time': [1, 0] });
  expect(start(box, LONG, 'computer: 2').tally).toEqual({});
});

describe('a waiting game', () => {
  const reminder = (box) => start(box, LONG, '').front.notices.find(({ record }) => record)?.kind;

  test('can be put away, which keeps its file, until it goes on', () => {
    const box = new InProcessSandbox();
    const { id } = start(box, LONG).play('b1').record;
    expect(start(box, LONG).run('putAway').available).not.toContain('resume');
    expect([reminder(box), box.savedGames()]).toEqual([undefined, [expect.stringContaining('moves: b1')]]);
    expect(appIn(box).games.saves.lastUnfinished().record.id).toBe(id);
    windowOn(box, id).play('b4');
    expect(reminder(box)).toBe('waiting-game');
  });

  test("is not spoken of once a later game has been finished, unless it is a friend's", () => {
    const box = new InProcessSandbox();
    start(box, LONG).play('b1');
    start(box, SHORT).play('d1 d2');
    expect([reminder(box), start(box, LONG).run('resume').moves]).toEqual([undefined, 'b1']);
    start(box, LONG).play('a3').send();
    start(box, SHORT).play('d1 d2');
    expect(reminder(box)).toBe('waiting-game');
  });
});
