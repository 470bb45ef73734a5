import { beforeEach, describe, expect, jest, test } from '@jest/globals';
import stringWidth from 'string-width';
import { generatedSetup } from '../../src/app/setup/setup.js';
import { bannerFor } from '../../src/ui/screens/play/result.js';
import { DOWN, DrawnGame, ENTER, ESC, LEFT, RIGHT } from '../support/app.js';
import { BLUE_WINS, FIRST_STEPS, gameOf } from '../support/games.js';
import { findText } from '../support/large-text.js';
import { Sandbox } from '../support/program.js';
import { eventually } from '../support/terminal.js';

const NAMES = 'blue: Ada\nred: Grace';
const open = (moves, keys, options) => new DrawnGame(gameOf(FIRST_STEPS, moves, keys), options);

beforeEach(() => void jest.useFakeTimers());

test('the panel says what it takes to win, where that is true', () => {
  expect(open().text).toContain('7 points is enough');
  expect(open('a2 d3', 'stall-limit: 8').text).not.toContain('is enough');
});

test('once a side has enough, one key finishes the game', () => {
  const game = open('a3 d3 c3 d4', `${NAMES}\nhead-start: blue 2`);
  expect(game.text).toMatch(/Ada cannot be caught.*f finish/s);
  expect(game.text).not.toContain('is enough');
  const { text, timers } = game.press('finish').wait(3000);
  expect({ text, timers }).toEqual({
    text: expect.stringContaining('Ada wins, '),
    timers: 0,
  });
});

describe('the move that settles the game', () => {
  const settled = (options) => open('a3 d3', `${NAMES}\nhead-start: blue 2`, options).play('c3');

  test('hides nothing, and one line says what the points left are good for', () => {
    const game = settled({ colours: 3, columns: 120, rows: 44 }).wait(1000);
    const soonAfter = game.rows;
    expect(game.wait(3000).rows).toEqual(soonAfter);
    expect(game.resize(80, 24).prose).toContain('Ada cannot be caught, but points left count in the duel.');
  });

  test('is played out on request, which the card says and undo takes back', () => {
    const game = settled().press('finish').wait(3000);
    expect(game.text).toContain('Played out from 8 to 0');
    expect(game.press('undo').moves).toBe('a3 d3 c3');
  });

  test('is followed by the end after one Enter, but not after a held one', () => {
    expect(settled().type(ENTER).record.moves).toHaveLength(3);
    expect(settled().wait(1000).type(ENTER).wait(3000).text).toContain('Ada wins, ');
  });

  test('lets the players go on to the last stars', () => {
    expect(settled().wait(1000).play('d1').moves).toBe('a3 d3 c3 d1');
  });
});

test('the tally names the level, and cuts a name only where there is no room', () => {
  const tallyFor = (name) => {
    const game = open('', `blue: ${name}\ncomputer: 3`).burn().wait(3000).press('newBoard', 'menu');
    return /│ +([^│]*Level 3) *│/.exec(game.click('Resign').press('yes').wait(3000).text)[1];
  };
  expect(['Margaret Hamilton', 'Margaret Heafield Hamilton'].map(tallyFor)).toEqual([
    'Margaret Hamilton  Level 3',
    'Margaret Heafield…  Level 3',
  ]);
});

test('resigning is in the menu, and asks who', () => {
  const game = open('b1', NAMES).press('menu').click('Resign');
  expect(game.text).toContain('Who resigns, and loses: Ada (Blue) or Grace (Red)?');
  expect(game.type(ENTER).record.resigned).toBeUndefined();
  expect(game.press('menu').click('Resign').press('blue').text).toMatch(/Grace wins.*Ada resigned/s);
  expect(game.press('undo').text).toContain('points are off the high-score board');
});

test('a strict game has no hint and no undo, by key or in the menu', () => {
  const game = open('b1', 'strict: yes').press('undo', 'hint');
  expect([game.moves, game.answer]).toEqual(['b1', undefined]);
  expect(game.type(ESC).text).not.toMatch(/Undo|Hint/);
});

test('the end says the result once, then the stake, and after the rematch the duel and the tally', () => {
  const game = open('', NAMES)
    .play(...BLUE_WINS.split(' '))
    .wait(3000);
  expect(game.text).toMatch(
    /Ada wins, 8 to 5.*Ada is now 1st.*Now swap sides. Grace needs.*by 4.*Rematch.*New board/s,
  );
  expect(game.text.match(/wins|\b8\b|last star/g)).toEqual(['wins', '8']);
  expect(game.type(`${DOWN}\r`).text).toMatch(
    /Duel: Grace 5, Ada 8.*14 in all takes the duel.*Games tonight 0–1/s,
  );
  expect(game.burn().text).toMatch(
    /Ada takes the duel.*it counts.*Grace +Ada.*Game 1 +5 +8.*Game 2 +0 +10.*The duel +5 +18.*Duels tonight +0 +1.*Games tonight +0 +2.*New board.*Rematch/s,
  );
  expect(game.text).not.toMatch(/is now|The Best Ever/);
});

test("the duel's winner gets the banner, and not the second game's", () => {
  const game = open('', NAMES).burn();
  game.wait(3000).press('rematch').play('b1', 'd1', 'a1', 'd3', 'a2', 'a3');
  const { ending, duel } = game.app.series.game;
  expect([ending.winner, duel.totals]).toEqual(['red', { blue: 13, red: 10 }]);
  expect(bannerFor(game.app.series.game).wordings[0]).toEqual(['Grace', 'wins', 'the duel']);
});

test('the card mentions the bonus on a Monday, and the head start that an even rematch drops', () => {
  const record = gameOf('B 5 5 5/# # # 5/1 . . #/. . . R', 'd1 a4 d2', `${NAMES}\nhead-start: blue 3`);
  const game = new DrawnGame(record, { now: new Date(2027, 0, 4, 12).getTime(), columns: 200, rows: 50 });
  const card = game
    .play('a3')
    .wait(3000)
    .lines.map((line) => /│ ([^│]*) │ *$/.exec(line)?.[1].trim() ?? '');
  expect(card.join(' ')).toMatch(
    /Monday bonus: \+100 at midnight.*Grace starts with 8 points, in place of Ada's 3/,
  );
});

test('after a lopsided game, the loser is offered a head start, and takes it to the other side', () => {
  const game = new DrawnGame(gameOf('B 5 5 5/# # # 5/1 . . #/. . . R', 'd1 a4 d2', NAMES)).play('a3');
  expect(game.click('New duel, Grace +10').record).toMatchObject({
    blue: 'Grace',
    headStart: { side: 'blue', points: 10 },
  });
});

test.each(['👍🏽👍🏽Ann', '❤️❤️❤️Ann', '👍🏽'.repeat(32)])(
  'the name %s keeps its score, in line with the other',
  (name) => {
    const { rows } = open('a3 d1', `blue: ${name}\nred: Grace`);
    const scores = rows
      .filter((row) => / [BR] {2}\S/.test(row.split(`${ESC}[`)[0]))
      .map((row) => row.split(`${ESC}[`)[0]);
    expect(scores.map((row) => /(\d+)$/.exec(row)?.[1])).toEqual(['5', '4']);
    expect(new Set(scores.map((row) => stringWidth(row))).size).toBe(1);
  },
);

describe('/ and a square', () => {
  test('moves the cursor there, and Enter plays it', () => {
    const game = open().type('/A3');
    expect(game.text).toContain('a1 → a3');
    expect(game.type(ENTER).moves).toBe('a3');
  });

  test('takes letters that are keys elsewhere, and two digits', () => {
    const game = new DrawnGame(generatedSetup(26, '1').record).type('/q12');
    expect(game.hasQuit).toBe(false);
    expect(game.screens.front.controller.controls.picker.cursor).toBe('q12');
  });

  test('drops a name that is not on the board', () => {
    const game = open('b1').type('/u3\r');
    expect([game.moves, game.text.includes('Go to')]).toEqual(['b1', false]);
  });
});

describe('the form', () => {
  test('sets a head start and a strict game', () => {
    const game = open().press('newGame').select('Head start').type(RIGHT.repeat(2));
    game.select('Points').type(RIGHT).select('Strict').type(RIGHT).type(ENTER);
    expect(game.record).toMatchObject({ headStart: { side: 'red', points: 11 }, strict: true });
  });

  test('remembers the names, the opponent and the size, unless in practice', () => {
    const later = (practice) => {
      const first = open('', '', { practice }).press('newGame');
      first.select('Size').type(RIGHT).select('Opponent').type(RIGHT).select('Blue').type('Ada').type(ENTER);
      return open('', '', { box: first.box }).press('newGame').text;
    };
    expect(later(false)).toMatch(/Size +< 9.*Level 1.*Blue +Ada/s);
    expect(later(true)).toMatch(/Size +< 8.*a friend/s);
  });
});

test('the score screen shows what another window adds, and ranks by wins', async () => {
  jest.useRealTimers();
  const box = new Sandbox({ 'first.txt': FIRST_STEPS });
  const wall = open('', '', { box }).press('scores');
  await box.run('--board first.txt --blue Ada --red Grace', 'd1');
  await eventually(() => findText(wall, 'Grace'));
  wall.click('by wins');
  const rows = ['The Best Ever', 'Grace', 'Ada'].map((name) => findText(wall, name).row);
  expect(rows).toEqual(rows.toSorted((a, b) => a - b));
});

test("the form shows the rules of one's own board, and plays it as shown", () => {
  const box = new Sandbox({
    'data/boards/den.txt': `head-start: red 7\nstrict: yes\nstall-limit: 9\n${FIRST_STEPS}`,
  });
  const game = open('', '', { box }).press('newGame').type(LEFT.repeat(2));
  expect(game.text).toMatch(/for Red.*7.*Strict +< yes/s);
  expect(game.click('yes').type(ENTER).record).toMatchObject({
    headStart: { points: 7 },
    strict: undefined,
    stallLimit: 9,
  });
});

test('with no names, a head start is offered to the loser, since the sides will swap', () => {
  const game = new DrawnGame(gameOf('B 5 5 5/# # # 5/1 . . #/. . . R', 'd1 a4 d2')).play('a3');
  expect(game.wait().press('skip').text).toContain('New duel, the loser +10');
});
