import fs from 'node:fs';
import { expect, test } from '@jest/globals';
import * as library from '../src/index.js';
import { FIRST_STEPS } from './support/games.js';
import { ROOT, Sandbox } from './support/program.js';

test('the exports are these, and a release may only add to them', () => {
  expect(Object.keys(library).sort().join(' ')).toBe(
    'InputError LEVELS addPlayer applyMondayBonus computerMove createScoreBoard createSolver generateBoard legalMoves play positionAfter ' +
      'readGame removePlayer startPosition updateScore writeGame',
  );
});

test('a game that was read can take other moves and be written', () => {
  const game = library.readGame(`title: Kept\n${FIRST_STEPS}undone: a4`);
  const moves = [library.play(library.positionAfter(game), 'b1')];
  expect(library.readGame(library.writeGame({ ...game, moves }))).toMatchObject({ title: 'Kept', moves });
  expect(() => library.positionAfter(game, 1)).toThrow('the game has no move 1');
});

const start = library.positionAfter(library.readGame(FIRST_STEPS));

test.each([
  [() => library.computerMove({}), 'position must'],
  [() => library.computerMove(start, 'easy'), 'options must'],
  [() => library.computerMove(start, { level: 'expert' }), 'the level'],
  [() => library.computerMove(start, { milliseconds: -1 }), 'milliseconds'],
  [() => library.createSolver({ megabytes: 1000 }), 'megabytes'],
  [() => library.createSolver().solve(null), 'position must'],
  [() => library.createSolver().solveMoves(start, { nodes: '9' }), 'nodes'],
  [() => library.createSolver().solve(start, { cancelled: true }), 'cancelled'],
])('a wrong argument is named: %#', (call, name) => {
  expect(call).toThrow(library.InputError);
  expect(call).toThrow(name);
});

/** What the manual says in words. */
const PROSE_AS_CODE = `
import { computerMove, type Game, LEVELS, type Level, positionAfter, readGame, writeGame } from 'star-duel';

const game = readGame('B 3 . .\\n. . 5 .\\n. . . .\\n. . . R\\nresigned: red');
console.log(game.board.grid[1]?.[2]); // { kind: 'star', value: 5 }
delete game.resigned;
const named: Game = { ...game, title: 'Bots', blue: 'One', red: 'Two' };
const { blue, resigned } = readGame(writeGame(named));
console.log(blue, resigned); // One undefined
const moveAt = (level: Level) => computerMove(positionAfter(game), { level, nodes: 1000 });
console.log(LEVELS.map(moveAt).length); // 8
`;

test("the manual's examples compile as strict TypeScript, and print what they say, on the built package", async () => {
  const manual = fs.readFileSync(`${ROOT}/docs/library.md`, 'utf8');
  const examples = Array.from(manual.matchAll(/```ts\n(.*?)```/gs), ([, code]) => code);
  expect(examples).toHaveLength(2);
  examples.push(PROSE_AS_CODE);
  const box = new Sandbox(Object.fromEntries(examples.map((code, index) => [`${index}.mts`, code])));
  for (const name of ['package.json', 'dist/index.js']) {
    box.write(`node_modules/star-duel/${name}`, fs.readFileSync(`${ROOT}/${name}`));
  }
  const compile = (...args) =>
    box.execute(process.execPath, [`${ROOT}/node_modules/typescript/bin/tsc`, ...args]);
  const types = [
    '-p',
    `${ROOT}/tsconfig.types.json`,
    '--noCheck',
    '--outDir',
    'node_modules/star-duel/dist/types',
  ];
  expect(await compile(...types)).toMatchObject({ out: '', status: 0 });
  const options = ['--strict', '--noUncheckedIndexedAccess', '--skipDefaultLibCheck', '--module', 'nodenext'];
  expect(await compile(...options, '0.mts', '1.mts', '2.mts')).toMatchObject({ out: '', status: 0 });

  for (const [index, code] of examples.entries()) {
    const promised = Array.from(code.matchAll(/; \/\/ (.*)/g), ([, line]) => `${line}\n`);
    expect(promised.length).toBeGreaterThan(1);
    expect(await box.execute(process.execPath, [`${index}.mjs`])).toMatchObject({
      err: '',
      out: promised.join(''),
    });
  }
});

const exported = { ...library };
const game = library.readGame(FIRST_STEPS);
const scores = library.createScoreBoard();

test.each([
  [
    'writeGame',
    [{ ...game, moves: ['a3'] }],
    'game.moves[0] must be a legal move from play, not the string "a3"',
  ],
  ['writeGame', [{ ...game, moves: [library.play(start, 'b2')] }], 'game.moves[0] must be'],
  ['writeGame', [{ ...game, moves: Array(2).fill(library.play(start, 'a3')) }], 'move 2 (a3) is illegal'],
  ['writeGame', [game.board], 'game.board must be'],
  ['readGame', [Buffer.from(FIRST_STEPS)], 'text must be a string, not bytes'],
  ['generateBoard', [8, 123], 'seed must be a string, not the number 123'],
  ['generateBoard', ['8', 'a'], 'size must be a number, not the string "8"'],
  ['startPosition', [game], 'board must be'],
  ['startPosition', [game.board, '5'], 'stallLimit must be a number'],
  ['positionAfter', [undefined], 'game must be'],
  ['positionAfter', [game, null], 'count must be a number'],
  ['legalMoves', [game.board], 'position must be'],
  ['play', [library.play(start, 'a3'), 'd1'], 'position must be'],
  ['play', [start, ['a3']], 'square must be a string'],
  ['addPlayer', [scores, 'Ada'], 'score must be a number, not undefined'],
  ['addPlayer', [{}, 'Ada', 1], 'board must be a Map'],
  ['removePlayer', [scores, 1], 'name must be a string'],
  ['updateScore', [scores, 'The Best Ever', '5'], 'points must be a number, not the string "5"'],
  ['applyMondayBonus', [new Map([['Ada', '5']])], 'each score in board must be a number'],
])('a wrong argument to %s is named (%#)', (name, args, message) => {
  expect(() => exported[name](...args)).toThrow(library.InputError);
  expect(() => exported[name](...args)).toThrow(message);
});

test('what has been through JSON, or leaves out the stall limit, still works', () => {
  const copy = (value) => JSON.parse(JSON.stringify(value));
  const move = library.play(copy(start), 'a3');
  expect(library.writeGame(copy({ board: game.board, moves: [move] }))).toMatch(/R\nmoves: a3\n$/);
  expect(library.positionAfter({ board: game.board, moves: [] })).toEqual(start);
  expect(library.play(library.play(start, 'd1').position, undefined).reason).toBe('finished');
});
