import { beforeEach, describe, expect, jest, test } from '@jest/globals';
import { builtInBoard } from '../../src/core/boards/built-in.js';
import { pointsLeft, squaresHolding } from '../../src/core/engine/board.js';
import { writeCode } from '../../src/core/notation/code.js';
import { ScoreLog } from '../../src/storage/score-log.js';
import { bytesOf, DrawnGame, ENTER, expectToFit, LEFT, RIGHT } from '../support/app.js';
import { FIRST_STEPS, gameOf } from '../support/games.js';
import { findText } from '../support/large-text.js';
import { Sandbox } from '../support/program.js';

beforeEach(() => void jest.useFakeTimers());

describe('the high-score wall', () => {
  function wallOf(count, names, options) {
    const box = new Sandbox();
    const log = new ScoreLog(box.home);
    for (let place = 1; place <= count; place++)
      log.add({ type: 'add', at: 0, name: `P${place}`, points: 900 - place });
    return new DrawnGame(gameOf(FIRST_STEPS, '', names), { box, ...options }).press('scores');
  }

  test.each([
    [36, 12, 0],
    [80, 24, 1],
    [120, 40, 2],
    [200, 50, 3],
  ])('at %ix%i the three leaders have letters of scale %i, under the legend', (columns, rows, scale) => {
    const wall = wallOf(9, '', { columns, rows });
    const found = ['The Best Ever', '899', '898', '897', '896'].map((text) => findText(wall, text));
    expect(found.map((each) => each.scale)).toEqual([0, scale, scale, scale, 0]);
    expect(found).toEqual(found.toSorted((a, b) => a.row - b.row));
    expectToFit(wall);
  });

  test.each([
    [36, 12],
    [80, 24],
  ])(
    'at %ix%i the two who play are marked, however far down, and scrolling reaches everyone',
    (columns, rows) => {
      const wall = wallOf(30, 'blue: p29\nred: P20', { columns, rows, font: 'ascii' });
      expect(wall.text).toMatch(/ R +20 +P20 .*\n.* B +29 +P29 /);
      const seen = new Set();
      for (let page = 0; page < 8; page++) {
        for (const name of wall.text.match(/P\d+/g)) seen.add(name);
        expectToFit(wall.type(bytesOf('page-down')));
        expect(wall.text).not.toContain('more');
      }
      expect(seen.size).toBe(30);
    },
  );

  test('with nobody on it, first place is free', () => {
    expect(wallOf(0).text).toMatch(/The Best Ever +1,000,000.*First place is free/s);
  });
});

describe('the board beside a page', () => {
  const open = (options) => new DrawnGame(gameOf(FIRST_STEPS), options);
  const starsOn = ({ text }) => [...text.matchAll(/★ ?(\d)/g)].map(([, value]) => Number(value));
  const starsOf = ({ board }) =>
    board.grid.flat().flatMap(({ kind, value }) => (kind === 'star' ? value : []));

  test('the form shows the fresh board that is then played', () => {
    const form = open().press('newGame');
    const shown = starsOn(form);
    expect(starsOf(form.type(ENTER).record)).toEqual(shown);
    expect(pointsLeft(form.record.board.grid)).toBeGreaterThan(0);
  });

  test('it follows the choice, and the fields keep still', () => {
    const form = open().press('newGame');
    const placeOfFields = () => form.lines.map((line) => line.indexOf('► Board'));
    const before = placeOfFields();
    expect(starsOn(form.type(RIGHT))).toEqual(starsOf(builtInBoard('lesson')));
    expect(placeOfFields()).toEqual(before);
    expect(starsOn(form.type(LEFT + LEFT))).toEqual([]);
    const maze = builtInBoard('maze');
    expect(starsOn(form.paste(writeCode(maze)))).toEqual(starsOf(maze));
  });

  test('a board that is too large for tiles is shown whole, in miniature', () => {
    const { text } = open()
      .press('newGame')
      .type(LEFT + LEFT);
    const stars = squaresHolding(builtInBoard('galaxy').board.grid, 'star');
    // The heading has a star too.
    expect(text.match(/★/g)).toHaveLength(stars.length + 1);
  });

  test('the menu has the game beside it where there is room', () => {
    const menu = open().play('b1').press('menu');
    expect(starsOn(menu)).toEqual([]);
    expect(starsOn(menu.resize(120, 40))).toEqual([4, 5, 1]);
  });
});
