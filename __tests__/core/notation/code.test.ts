import fs from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { InputError } from '../../../src/core/engine/error.js';
import { boardCode, codeToSend, readCode, readCodes, writeCode } from '../../../src/core/notation/code.js';
import { CodeCollector } from '../../../src/core/notation/code-lines.js';
import { codeText, looksLikeCode } from '../../../src/core/notation/code-text.js';
import { readRecord } from '../../../src/core/notation/read.js';
import { writeRecord } from '../../../src/core/notation/write.js';
import { forAllGames } from '../../support/all-games.js';
import { FIRST_STEPS, gameOf, wildGame } from '../../support/games.js';

const GAME = gameOf(FIRST_STEPS, 'a3 d1');
const CODE = writeCode(GAME);
const PINNED = ['pinned-codes', 'pinned-codes-sd2', 'pinned-codes-sd3', 'pinned-codes-sd4'].flatMap((name) =>
  JSON.parse(fs.readFileSync(`__tests__/fixtures/${name}.json`, 'utf8')),
);

test.each(PINNED)(
  'pinned code %# opens as it always did',
  ({ code, file, sender, takeBacks, identities }) => {
    const read = readCode(code);
    expect({ sender: read.sender, takeBacks: read.takeBacks, identities: read.identities }).toEqual({
      sender,
      takeBacks,
      identities,
    });
    expect(writeRecord(read)).toBe(writeRecord(readRecord(file.join('\n'))));
  },
);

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

test('every cut, slip and swap is refused as such, but for a cut that takes just the start', () => {
  const code = writeCode(wildGame(1, 5));
  const slips = [...code].flatMap((_, at) => {
    const [head, tail] = [code.slice(0, at), code.slice(at + 1)];
    const swapped = head + (tail[0] ?? '') + code[at] + tail.slice(1);
    return [head, tail, head + tail, swapped, ...[...'02az-_'].map((other) => head + other + tail)];
  });
  const withoutStart = code.slice('sd1-'.length);
  expect(readCode(withoutStart)).toEqual(readCode(code));
  for (const slip of slips.filter((each) => each !== code && each !== withoutStart)) {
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

test.each([
  { what: 'a board', code: boardCode(GAME), version: 'sd1' },
  { what: 'a board with a title', code: boardCode({ ...GAME, title: 'Den' }), version: 'sd3' },
  { what: 'a game', code: codeToSend(GAME), version: 'sd4' },
])('$what has a code of version $version', ({ code, version }) => {
  expect(code.slice(0, 3)).toBe(version);
});

test('a code with one name on both sides is refused', () => {
  expect(() => readCode(codeToSend({ ...GAME, blue: 'Ada', red: 'ADA' }))).toThrow('cannot be both');
});

test('of several codes in a message, all are read, the furthest first, even if it is wrapped', () => {
  const [short, long] = ['a3', 'b1 d1 a1 d3'].map((moves) => writeCode(gameOf(FIRST_STEPS, moves)));
  const wrapped = long.replace(/.{9}/g, '$& \r\n');
  for (const text of [`${wrapped}\n> ${short}`, `> ${short}\n${wrapped}`])
    expect(readCodes(text).map(writeCode)).toEqual([long, short]);
});

describe('line by line,', () => {
  const code = codeToSend({ ...GAME, id: '2026-12-26-f58d5d1c8d51', blue: 'Ada', red: 'Grace' });
  function collect(text) {
    const collector = new CodeCollector();
    return text.split('\n').map((line) => collector.add(line));
  }

  test.each(['\n', ' \r\n> ', '\n\n'])(
    'a code broken by %j at any width is complete with its last line',
    (lineEnd) => {
      for (let width = 16; width <= code.length; width++) {
        const lines = code.match(new RegExp(`.{1,${width}}`, 'g'));
        const results = collect(`Your turn: ${lines.join(lineEnd)}`);
        expect(results.pop()).toEqual({ kind: 'complete', code });
        expect(results.filter(({ kind }) => kind !== 'partial')).toEqual([]);
      }
    },
  );

  test('a code may be broken after its hyphen, and have words after it', () => {
    expect(collect(`${code.replace('-', '-\n')} good luck\nd1`)).toEqual([
      { kind: 'partial' },
      { kind: 'complete', code },
      { kind: 'other' },
    ]);
  });

  test.each(['d1', 'rematch', 'progress', 'name red Grace', '\n'])('a cut code is given up at %j', (next) => {
    const cutCode = code.slice(0, 40);
    expect(collect(`Here: ${cutCode.slice(0, 20)}\n${cutCode.slice(20)}\n${next}`).at(-1)).toEqual({
      kind: 'other',
      cutCode,
    });
  });

  test('a cut code is given up at the end, and does not spoil a second try', () => {
    const collector = new CodeCollector();
    collector.add(code.slice(0, 30));
    expect(collector.giveUp()).toBe(code.slice(0, 30));
    expect(collector.giveUp()).toBeUndefined();
    expect(collect(`${code.slice(0, 30)}\n${code.slice(0, 30)}\n${code.slice(30)}`).at(-1)).toEqual({
      kind: 'complete',
      code,
    });
  });
});
