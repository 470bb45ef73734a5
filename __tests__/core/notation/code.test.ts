import fs from 'node:fs';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { InputError } from '../../../src/core/engine/error.js';
import { readCode, writeCode } from '../../../src/core/notation/code.js';
import { codeText, looksLikeCode } from '../../../src/core/notation/code-text.js';
import { readRecord } from '../../../src/core/notation/read.js';
import { writeRecord } from '../../../src/core/notation/write.js';
import { FIRST_STEPS, forAllGames, gameOf, wildGame } from '../../support/games.js';

const GAME = gameOf(FIRST_STEPS, 'a3 d1');
const CODE = writeCode(GAME);
const PINNED = ['pinned-codes', 'pinned-codes-sd2'].flatMap((name) =>
  JSON.parse(fs.readFileSync(`__tests__/fixtures/${name}.json`, 'utf8')),
);

test.each(PINNED)('pinned code %# opens as it always did', ({ code, file }) => {
  expect(writeRecord(readCode(code))).toBe(writeRecord(readRecord(file.join('\n'))));
});

test('any game comes back from its code, without names', () => {
  forAllGames((game) => {
    const code = writeCode({ ...game, title: 'Secret', blue: 'Ada', id: 'x' });
    expect(code).toMatch(/^sd1-[a-z\d]+$/);
    expect(writeRecord(readCode(code))).toBe(writeRecord(game));
  }, 60);
});

test('the fullest 8x8 board, with every rule at its largest, takes at most 72 characters', () => {
  const grid = `1${' -20'.repeat(7)}/${`${'-20 '.repeat(8)}/`.repeat(6)}${'-20 '.repeat(6)}B R`;
  const keys = `stall-limit: ${Number.MAX_SAFE_INTEGER}\nhead-start: red 99\nstrict: yes\nresigned: red`;
  const game = gameOf(grid, '', keys);
  expect(writeCode(game).length).toBeLessThanOrEqual(72);
  expect(writeRecord(readCode(writeCode(game)))).toBe(writeRecord(game));
});

test.each([
  ` ${CODE}\r\n`,
  CODE.toUpperCase(),
  CODE.replace(/.{7}/g, '$&\n> '),
  `\`${CODE}\`.`,
  CODE.replace('-', '\u2011\u200b'),
  CODE.replaceAll('1', 'l').replaceAll('0', 'O'),
])('%j is the same code', (text) => {
  expect(looksLikeCode(text)).toBe(true);
  expect(readCode(text)).toEqual(readCode(CODE));
});

test('every cut, slip and swap is refused as such', () => {
  const code = writeCode(wildGame(1, 5));
  const slips = [...code].flatMap((_, at) => {
    const [head, tail] = [code.slice(0, at), code.slice(at + 1)];
    const swapped = head + (tail[0] ?? '') + code[at] + tail.slice(1);
    return [head, tail, head + tail, swapped, ...[...'02az-_'].map((other) => head + other + tail)];
  });
  for (const slip of slips.filter((each) => each !== code)) {
    expect(() => readCode(slip)).toThrow('cut or mistyped');
    if (slip.length >= code.length - 8) expect([slip, looksLikeCode(slip)]).toEqual([slip, true]);
  }
});

test.each(['lesson', 'sd1-notes.txt', 'sd1-a/b', 'my-board-2', 'saturdayboard2', 'sdcard'])(
  '%s is no code',
  (name) => {
    expect(looksLikeCode(name)).toBe(false);
  },
);

test('a number with a true check is a game that can be saved, or is refused', () => {
  let games = 0;
  const check = (number) => {
    try {
      const text = writeRecord(readCode(codeText({ version: 1, number })));
      expect(writeRecord(readRecord(text))).toBe(text);
      games++;
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
    }
  };
  const smallBoards = fc.bigInt(2n ** 50n, 2n ** 76n).map((number) => number * 23n);
  fc.assert(fc.property(fc.oneof(smallBoards, fc.bigInt(0n, 2n ** 400n)), check), { seed: 1, numRuns: 600 });
  expect(games).toBeGreaterThan(50);
});

test('a file may hold a code', () => {
  expect(readRecord(`Your turn\n\`\`\`\n${CODE}\n\`\`\`\n`).moves).toEqual(GAME.moves);
  expect(readRecord(`${CODE}\n${FIRST_STEPS}`).title).toBe(CODE);
});
