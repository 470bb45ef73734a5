import { beforeEach, describe, expect, jest, test } from '@jest/globals';
import { describeMove, sumUpMove } from '../../src/app/play/messages.js';
import { generatedSetup } from '../../src/app/play/setup.js';
import { builtInBoard } from '../../src/core/boards/built-in.js';
import { playedOn } from '../../src/core/engine/game.js';
import { positionAfter } from '../../src/core/engine/record.js';
import { bytesOf, DOWN, DrawnGame, ENTER, ESC, RIGHT, TAB, UP } from '../support/app.js';
import { BLUE_WINS, FIRST_STEPS, gameOf } from '../support/games.js';
import { Sandbox } from '../support/program.js';
import { faceOf, mouseReport } from '../support/screen-text.js';

const open = (moves, keys, options) => new DrawnGame(gameOf(FIRST_STEPS, moves, keys), options);

beforeEach(() => {
  jest.useFakeTimers();
  jest.clearAllTimers();
});

describe('choosing a move', () => {
  test('the first frame has the goal, the turn, the points left and the keys, and sets no timer', () => {
    expect(open().text).toMatch(/Most points wins.*13 points left.*Blue to move.*Enter.*q quit/s);
    expect(jest.getTimerCount()).toBe(0);
  });

  test('without colour, the turn, the cursor, the reach and the last move differ by shape', () => {
    const { lines } = open('a3 d3').type(RIGHT);
    const faces = ['a3', 'd3', 'b3', 'a4', 'b4', 'd4'].map((square) => faceOf(lines, square).trim());
    expect(faces).toEqual(['((B))', '< R >', '·', '·', '', '○']);
    expect(lines.join('')).toMatch(/┌─+┐.*│ +· +│/);
  });

  test.each([
    ['', 'c1', /a1 → c1 +\+3 -5 +Blue would burn on c1/],
    ['a3 d3 a1 d4', 'd1', /\+3 -5 \+4 +Blue would have 7/],
    ['', 'b2', /Out of reach: b2 is not in the row or column of a1/],
    ['a2 d3', 'c2', /the wall on b2 is in the way/],
  ])('after %j, the cursor at %s is explained', (moves, square, said) => {
    expect(open(moves).goTo(square).text).toMatch(said);
  });

  test('Tab goes round the moves that gain, richest first', () => {
    const game = open();
    expect([1, 2, 3, 4].map(() => /→ (..)/.exec(game.type(TAB).text)[1])).toEqual(['a3', 'a4', 'b1', 'a3']);
  });

  test("a held Enter or a double click never plays the other side's turn", () => {
    expect(open().play('b1').type(ENTER.repeat(2)).moves).toBe('b1');
    const game = open('a4');
    expect(game.type(mouseReport(game.lines, 'b4').repeat(2)).moves).toBe('a4 b4');
  });

  test('a burn is asked about, and neither a held Enter nor a double click says yes', () => {
    const game = open();
    expect(game.play('c1').text).toContain('Burn on the mine at c1?');
    expect(game.type(ENTER.repeat(5)).click('c1').click('c1').click('c1').moves).toBe('');
    expect(game.type('Y').moves).toBe('c1');
  });

  test('a pass is announced, and the stall counts down over its last six turns', () => {
    expect(new DrawnGame(gameOf('B # . ./# . . ./. 1 . ./. . . R')).text).toContain('Blue has no legal move');
    expect(open('a2', 'stall-limit: 8').text).not.toContain('ends in');
    expect(open('a2 d3', 'stall-limit: 8').text).toContain('The game ends in 6 turns');
  });
});

describe('a move', () => {
  test('slides and explodes within a third of a second', () => {
    const game = open('a3 d3 a1 d4').play('d1');
    expect(faceOf(game.lines, 'b1')).toContain('B');
    game.wait(200);
    expect(faceOf(game.lines, 'c1')).toContain('✸');
    game.wait(130);
    expect([faceOf(game.lines, 'd1').trim(), game.text.includes('✸')]).toEqual(['(+2 )', false]);
    expect([faceOf(game.wait(300).lines, 'd1'), jest.getTimerCount()]).toEqual(['( B )', 0]);
  });

  test('is cut short by a key, which is not lost', () => {
    const game = open().play('a4').type(UP);
    expect([faceOf(game.lines, 'a4').trim(), jest.getTimerCount()]).toEqual(['( B )', 0]);
    expect(game.text).toContain('d4 → d3');
  });

  test('is undone and redone, until another takes its place', () => {
    const game = open('b1 d1 a1');
    expect(game.press('undo', 'undo', 'undo', 'undo').moves).toBe('');
    expect(game.press('redo').moves).toBe('b1');
    expect(game.play('c4').press('undo', 'redo', 'redo').text).toContain('nothing to redo');
  });
});

describe('the computer', () => {
  test('moves after a pause, and undo and redo take both moves', () => {
    const game = open('', 'computer: hard').play('b1', 'd3');
    game.answer();
    expect([game.moves, game.text]).toEqual(['b1', expect.stringContaining('Computer is thinking')]);
    game.wait();
    const { moves } = game;
    expect([moves, game.press('undo').moves, game.press('redo').moves]).toEqual([
      expect.stringMatching(/^b1 ..$/),
      '',
      moves,
    ]);
  });

  test('drops its answer to a position that has been undone', () => {
    const thinking = open('', 'computer: hard').play('b1').press('undo');
    expect(thinking.answer).toBeUndefined();
    const pausing = open('', 'computer: hard').play('b1');
    pausing.answer();
    pausing.press('undo');
    pausing.wait();
    expect(pausing.moves).toBe('');
  });

  test('waits while the menu is open', () => {
    const game = open('', 'computer-side: blue').type(ESC);
    expect(game.answer).toBeUndefined();
    expect(game.type(ESC).answer).toBeDefined();
  });
});

describe('the menu and the form', () => {
  test('arrows, Enter and Esc reach everything', () => {
    const choose = (item, moves) => open(moves).press('menu').select(item).type(ENTER);
    expect(choose('New game').text).toContain('Opponent');
    expect(choose('High scores').text).toContain('The Best Ever');
    expect(choose('Help').text).toContain('mine of 10');
    expect(choose('Undo', 'b1').moves).toBe('');
    expect(choose('Quit').hasQuit).toBe(true);
  });

  test('the form takes letters that are shortcuts elsewhere, and starts the game', () => {
    const game = open().press('newGame');
    game.select('Size').type(RIGHT).select('Seed').type('Quiz');
    game.select('Opponent').type(RIGHT).select('Blue').type('junk').type(ENTER);
    const { board, seed, blue, computer } = game.record;
    expect([board.grid.length, seed, blue, computer]).toEqual([9, 'quiz', 'junk', { level: 1, side: 'red' }]);
  });

  test('the form refuses one player on both sides, and keeps what was typed', () => {
    const game = open('', 'blue: Ada').press('newGame').click('Red').type('ada\r');
    expect(game.text).toMatch(/Red +ada.*cannot be both Blue and Red/s);
  });
});

describe('the end', () => {
  const ALL_BUT_LAST = 'b1 d1 a1 d3 a3';

  test('offers earlier names, and a held Enter skips nothing', async () => {
    const box = new Sandbox({ 'first.txt': FIRST_STEPS });
    await box.run('--board first.txt --blue Ada --red Grace', BLUE_WINS);
    const game = open(ALL_BUT_LAST, '', { box }).play('c3').type(ENTER.repeat(2)).wait().type(ENTER);
    expect(game.text).toContain('Blue, enter your name');
    game.type('g').type(DOWN).press('go', 'skip');
    expect(game.type(ENTER.repeat(2)).text).toMatch(/Grace wins.*No. 2 Grace +13.*Rematch/s);
  });

  test('a name keeps its letter case, even at the start of a sentence', () => {
    expect(open('d1', 'blue: ada').text).toContain('│ ada burnt on the mine at c1.');
  });

  test('a rematch swaps the sides on the same board', () => {
    const game = open(BLUE_WINS, 'blue: Ada\ncomputer: easy').press('rematch');
    expect(game.record).toMatchObject({
      red: 'Ada',
      computer: { side: 'blue' },
      moves: [],
      board: gameOf(FIRST_STEPS).board,
    });
  });

  test('the second half of a double click does not hit what the first half brought up', () => {
    const game = open('b1', '', { columns: 36, rows: 12 }).type(ESC);
    expect(game.type(mouseReport(game.lines, 'Back').replace(/;\d+;/g, ';16;').repeat(2)).text).toContain(
      'Red to move',
    );
  });

  test('the smallest window shows what can be done next, and so does the menu', () => {
    const game = open('', 'blue: Ada\nred: Grace', { columns: 36, rows: 12 }).burn();
    expect(game.text).toMatch(/Rematch.*Quit/s);
    expect(game.resize(80, 24).type(ESC).text).toMatch(/Menu.*Rematch.*Review/s);
  });

  test('the review is offered, and leads back', () => {
    const game = open('d1').press('review');
    game.answer();
    expect(game.type(TAB).text).toMatch(/The game turned here. A blunder: it loses/s);
    expect(game.type(ESC).text).toContain('Rematch');
  });
});

test('on a Monday the screen says that the bonus is on', () => {
  expect(open('', '', { now: new Date(2026, 2, 2, 12).getTime() }).text).toContain('Monday bonus is on');
  expect(open().text).not.toContain('Monday');
});

test('a move that could not be saved is played, and the player is told', () => {
  const game = open('', '', { box: new Sandbox({ data: 'in the way' }) }).play('b1');
  expect([game.moves, game.text]).toEqual(['b1', expect.stringContaining('The game was not saved')]);
});

test('a new board keeps the players and the rules', () => {
  const game = open('d1', 'blue: Ada\ncomputer: easy\nstall-limit: 7').press('newBoard');
  expect(game.record).toMatchObject({ blue: 'Ada', computer: { side: 'red' }, stallLimit: 7, moves: [] });
  expect(game.record.board).not.toEqual(gameOf(FIRST_STEPS).board);
});

test('the form keeps the stall limit', () => {
  expect(open('', 'stall-limit: 7').press('newGame', 'go').record).toMatchObject({
    stallLimit: 7,
    seed: expect.any(String),
  });
});

test.each([0, 3])('with colour level %i, the squares that would burn are marked', (colours) => {
  const { lines } = open('', '', { colours, columns: 36, rows: 12 });
  expect(['b1', 'c1', 'd1'].map((square) => faceOf(lines, square).includes('!'))).toEqual([
    false,
    true,
    true,
  ]);
});

test('a long page scrolls by arrows, the wheel and the paging keys, and no further than its ends', () => {
  const help = open('', '', { columns: 36, rows: 12 }).press('help');
  const [top] = [help.text];
  const second = help.lines[3];
  expect(help.type(DOWN).lines[2]).toBe(second);
  expect(help.type(bytesOf('end')).text).toMatch(/more ▲\n.*q +quit.*q quit/s);
  expect(help.type(DOWN).type(bytesOf('home')).text).toBe(top);
  expect(help.type(bytesOf('wheel-down')).text).not.toContain('Move your piece');
  expect(help.type(bytesOf('page-up')).text).toBe(top);
});

test("Tab on the high scores turns to Monday's board, and back", () => {
  const game = open('', 'blue: Ada\nred: Grace', { now: new Date(2026, 2, 2, 12).getTime() })
    .burn()
    .press('scores');
  expect(game.text).toContain('The Best Ever');
  expect(game.type(TAB).text).toMatch(/Monday 2026-03-02.*Ada/s);
  expect(game.text).not.toContain('The Best Ever');
});

test('the key bar takes clicks, and shows only keys that do something', () => {
  const game = open('b1');
  expect(game.click('undo').moves).toBe('');
  expect(game.press('help').lines.findLast(Boolean)).not.toContain('undo');
});

test.each(['', '?', 's', 'n', ESC, `/c1${ENTER}`])('q quits after %j', (keys) => {
  expect(open().type(keys).wait(200).type('q').hasQuit).toBe(true);
});

test('a screen behind another keeps its state, and takes no keys', () => {
  const game = open('b1').type(UP).press('help', 'undo').type(ESC);
  expect([game.moves, game.text]).toEqual(['b1', expect.stringContaining('d4 → d3')]);
});

test('keys still being pressed at the end stay out of the name, which is asked for after a pause', () => {
  const game = open().burn();
  for (let repeat = 0; repeat < 4; repeat++) game.wait(500).type('y');
  expect(game.text).not.toContain('enter your name');
  expect(game.wait(700).type('Al\r').record.red).toBe('Al');
});

test('a redo with nothing to redo does not ask for a skipped name again', () => {
  const game = open('', 'red: Grace').burn().wait().type(ESC);
  expect(game.press('redo').wait().text).toMatch(/Rematch.*nothing to redo/s);
});

test('the key that the notice names resumes the waiting game', () => {
  const game = open('', '', { box: open('', 'blue: Ada').play('b1').box });
  expect(game.type(/Press (.) to resume/.exec(game.text)[1]).moves).toBe('b1');
});

test('in the smallest window a hint is said whole, and after the next key gives way to the move under the cursor', () => {
  const game = open('a3 d1', '', { columns: 36, rows: 12 }).press('hint').answer();
  expect(game.prose).toMatch(/Hint: .*Blue can force a win\./);
  expect(game.type(UP).text).toContain('Out of reach');
});

test.each([
  [80, 24],
  [36, 12],
])('a long hint is said to its end in %ix%i', (columns, rows) => {
  const lesson = { ...builtInBoard('lesson'), headStart: { side: 'blue', points: 5 } };
  const game = new DrawnGame(
    { ...lesson, computer: { level: 7, side: 'blue' }, moves: playedOn(positionAfter(lesson), ['a4']) },
    { columns, rows },
  );
  game.press('hint').answer();
  expect(game.prose).toContain('Computer can force a win whatever is played.');
});

test('a hint marks a game against the computer as helped', () => {
  expect(open('', 'computer: 1').press('hint').record.helped).toBe(true);
});

test('a long move is told whole or summed up, and never hides its mine', () => {
  const game = new DrawnGame(generatedSetup(8, 'a').record).play('a3', 'c8', 'f3').wait();
  const move = game.record.moves[2];
  expect(game.prose).toContain(describeMove({}, move));
  expect(game.resize(50, 19).prose).toContain(describeMove({}, move));
  expect(game.resize(60, 12).prose).toContain(sumUpMove({}, move));
  expect(sumUpMove({}, move)).toMatch(/\d stars \+\d+, 1 mine -10\.$/);
});

describe('the key bar', () => {
  test('offers Enter only when it would do something', () => {
    const game = open('', 'blue: Ada\nred: Grace');
    const offersEnter = () => game.keyBar.includes('enter go');
    const steps = [
      () => {},
      () => game.goTo('b1'),
      () => game.goTo('b2'),
      () => game.burn(),
      () => game.type(DOWN),
    ];
    expect(
      steps.map((step) => {
        step();
        return offersEnter();
      }),
    ).toEqual([false, true, false, false, true]);
  });

  test('lists no letter while letters are text', () => {
    const prompt = open().burn().wait();
    expect([prompt.text.includes('enter your name'), prompt.keyBar]).toEqual([
      true,
      expect.not.stringMatching(/undo|new game|quit/),
    ]);
    const form = open().press('newGame');
    expect([form.keyBar, form.click('Seed').keyBar].map((bar) => bar.includes('quit'))).toEqual([
      true,
      false,
    ]);
  });
});

test("the form's help is about the field that is chosen", () => {
  const form = open().press('newGame');
  expect(form.text).toContain('A fresh board');
  expect(form.click('Head start').text).not.toContain('A fresh board');
  expect(form.text).toContain('Points for the weaker player');
});

test("a win's banner has its moment, and then the final position is back", () => {
  const board = (game) => game.rows.map((row) => row.split(new RegExp(`${ESC}\\[\\d+G`))[1]).join();
  const game = open('', 'blue: Ada\nred: Grace', { colours: 3 })
    .play(...BLUE_WINS.split(' '))
    .wait(1500);
  const withBanner = board(game);
  const final = board(open(BLUE_WINS, '', { colours: 3 }).type(DOWN));
  expect([withBanner === final, board(game.wait(1500)) === final, jest.getTimerCount()]).toEqual([
    false,
    true,
    0,
  ]);
});

test('the wheel scrolls a board that does not fit, until the cursor moves', () => {
  const game = new DrawnGame(generatedSetup(26, '1').record);
  const firstRow = () => /^ *(\d+)/m.exec(game.text)[1];
  game.type(bytesOf('wheel-down').repeat(2));
  expect(firstRow()).toBe('5');
  game.type(RIGHT);
  expect(firstRow()).toBe('1');
});

test('a large window has its messages and a legend beside the board', () => {
  const { lines } = new DrawnGame(generatedSetup(8, '1').record, { columns: 200, rows: 50 });
  const columns = ['Blue to move', 'star of 3'].map((text) =>
    lines.find((line) => line.includes(text)).indexOf(text),
  );
  expect(Math.min(...columns)).toBeGreaterThan(100);
});

test('other keys than the one that ended the game do not put off the name prompt', () => {
  const game = open().burn();
  game.wait(400).type('q').wait(400);
  expect([game.hasQuit, game.text]).toEqual([false, expect.stringContaining('enter your name')]);
});
