import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { InputError } from '../../../src/core/engine/error.js';
import { writeCode } from '../../../src/core/notation/code.js';
import { readRecord } from '../../../src/core/notation/read.js';
import { writeRecord } from '../../../src/core/notation/write.js';
import { drawPosition } from '../../../src/plain/reports.js';
import { forAllGames } from '../../support/all-games.js';
import { FIRST_STEPS, gameOf, positionOf, wildGame } from '../../support/games.js';

const CLEAN = `title: First steps\n${FIRST_STEPS}moves: a3 d1\n`;
const CSV = 'title: First steps,,,\nB,3,-5,4\n,#,,\n5,,1,\n,,,R\nmoves: a3 d1,,,\n';
const NUMBERED = ',1,2,3,4\n1,B,3,-5,4\n2,,#,,\n3,5,,1,\n4,,,,R';
const TABLE = `|   | a | b | c | d |
|:-:|:-:|:-:|:-:|:-:|
| 1 | B | 3 | -5 | 4 |
| 2 | . | # | . | . |
| 3 | 5 | . | 1 | . |
| 4 | . | . | . | R |`;
const BARS = FIRST_STEPS.trim().replaceAll(' ', ' | ');
const framed = (rows) => rows.replace(/^.+$/gm, '| $& |');
const listing = (moves) => CLEAN.replace('moves: a3 d1', moves);
const around = (grid) => `title: First steps\n${grid}\nmoves: a3 d1\n`;

describe('a file reads the same with', () => {
  test.each(
    Object.entries({
      'Windows line ends': CLEAN.replaceAll('\n', '\r\n'),
      'old Mac line ends': CLEAN.replaceAll('\n', '\r'),
      'a byte-order mark': `\ufeff${CLEAN}`,
      'no last line end': CLEAN.trimEnd(),
      'blank lines, indentation and trailing spaces': CLEAN.replaceAll('\n', '  \n\n   '),
      'tabs for indentation': CLEAN.replaceAll('\n', '\n\t'),
      'no-break spaces': CLEAN.replace('B 3 -5', 'B\u00a03\u00a0-5'),
      comments: `// One: two\n${CLEAN.replace('5 . 1', '  // inside, too\n5 . 1')}`,
      'other letter case': CLEAN.replace('title', 'TITLE').replace('B 3', 'b 3').replace('a3 d1', 'A3 D1'),
      'signs on stars': CLEAN.replace('B 3 -5 4', 'B +3 -5 *4').replace('5 . 1', '★5 . 1'),
      'a true minus': CLEAN.replace('-5', '−5'),
      'a drawn mine': CLEAN.replace('-5', '✖\ufe0f5'),
      'a bare title': CLEAN.replace('title: ', ''),
      'keys below the grid': `${FIRST_STEPS}moves: a3\ntitle: First steps\nformat: 1\nmoves: d1`,
      'moves numbered in pairs': CLEAN.replace('a3 d1', '1. a3 d1'),
      'each move numbered': CLEAN.replace('a3 d1', '1)a3 2)d1'),
      "Red's move numbered as in chess": CLEAN.replace('a3 d1', '1. a3 1... d1'),
      'moves from square to square': CLEAN.replace('a3 d1', 'a1-a3, d4-d1'),
      'arrows in moves': CLEAN.replace('a3 d1', 'A1 -> A3, d4→d1'),
      'moves in words, or run together': CLEAN.replace('a3 d1', '1. a1 to a3 2. d4d1'),
      'the size above the grid': around(`4\n${FIRST_STEPS}`),
      'the width and height above the grid': around(`4 4\n${FIRST_STEPS}`),
      'the size above labels': around(`4 4\n  a b c d\n${FIRST_STEPS}`),
      'moves under their key': listing('moves:\n1. a3 d1'),
      'one move to a line': listing('Moves:\n\n  1) a1-a3\n// good\n  2: d4 to d1'),
      'moves in a list with bullets': listing('moves:\n- a3\n* d1'),
      'moves that wrap': listing('moves: a3\nd1'),
      'moves listed above the grid': `moves:\n1. a3\n2. d1\nFirst steps\n${FIRST_STEPS}`,
      "moves in a spreadsheet's rows": CSV.replace('moves: a3 d1,,,', 'moves:,,,\n"1","a3","d1",\n,,,'),
      'a Markdown table': around(TABLE),
      'a table with empty cells': around(TABLE.replaceAll('.', ' ')),
      'a table with numbered columns': around(TABLE.replace('a | b | c | d', '1 | 2 | 3 | 4')),
      'a table with a sign in the corner': around(TABLE.replace('|   |', '| # |')),
      'bold, code and escapes in a table': around(
        TABLE.replace(/^\| (\d)/gm, '| **$1**')
          .replace('#', '\\#')
          .replace('B', '`B`'),
      ),
      'a table with an empty header': around(`| | | | |\n|---|---|---|---|\n${framed(BARS)}`),
      'a table whose header is the first row': around(framed(BARS).replace('\n', '\n|-|-|-|-|\n')),
      'a table with no outer bars': around(`a | b | c | d\n--|--|--|--\n${BARS}`),
      'a table in a chat': `Look\n\`\`\`markdown\n${around(TABLE)}\`\`\``,
      'a frame': around(`+---------+\n${framed(FIRST_STEPS)}+---------+`),
      'drawn boxes': around(
        `┌─┬─┬─┬─┐\n${framed(BARS).replaceAll('|', '│').replaceAll('\n', '\n├─┼─┼─┼─┤\n')}\n└─┴─┴─┴─┘`,
      ),
      commas: CSV,
      'a chat around a fence': `Try this one: it is hard\n\`\`\`text\n${CLEAN}\`\`\`\ngood luck, 1 2 3!`,
      'a fence on the lines of the board': `Look: \`\`\`${CLEAN.trim()}\`\`\` ok?`,
      'the labels that show prints': around(drawPosition(positionOf(FIRST_STEPS)).join('\n')),
      'letters above and below': around(`A B C D\n${FIRST_STEPS}A B C D`),
      'numbers above': around(`1 2 3 4\n${FIRST_STEPS}`),
      'numbers beside': around('1 B 3 -5 4\n2 . # . .\n3 5 . 1 .\n4 . . . R'),
      'numbers above and beside': around('  1 2 3 4\n1 B 3 -5 4\n2 . # . .\n3 5 . 1 .\n4 . . . R'),
      'numbered headings': around(NUMBERED),
      'numbered headings among padding': around(`,,\n${NUMBERED}\n,,`.replace(/^.+$/gm, ',$&,,')),
      'lettered headings and a word in the corner': around(
        NUMBERED.replace(',1,2,3,4', 'row,A,B,C,D')
          .replace(/[^,\n]+/g, '"$&"')
          .replaceAll(',', ';'),
      ),
      '100,000 empty columns on the left': around(
        'B,3,-5,4\n,#,,\n5,,1,\n,,,R'.replace(/^/gm, ','.repeat(100_000)),
      ),
      semicolons: CSV.replaceAll(',', ';'),
      tabs: CSV.replaceAll(',', '\t'),
      'spaces after commas': CSV.replaceAll(',', ', '),
      'quoted fields': CSV.replace(/[^,\n]+/g, '"$&"'),
      'a key and its value in separate fields': CSV.replace(
        'title: First steps,',
        'title:,First steps',
      ).replace(': a3 d1,,', ':,a3,d1'),
      'empty rows that the grid does not need': CSV.replace('B,', ',,,\nB,').replace('moves', ',,,\nmoves'),
      "Excel's note of the separator": `sep=,\n${CSV}`,
      'an empty first column': CSV.replaceAll(',', '\t').replace(/^(?=.)/gm, '\t'),
      'a separator after each row': CSV.replaceAll('\n', ',\n'),
    }),
  )('%s', (_, text) => {
    expect(readRecord(text)).toEqual(readRecord(CLEAN));
  });
});

test.each([
  ['B,,,1\n,,,\n,,,\n,,,R', 'B . . 1/. . . ./. . . ./. . . R'],
  ['4,4,,\nB,,,\n,,,\n,,,R', '4 4 . ./B . . ./. . . ./. . . R'],
  ['| | | | |\n|-|-|-|-|\n|B| | |1|\n| | | | |\n| | | |R|', '. . . ./B . . 1/. . . ./. . . R'],
  [',,,\nB,,,1\n,,,\n,,,R', '. . . ./B . . 1/. . . ./. . . R'],
  ['B\t\t\t1\n\t\t\tR\n\t\t\t\n\t\t\t\n\t\t\t\n', 'B . . 1/. . . R/. . . ./. . . .'],
])('rows of empty fields complete the grid of %j', (text, grid) => {
  expect(readRecord(text).board).toEqual(readRecord(grid.replaceAll('/', '\n')).board);
});

test.each([
  [FIRST_STEPS.replace('#', 'x'), 'line 2, cell 2: unknown cell "x"'],
  [FIRST_STEPS.replace('3', '6'), 'line 1, cell 2: unknown cell "6"'],
  [FIRST_STEPS.replace('-5', '-7'), 'line 1, cell 3: unknown cell "-7"'],
  [`colour: red\n${FIRST_STEPS}`, 'line 1: unknown key "colour"'],
  [`blue: A\nblue: B\n${FIRST_STEPS}`, 'line 2: "blue" is given a second time'],
  [`blue: Ada\nred: ADA\n${FIRST_STEPS}`, 'line 2: "Ada" cannot be both Blue and Red'],
  [FIRST_STEPS.replace('5 . 1 .', '5 . 1'), 'line 3: the grid is not square'],
  ['B . . 1 .\n. . . . .\n. . . . .\n. . . R .', 'line 1: the grid is not square'],
  ['B . 1\n. . .\n. . R', 'line 1: the size must be from 4 to 26, not 3'],
  [`${'1 '.repeat(27)}\n`.repeat(27), 'the size must be from 4 to 26, not 27'],
  [FIRST_STEPS.replace('R', '.'), 'the red piece is missing'],
  [FIRST_STEPS.replace('#', 'B'), 'line 2, cell 2: a second B piece'],
  ['B . . .\n. . . .\n. . . .\n. . . R', 'the board has no star'],
  ['B . # 1\n. . . #\n. . . .\n. . . R', 'line 1, cell 4: the star on d1 is walled off'],
  [`${FIRST_STEPS}moves: a3 d1 b2`, 'line 5: move 3 (b2) is illegal: b2 is not in the row or column of a3'],
  [`${FIRST_STEPS}moves: d1 d3`, 'line 5: move 2 (d3) comes after the end'],
  [`${FIRST_STEPS}moves: up`, 'line 5: move 1 is "up", which is not a square'],
  [`${FIRST_STEPS}moves: a1-a3, d3-d1`, 'line 5: move 2 (d3-d1) starts from d3, but the red piece is on d4'],
  [`${FIRST_STEPS}moves: a1-a3-c3`, 'line 5: move 1 is "a1-a3-c3", which is not a square'],
  [`${FIRST_STEPS}moves: A3D1C3`, 'move 1 is "A3D1C3", which is not a square; put a space between moves'],
  [
    `${FIRST_STEPS}moves: A3D1`,
    'move 1 (A3D1) starts from a3, but the blue piece is on a1; put a space between',
  ],
  [`${FIRST_STEPS}moves: a1 to a3 → c3`, 'move 1 is "a1 to a3 → c3", which is not a square'],
  [`${FIRST_STEPS}moves: a2 -> a3`, 'move 1 (a2 -> a3) starts from a2'],
  [`${FIRST_STEPS}moves: ${'a1'.repeat(500_000)}`, 'move 1 is "a1a1a1'],
  [`${FIRST_STEPS}moves: 1. a3 d1 2. b2`, 'line 5: move 3 (b2) is illegal'],
  [`5 5\n${FIRST_STEPS}`, 'line 1: the size is given as "5 5", but the grid is 4 by 4'],
  [`4 5\n${FIRST_STEPS}`, 'line 1: the size is given as "4 5", but the grid is 4 by 4'],
  [`title: T\n3\n${TABLE}`, 'line 2: the size is given as "3", but the grid is 4 by 4'],
  [CSV.replace('B,', '5,5,,\nB,'), 'line 2: the size is given as "5 5", but the grid is 4 by 4'],
  [`4 4\n${FIRST_STEPS.replace('5 . 1 .', '5 . 1')}`, 'line 4: the grid is not square'],
  [`4 4\n${FIRST_STEPS.replace('5 . 1 .\n', '')}`, 'line 2: the grid is not square: it has 3 rows'],
  [`${FIRST_STEPS}moves:\n1. a3 d1\n2. b2`, 'line 7: move 3 (b2) is illegal'],
  [`${FIRST_STEPS}moves:\n1. up`, 'line 6: move 1 is "up", which is not a square'],
  [`${FIRST_STEPS}1. a3 d1`, 'moves go after "moves:"'],
  [FIRST_STEPS.replace('\n', '\nmoves:\n'), 'line 2: a key stands inside the grid'],
  [TABLE.replace('#', 'x'), 'line 4, cell 2: unknown cell "x"'],
  ['format: 3\nwhatever: comes\n? ?', 'line 1: format 3 is newer'],
  [`stall-limit: -1\n${FIRST_STEPS}`, 'line 1: the stall limit must be a whole number'],
  [',,,\nB,,,1\n,,,\n,,,R\n,,,', 'line 1: the empty rows above or those below could complete the grid'],
  [CSV.replace('5,,1,', '5;;1;'), 'line 4: cells stand apart by commas and by semicolons'],
  [`${FIRST_STEPS}moves: ${'a2 '.repeat(20_001)}`, 'more than the limit of 20,000 moves'],
  [`${FIRST_STEPS}${' '.repeat(2 ** 20)}`, 'larger than the limit of 1 MiB'],
  ['', 'there is no grid'],
  [`hi\n\`\`\`\n${FIRST_STEPS.replace('#', 'x')}\`\`\``, 'line 4, cell 2: unknown cell "x"'],
  [`\`\`\`\n${FIRST_STEPS}\`\`\`\n`.repeat(2), 'more than one code fence'],
  [',1,2,3,4\n4,B,3,,\n3,,#,,\n2,5,,1,\n1,,,,R', 'line 2: the rows are numbered from the bottom'],
  [`head-start: red 100\n${FIRST_STEPS}`, 'line 1: a head start must be from 1 to 99'],
  [`strict: very\n${FIRST_STEPS}`, 'line 1: strict must be yes or no'],
  [`${FIRST_STEPS}moves: d1\nresigned: red`, 'line 6: the game was over before anyone could resign'],
  ['B..1\n....\n....\n...R', 'with a space between cells'],
  [`title: T\nstall limit: 5\n${FIRST_STEPS}`, 'line 2: "stall limit: 5" is a second title'],
  [`Level 2 3 4\n${FIRST_STEPS}`, 'a title can start with "title:"'],
  [FIRST_STEPS.replace('3 -5 4', '_ _ _'), 'line 1, cell 2: unknown cell "_"'],
  [
    CSV.replace('B,', ',,,\nB,').replaceAll('\n', ',,\n'),
    'line 3: the empty fields around the grid leave its edges in doubt',
  ],
])('refusal %#', (text, message) => {
  expect(() => readRecord(text)).toThrow(message);
});

test.each(['1. a3 d2 2. a4 d1', 'a1-a3, d4-d2, a3-a4, d2-d1'])('the moves %s are all played', (moves) => {
  expect(gameOf(FIRST_STEPS, moves).moves.map(({ to }) => to)).toEqual(['a3', 'd2', 'a4', 'd1']);
});

test.each([4, 5, 10, 26])('a first line that gives the size %i is no row and no title', (size) => {
  const { board } = wildGame(size, size);
  const grid = writeRecord({ ...gameOf(FIRST_STEPS), board }).replace(/^format.*\n/, '');
  for (const line of [size, `${size} ${size}`]) {
    expect(readRecord(`${line}\n${grid}`)).toMatchObject({ board, title: undefined });
  }
});

test.each(['1984', '7', 'B2 or not', 'Red | Blue'])('%j above the grid is its title', (title) => {
  expect(readRecord(`moves:\n${title}\n${FIRST_STEPS}`).title).toBe(title);
  expect(readRecord(`${title}\n${TABLE}`).title).toBe(title);
});

test('a saved game with one name on both sides opens, with the name as Blue', () => {
  const record = gameOf(FIRST_STEPS, 'a3', 'id: one\nblue: Ada\nred: ADA');
  expect([record.blue, record.red]).toEqual(['Ada', undefined]);
});

test('a code is found in a message', () => {
  const game = gameOf(FIRST_STEPS, 'a3 d1');
  expect(readRecord(`Your turn! ${writeCode(game)}\nGood luck`).moves).toEqual(game.moves);
});

test.each(['3, "x', '4 3 2 1'])('%j after a code is not searched for labels', (line) => {
  const game = gameOf(FIRST_STEPS, 'a3 d1');
  expect(readRecord(`${writeCode(game)}\n${line}`).moves).toEqual(game.moves);
});

test('any text is read or refused in one printable line', () => {
  const pieces = fc.constantFrom(
    ...'B R . # 3 -5 | , ; " : // moves a1 é'.split(' '),
    ' ',
    '\n',
    '\t',
    '\x1b',
  );
  const damaged = fc
    .tuple(fc.constantFrom(CLEAN, CSV, TABLE), fc.nat(70), fc.nat(4), fc.array(pieces, { maxLength: 4 }))
    .map(([text, at, cut, added]) => text.slice(0, at) + added.join('') + text.slice(at + cut));
  const check = (text) => {
    try {
      readRecord(text);
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
      expect(error.message).not.toMatch(/\p{Cc}/u);
    }
  };
  fc.assert(fc.property(damaged, check), { seed: 1, numRuns: 2000 });
});

test('a written game reads back the same', () => {
  const keys = {
    title: '"Hi", he said; ok: #1',
    seed: '007',
    id: 'x',
    blue: '__proto__',
    red: 'نیک‌نام, 👩‍🚀',
    counts: false,
  };
  forAllGames((game) => {
    const half = game.moves.length >> 1;
    const computer = { level: 7, side: 'blue' };
    const record = {
      ...game,
      ...keys,
      computer,
      moves: game.moves.slice(0, half),
      undone: game.moves.slice(half),
    };
    expect(readRecord(writeRecord(record))).toEqual(record);
  });
});

test('the program writes the format and aligned columns', () => {
  expect(writeRecord(readRecord(CSV))).toBe(
    'format: 2\ntitle: First steps\nB   3   -5  4\n.   #   .   .\n5   .   1   .\n.   .   .   R\nmoves: a3 d1\n',
  );
});

test.each([NUMBERED.replace(',1', '5,1'), '1,2,3,4,5\n2,B,,,\n3,,,,\n4,,,,\n5,,,,R'])(
  'stars that count up from a real corner are no labels: %j',
  (text) => {
    expect(readRecord(text).board.grid).toHaveLength(5);
  },
);

test.each([4, 5, 10, 26])('the grid that is printed for size %i reads back', (size) => {
  const { board } = wildGame(size, size);
  expect(readRecord(drawPosition({ grid: board.grid, pieces: board.starts }).join('\n'))).toMatchObject({
    board,
    title: undefined,
  });
});

test.each(['x'.repeat(1_048_000), '\x01'.repeat(500_000), `a${'😀'.repeat(200_000)}`, '``` a ``` b ```'])(
  'a game reopens whatever its title, seed or id (%#)',
  (note) => {
    const saved = writeRecord({ ...gameOf(FIRST_STEPS, 'a3'), title: note, seed: note, id: note });
    expect(saved.length).toBeLessThan(4000);
    expect(writeRecord(readRecord(Buffer.from(saved).toString()))).toBe(saved);
  },
);

describe('format 2', () => {
  const KEYS = { headStart: { side: 'red', points: 7 }, strict: true, helped: true, resigned: 'blue' };

  test.each(Object.entries(KEYS))('is written for %s, which reads back', (key, value) => {
    const text = writeRecord({ ...gameOf(FIRST_STEPS), [key]: value });
    expect([text.split('\n')[0], readRecord(text)[key]]).toEqual(['format: 2', value]);
  });

  test.each([
    `format: 2\nhead-start: red 7\nstrict: yes\nhelped: yes\n${FIRST_STEPS}resigned: blue`,
    `Head-Start: RED:7\nSTRICT: Yes\nhelped: YES\n${FIRST_STEPS}Resigned: Blue`,
    `format:,2,,\nhead-start:,red,7,\nstrict:,yes,,\n"helped: yes",,,\n${CSV}resigned:,blue,,`,
  ])('is read from %j', (text) => {
    expect(readRecord(text)).toMatchObject(KEYS);
  });
});
