import fs from 'node:fs';
import { expect, test } from '@jest/globals';
import * as library from '../src/index.js';
import { FIRST_STEPS } from './support/games.js';
import { ROOT, Sandbox } from './support/program.js';

test('the exports are these, and a release may only add to them', () => {
  expect(Object.keys(library).sort().join(' ')).toBe(
    'InputError addPlayer applyMondayBonus createScoreBoard generateBoard legalMoves play positionAfter ' +
      'readGame removePlayer startPosition updateScore writeGame',
  );
});

test('a game that was read can take other moves and be written', () => {
  const game = library.readGame(`title: Kept\n${FIRST_STEPS}undone: a4`);
  const moves = [library.play(library.positionAfter(game), 'b1')];
  expect(library.readGame(library.writeGame({ ...game, moves }))).toMatchObject({ title: 'Kept', moves });
  expect(() => library.positionAfter(game, 1)).toThrow('the game has no move 1');
});

test("the manual's example prints what it says, on the built package", async () => {
  const [, example] = /```js\n(.*?)```/s.exec(fs.readFileSync(`${ROOT}/docs/library.md`, 'utf8'));
  const box = new Sandbox({ 'example.mjs': example, 'node_modules/.keep': '' });
  fs.symlinkSync(ROOT, box.path('node_modules/star-duel'));
  const promised = Array.from(example.matchAll(/; \/\/ (.*)/g), ([, line]) => `${line}\n`);
  expect(promised.length).toBeGreaterThan(2);
  expect(await box.execute(process.execPath, ['example.mjs'])).toMatchObject({
    err: '',
    out: promised.join(''),
  });
});
