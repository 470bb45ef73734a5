import { beforeEach, describe, expect, jest, test } from '@jest/globals';
import { generatedSetup } from '../../src/app/setup/setup.js';
import { builtInBoard } from '../../src/core/boards/built-in.js';
import { playedOn } from '../../src/core/engine/game.js';
import { playersOf } from '../../src/core/engine/players.js';
import { positionAfter } from '../../src/core/engine/record.js';
import { actionsByKey } from '../../src/ui/keymap.js';
import { bytesOf, DOWN, DrawnGame, ENTER, ESC, RIGHT, TAB, UP } from '../support/app.js';
import { BLUE_WINS, FIRST_STEPS, gameOf } from '../support/games.js';
import { findText } from '../support/large-text.js';
import { Sandbox } from '../support/program.js';
import { faceOf, mouseReport } from '../support/screen-text.js';

const open = (moves, keys, options) => new DrawnGame(gameOf(FIRST_STEPS, moves, keys), options);

beforeEach(() => {
  jest.useFakeTimers();
  jest.clearAllTimers();
});

describe('choosing a move', () => {
  test('the first frame has the goal, the turn, the score to reach and the keys, and sets no timer', () => {
    const { text, timers } = open();
    expect(text).toMatch(
      /--screen-reader.*Most points wins.*7 points is enough.*New here.*Blue to move.*Enter.*q quit/s,
    );
    expect(timers).toBe(0);
  });

  test('without colour, the turn, the cursor, the reach and the last move differ by shape', () => {
    const { lines } = open('a3 d3').type(RIGHT);
    const faces = ['a3', 'd3', 'b3', 'a4', 'b4', 'd4'].map((square) => faceOf(lines, square).trim());
    expect(faces).toEqual(['((B))', '< R >', '·', '·', '', '┆']);
    expect(lines.join('')).toMatch(/┌─+┐.*│ +· +│/);
  });

  test.each([
    ['', 'c1', /a1 → c1 +\+3 -5 +burns on c1/],
    ['a3 d3 a1 d4', 'd1', /\+7 -5 +makes 7/],
    ['', 'b2', /Out of reach/],
    ['a2 d3', 'c2', /Out of reach/],
  ])('after %j, the cursor at %s is explained', (moves, square, said) => {
    expect(open(moves).goTo(square).text).toMatch(said);
  });

  test('Tab goes to the richest move, and Shift+Tab back round', () => {
    expect(open().type(TAB).text).toContain('a1 → a3');
    expect(open().type(TAB + bytesOf('shift-tab')).text).toContain('a1 → b1');
  });

  test('one key marks the stars in danger, without colour too', () => {
    const game = open().press('threats');
    expect({ d1: faceOf(game.lines, 'd1'), said: game.text.includes('Red could take 4.') }).toEqual({
      d1: expect.stringContaining('»'),
      said: true,
    });
    expect(game.press('threats').text).not.toContain('»');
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
    expect(faceOf(game.wait(300).lines, 'd1')).toBe('( B )');
    // The move also settles the game, which has a moment of its own.
    expect(game.wait(2500).timers).toBe(0);
  });

  test('is cut short by a key, which is not lost', () => {
    const game = open().play('a4').type(UP);
    expect({ face: faceOf(game.lines, 'a4').trim(), timers: game.timers }).toEqual({
      face: '( B )',
      timers: 0,
    });
    expect(game.text).toContain('d4 → d3');
  });

  test('is undone and redone, until another takes its place', () => {
    const game = open('b1 d1 a1');
    expect(game.press('undo', 'undo', 'undo', 'undo').moves).toBe('');
    expect(game.press('redo').moves).toBe('b1');
    expect(game.play('c4').press('undo', 'redo', 'redo').text).toContain('nothing to redo');
  });
});

test('the computer says that it is thinking, and moves after a pause', () => {
  const game = open('', 'computer: hard').play('b1', 'd3').answer();
  expect(game).toMatchObject({ moves: 'b1', text: expect.stringContaining('Computer is thinking') });
  expect(game.wait().moves).toMatch(/^b1 ..$/);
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
    game.select('Size').type(RIGHT).select('Board name').type('Quiz');
    game.select('Opponent').type(RIGHT).select('Blue').type('junk').type(ENTER);
    const { board, seed, blue, computer } = game.record;
    expect([board.grid.length, seed, blue, computer]).toEqual([9, 'quiz', 'junk', { level: 1, side: 'red' }]);
  });

  test('the form refuses one player on both sides, and keeps what was typed', () => {
    const game = open('', 'blue: Ada').press('newGame').click('Red').type('ada\r');
    expect(game.text).toMatch(/Red +ada.*cannot be both Blue and .*│ Red\./s);
  });
});

describe('the end', () => {
  const ALL_BUT_LAST = 'b1 d1 a1 d3 a3';

  test('the last pair are shown from the start, and counted at once; a held Enter starts nothing', async () => {
    const box = new Sandbox({ 'first.txt': FIRST_STEPS });
    await box.run('--board first.txt --blue Ada --red Grace', BLUE_WINS);
    const game = open(ALL_BUT_LAST, '', { box });
    expect(game.text).toMatch(/B +Ada.*R +Grace.*All-time 1–0/s);
    expect(game.play('c3').type(ENTER.repeat(2)).wait().text).toMatch(
      /Ada wins.*Games tonight +1 +0.*All-time +2 +0.*Rematch/s,
    );
  });

  test('a click on a name changes it, by typing over it or from the known names', () => {
    const box = open('', 'blue: Lin\nred: Kim').burn().box;
    const game = open('b1', 'blue: Ada\nred: Grace', { box });
    expect(game.click('Grace').type('Bo\r').record).toMatchObject({ blue: 'Ada', red: 'Bo' });
    expect(game.click('Ada').click('Kim').record).toMatchObject({ blue: 'Kim', red: 'Bo' });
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
    expect(game.text).toMatch(/The game turned here.*d1 burns\./s);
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
  const game = open('d1', 'blue: Ada\ncomputer: easy\nstrict: yes').press('newBoard');
  expect(game.record).toMatchObject({ blue: 'Ada', computer: { side: 'red' }, strict: true, moves: [] });
  expect(game.record.board).not.toEqual(gameOf(FIRST_STEPS).board);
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
  expect(help.type(bytesOf('end')).text).toMatch(/more ▲\n.*Block +Stand.*q quit/s);
  expect(help.type(DOWN).type(bytesOf('home')).text).toBe(top);
  expect(help.type(bytesOf('wheel-down')).text).not.toContain('Move your piece');
  expect(help.type(bytesOf('page-up')).text).toBe(top);
});

test("Tab on the high scores turns to Monday's board, and back", () => {
  const game = open('', 'blue: Ada\nred: Grace', { now: new Date(2026, 2, 2, 12).getTime() })
    .burn()
    .press('scores');
  expect(game.text).toContain('The Best Ever');
  expect(game.type(TAB).text).toContain('Monday 2026-03-02');
  expect(findText(game, 'Ada')).toBeDefined();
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

test('a key that is held at the end stays out of the name, which is asked for once it is let go', () => {
  const game = open().burn().wait(600);
  for (let repeat = 0; repeat < 20; repeat++) game.type('y').wait(40);
  expect(game.text).not.toContain('type a name');
  expect(game.wait(200).type('Al\r\r').record.blue).toBe('Al');
});

test('tapping a key twice a second does not keep the end screen locked', () => {
  const game = open('b1 d1 a1 d3 a3').play('c3').wait(500).type(ENTER).wait(300);
  expect(game.text).toContain('type a name');
});

test('a redo with nothing to redo does not ask for a skipped name again', () => {
  const game = open('', 'red: Grace').burn().wait().type(ESC);
  expect(game.press('redo').wait().text).toMatch(/Rematch.*nothing to redo/s);
});

test('the key that the notice names leads to the waiting game', () => {
  const game = open('', '', { box: open('', 'blue: Ada').play('b1').box });
  expect(game.type(/Press (.) to see it/.exec(game.text)[1]).type(ENTER).moves).toBe('b1');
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

test('a move is one short line, which never hides its mine', () => {
  const game = new DrawnGame(generatedSetup(8, 'a').record).play('a3', 'c8', 'f3').wait();
  expect(game.text).toMatch(/^ Blue takes \d+, loses 10 to a mine\.$/m);
});

test.each([
  ['two people', 'blue: Ada\nred: Grace', []],
  ['a person and the computer', 'computer: 3', []],
  ['a previewed move', 'blue: Ada\nred: Grace', ['gains']],
])(
  'in mid-game at 80x24, with %s, at most 20 words stand outside the board, the moves and the keys',
  (_, keys, actions) => {
    const box = open('', 'blue: Ada\nred: Grace').burn().box;
    const { record } = generatedSetup(8, 'a');
    const players = playersOf(gameOf(FIRST_STEPS, '', keys));
    const moves = playedOn(positionAfter(record), ['a3', 'c8']);
    const game = new DrawnGame({ ...record, ...players, moves }, { box, colours: 3 }).press(...actions);
    const besideBoard = game.lines.slice(2, 20).map((line) => line.slice(46));
    const text = [
      ...game.lines.slice(0, 2),
      ...besideBoard.filter((line) => !line.includes('→')),
      ...game.lines.slice(20, 23),
    ];
    const words = text.join(' ').match(/\S*[\p{L}\d]\S*/gu);
    expect(words).toContain('enough');
    expect(words.filter((word) => !/^[BR]$/.test(word)).length).toBeLessThanOrEqual(20);
  },
);

test('what is said to a newcomer goes with the first move', () => {
  expect(open().play('b1').text).not.toMatch(/Most points|New here|pick a square|screen-reader|in reach/);
});

describe('the key bar', () => {
  test('offers Enter only when it would do something', () => {
    const game = open('', 'blue: Ada\nred: Grace');
    const offersEnter = () => game.keyBar.includes('enter go');
    const steps = [() => {}, () => game.goTo('b1'), () => game.goTo('b2'), () => game.burn()];
    expect(
      steps.map((step) => {
        step();
        return offersEnter();
      }),
    ).toEqual([false, true, false, true]);
  });

  test('offers undo only once there is a move', () => {
    expect(open().keyBar).not.toContain('undo');
    expect(open('b1').keyBar).toContain('undo');
  });

  test.each([36, 37, 38])('keeps the help in %i columns', (columns) => {
    expect(open('a3 d3 c3 d4', 'head-start: blue 2', { columns }).type(RIGHT).keyBar).toContain('? help');
  });

  test('is never made from two actions on one key', () => {
    const available = { run: () => {} };
    expect(() => actionsByKey({ hint: available, lines: available })).toThrow('share the key t');
    expect(actionsByKey({ hint: { ...available, whyNot: 'solved' }, lines: available }).get('t')).toBe(
      'lines',
    );
  });

  test('lists no letter while letters are text', () => {
    const prompt = open().burn().wait();
    expect(prompt).toMatchObject({
      text: expect.stringContaining('type a name'),
      keyBar: expect.not.stringMatching(/undo|new game|quit/),
    });
    const form = open().press('newGame');
    expect([form.keyBar, form.click('Board name').keyBar].map((bar) => bar.includes('quit'))).toEqual([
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
  expect(withBanner).not.toBe(final);
  expect(board(game.wait(1500))).toBe(final);
  // The other game waits for midnight too.
  expect(game.timers).toBe(1);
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
  expect(game).toMatchObject({ hasQuit: false, text: expect.stringContaining('type a name') });
});
