import fs from 'node:fs';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { writeCells } from '../../../src/core/notation/cells.js';
import { readDesign, writeDesign } from '../../../src/core/notation/design.js';
import { readRecord } from '../../../src/core/notation/read.js';
import { drawGrid, drawingNumbered, FRAMES, isFairRefusal, LABELS } from '../../support/drawings.js';

const GRID = 'B 3 . 4\n. # . 2\n. . . .\n. . . R\n';
const BOTH_SIDES = '  a b c d\n1 B 3 . 4 1\n2 . # . 2 2\n3 . . . . 3\n4 . . . R 4\n  a b c d\n';
const FROM_ZERO = '   0 1 2 3\n0  B 3 . 4\n1  . # . 2\n2  . . . .\n3  . . . R\n';
const TALL = `        1     2     3     4
     -------------------------
     |     |     |     |     |
  1  |  B  |  3  |  .  |  4  |
     |     |     |     |     |
  2  |  .  |  #  |  .  |  2  |
     |     |     |     |     |
  3  |  .  |  .  |  .  |  .  |
     |     |     |     |     |
  4  |  .  |  .  |  .  |  R  |
     |_____|_____|_____|_____|
`;
const cellsIn = (text) =>
  text
    .trim()
    .split('\n')
    .map((row) => row.split(/[ ,]/));
const labelled = (...labels) => GRID.replace(/^(?=.)/gm, () => `${labels.shift()} `);

/** The cells that are read from a text, or the refusal. */
function read(text) {
  try {
    const { grid, starts } = readRecord(text).board;
    return writeCells(grid, starts);
  } catch (error) {
    return error.message;
  }
}

test.each([
  BOTH_SIDES,
  FROM_ZERO,
  TALL,
  ',a,b,c,d,\n1,B,3,,4,1\n2,,#,,2,2\n3,,,,,3\n4,,,,R,4\n,,,,,\n,,,,,\n',
  labelled('1.', '2.', '3.', '4.'),
  labelled('1:', '2:', '3:', '4:'),
  labelled('01', '02', '03', '04'),
  labelled('A)', 'B)', 'C)', 'D)'),
])('labels and frames are no part of the board in\n%s', (text) => {
  expect(readRecord(text)).toEqual(readRecord(GRID));
});

test.each([
  [`${labelled(4, 3, 2, 1)}\n  a b c d`, 'line 1: the rows are numbered from the bottom'],
  [`${FROM_ZERO}moves: a2`, 'line 2: the rows are numbered from 0, so the moves could be misread'],
  [`${FROM_ZERO}undone: a2`, 'line 2: the rows are numbered from 0, so the moves could be misread'],
  [`${labelled(...'abcd')}moves: a2`, 'line 1: the rows are lettered, so the moves could be misread'],
  [labelled(2, 3, 4, 5), 'line 1: the rows are numbered from 2;'],
  [labelled(1, 2, 2, 4), 'line 3: the rows are not numbered one after another'],
  [BOTH_SIDES.replace(/^3.*\n/m, ''), 'line 4: the rows are not numbered one after another'],
  [BOTH_SIDES.replace(/^4.*\n/m, ''), 'it has 3 rows, and this one has 4 cells'],
  [`${GRID}d c b a`, 'line 5: the columns are labelled from the right'],
  ['  1 2 3\n1 B . 1\n2 . . .\n3 . . R', 'the size must be from 4 to 26, not 3'],
  ['1 B . .\n2 . . .\n3 . . .\n7 . . R', 'line 4, cell 1: unknown cell "7"'],
  [`0 1 2 3 4 5\n${GRID}`, 'line 1: there are 6 labels for 4 columns'],
  [`0 1 2 3\n${GRID.replace('\n', `${' .'.repeat(200)}\n`)}`, 'line 2: the row has more than 26 cells'],
  [`0 1 2 3\n${GRID.repeat(30)}`, 'the grid has more than 26 rows'],
  [',,B,,\n,,,,1\n,R,,,\n,,,,,\n'.replace(/^(?=.)/gm, ','), 'leave its edges in doubt'],
])('refusal %#', (text, message) => {
  expect(read(text)).toContain(message);
});

test.each([
  'a;;;;;1\nb;;B;;;2\nc;;;5;;3\nd;;;R;;4',
  ';a;b;c;d;\n;;;;;a\n;;B;;;b\n;;;5;;c\n;;;R;;d',
  '0;;;;;\n1;;B;;;\n2;;;5;;\n3;;;R;;',
  '1;2;3;4;\n;;;;\n;B;;;\n;;5;;\n;;R;;\n0;1;2;3;',
  '|1|2|3|4| |\n|-|-|-|-|-|\n| | | | |1|\n| |B| | |2|\n| | |5| |3|\n| | |R| |4|\n|a|b|c|d| |',
])('the labels say which empty rows and columns are on the board in %j', (text) => {
  expect(read(text)).toEqual(read('. . . .\n. B . .\n. . 5 .\n. . R .'));
});

test('where either edge could hold the labels, the refusal says how to settle it', () => {
  const text = 'a,b,c,d\n1,B,.,.,1\n2,.,.,.,2\n3,.,.,.,3\n4,.,R,.,4\n0,1,2,3'.replaceAll(',', ' ');
  expect(read(text)).toMatch(/could be labels or stars; remove the labels or, .* write them as \*1/);
  expect(read(text.replace(/^[1-4]/gm, '*$&'))[0]).toEqual(['1', 'B', '.', '.']);
  expect(read(text.replace(/[1-4]\n/g, '*$&'))[0]).toEqual(['B', '.', '.', '1']);
});

test.each(['1 B . 1\n2 . . 2\n3 . . 3\n4 . R 4', '1 2 3 4\nB . . .\n. . . R\n4 3 2 1'])(
  'numbers without which there is no square are stars: %j',
  (text) => {
    expect(read(text)).toEqual(cellsIn(text));
  },
);

const IN_DOUBT = /^line \d: the numbers at the edges of the grid could be labels or stars; remove the labels/;
const CORNER_DOT = `. 1 2 3 4\n${labelled(1, 2, 3, 4)}`;
const ALL_ROUND = '.,1,2,3,4,.\n1,B,.,.,.,1\n2,.,.,.,.,2\n3,.,.,.,.,3\n4,.,.,.,R,4\n.,1,2,3,4,.\n';
const asMarkdown = (text) =>
  text.replace(/^.+$/gm, (row) => `| ${row.replaceAll(' ', ' | ')} |`).replace('\n', '\n|-|-|-|-|-|\n');

test.each([CORNER_DOT, CORNER_DOT.replace('.', '#'), ALL_ROUND])(
  'a square with numbers along its edges has two readings, unless it has a format line:\n%s',
  (text) => {
    expect(read(text)).toMatch(IN_DOUBT);
    for (const format of [1, 2]) expect(read(`format: ${format}\n${text}`)).toEqual(cellsIn(text));
  },
);

test.each([
  '| | 1 | 2 | 3 | 4 |\n|-|-|-|-|-|\n| 1 | B | | | 1 |\n| 2 | | | | 2 |\n| 3 | | | | 3 |\n| 4 | | R | | 4 |',
  '1 | B | | | 1 |\n2 | | | | 2 |\n3 | | | | 3 |\n4 | | R | | 4 |',
  ',a,b,c,d\n1,B,,,1\n2,,,,2\n3,,,,3\n4,,R,,4',
])('a corner or a frame tells labels on the left from stars on the right: %j', (text) => {
  expect(read(text)).toEqual(cellsIn('B . . 1\n. . . 2\n. . . 3\n. R . 4'));
});

test.each([
  ',1,2,3,4\n1,B,.,.,.\n2,.,#,.,.\n3,.,.,*5,.\n4,.,.,.,R',
  '1,B,.,.,.\n2,.,#,.,.\n3,.,.,*5,.\n4,.,.,.,R\n,1,2,3,4',
  '1,2,3,4,\nB,.,.,.,1\n.,#,.,.,2\n.,.,*5,.,3\n.,.,.,R,4',
  ',1,2,3,4,5\n1,B,.,.,.,.\n2,.,#,.,.,.\n3,.,.,*5,.,.\n4,.,.,.,.,.\n5,.,.,.,.,R',
])('a sheet with one label erased is refused, and opens once its numbers are stars:\n%s', (sheet) => {
  const labels = [...sheet.matchAll(/(?<!\*)\d/g)];
  for (const { index } of labels) {
    const text = sheet.slice(0, index) + sheet.slice(index + 1);
    expect(read(text)).toMatch(/^line \d: .* labels with one missing; .* write them as \*1/);
    expect(read(text.replace(/(?<!\*)\d/g, '*$&'))).toHaveLength(labels.length / 2 + 1);
  }
});

test('a Markdown table with one label erased is refused, but a square under a format line is not', () => {
  const text = CORNER_DOT.replace('\n2', '\n.');
  expect(read(asMarkdown(text.replace('.', '#')).replace('\n| . |', '\n| |'))).toMatch(
    /labels with one missing/,
  );
  expect(read(`format: 2\n${text}`)).toEqual(cellsIn(text));
});

test('numbers above a frame are its labels, whatever its last row holds', () => {
  const text = '  1 2 3 4\n| B . . . |\n| . . . R |\n| . . . . |\n| 1 2 3 4 |';
  expect(read(text)).toEqual(cellsIn('B . . .\n. . . R\n. . . .\n1 2 3 4'));
});

test('a table headed # has two readings, with a format line too', () => {
  for (const keys of ['', 'format: 2\n'])
    expect(read(keys + asMarkdown(CORNER_DOT.replace('.', '#')))).toMatch(IN_DOUBT);
});

test.each([
  ',1,2,3,4\n1,B,3,,4\n2,,#,,2\n3,,,,\n4,,,,R',
  '1,B,3,,4\n2,,#,,2\n3,,,,\n4,,,,R\n,1,2,3,4',
  '1,2,3,4,\nB,3,,4,1\n,#,,2,2\n,,,,3\n,,,R,4',
  `a b c d\n${GRID}`,
])('labels are no stars and no title, with or without a format line: %j', (text) => {
  for (const keys of ['', 'format: 2\n']) expect(readRecord(keys + text)).toEqual(readRecord(GRID));
});

test.each([GRID, labelled(1, 2, 3, 4), `format: 2\n${GRID}`])(
  'letters that run backwards are no title above\n%s',
  (grid) => {
    expect(read(`  d c b a\n${grid}moves: c1`)).toMatch(/^line 1: the columns are labelled from the right/);
  },
);

test.each(['Level 1', 'Level 7', 'Plan B', 'Room 2 B', 'No. 3', '# Maze', '関 2'])(
  '%s is a title',
  (title) => {
    const sheet = GRID.replaceAll(' ', ',');
    for (const text of [
      `${title}\n${GRID}`,
      `${title}\n${BOTH_SIDES}`,
      `${title},,,\n${sheet}`,
      `"${title}"\n${sheet}`,
    ])
      expect(readRecord(text)).toEqual({ ...readRecord(GRID), title });
  },
);

test.each([
  ['B3 . 4\n. # . 2\n. . . .\n. . . R', 'line 1, cell 1: unknown cell "B3"'],
  ['B,,wall,\n,3,,\n,,,\n,,,R\n,,,', 'line 1, cell 3: unknown cell "wall"'],
])('a first row with a slip is no title: %j', (text, message) => {
  expect(read(text)).toContain(message);
});

test.each([GRID, `My board\n${GRID}`, GRID.replaceAll(' ', ',')])(
  'stars that could be labels are saved so that they read back, into\n%s',
  (text) => {
    const design = { ...readDesign(text), board: readDesign(`format: 2\n${CORNER_DOT}`).board };
    expect(readDesign(writeDesign(design, text))).toEqual(design);
  },
);

// The rows that release 0.4.0 read from each drawing that it did not open as drawn.
const MISREAD = JSON.parse(fs.readFileSync('__tests__/fixtures/pinned-drawings.json', 'utf8'));

test('a drawing opens as the board that was drawn, or is refused for a true cause', () => {
  const texts = new Set();
  // The numbers after the first 3,000 are rare kinds, such as an indented sheet whose stars count like labels.
  for (const number of [...Array(3000).keys(), 69025, 89550, 99211, 102281, 166124, 196135, 218054, 435279]) {
    const drawing = drawingNumbered(number);
    const { text, cells } = drawing;
    const result = read(text);
    texts.add(text);
    if (typeof result !== 'string' || !isFairRefusal(drawing, result))
      expect({ text, result }).toEqual({ text, result: cells });
  }
  expect(Object.keys(MISREAD).filter((text) => !texts.has(text))).toEqual([]);
});

const kinds = fc.option(fc.constantFrom(...Object.keys(LABELS)), { nil: undefined, freq: 3 });
const drawings = fc
  .record({
    size: fc.constantFrom(4, 5, 6, 8, 11, 26),
    blueRow: fc.nat(2),
    sides: fc.record({ top: kinds, bottom: kinds, left: kinds, right: kinds }),
    frame: fc.constantFrom(...Object.keys(FRAMES)),
  })
  .filter((drawing) => !couldBeStars(drawing))
  .map(({ size, blueRow, sides, frame }) => {
    const cells = Array.from({ length: size }, () => Array(size).fill('.'));
    cells[blueRow].splice(0, 3, 'B', '3', '-5');
    cells[size - 1].splice(-2, 2, '#', 'R');
    return { cells, sides, frame };
  });

/** Numbers up to 5 that make a larger square with the grid may be stars. The test above covers those drawings. */
function couldBeStars({ size, sides, frame }) {
  const { left, right } = sides;
  const [top, bottom] = [sides.top, sides.bottom].map((kind) => (kind?.endsWith('a') ? undefined : kind));
  const areStars = [top, bottom, left, right].every((kind) => !kind || kind.endsWith('1'));
  const [height, width] = [
    [top, bottom],
    [left, right],
  ].map((pair) => pair.filter(Boolean).length);
  return FRAMES[frame].hasCorners && size <= 5 && areStars && height > 0 && height === width;
}

const isBackwards = (kind) => kind?.startsWith('down');
const FOR_ITS_LABELS = /^line \d+: the (rows are (numbered|lettered)|columns are labelled)/;
const forAllDrawings = (check) => fc.assert(fc.property(drawings, check), { seed: 1, numRuns: 600 });

test('with any labels and any frame, a grid is read unless its labels run backwards', () => {
  forAllDrawings(({ cells, sides, frame }) => {
    const result = read(drawGrid(cells, sides, frame));
    if (Object.values(sides).some(isBackwards))
      expect(result).toMatch(/^line \d+: the \w+ are \w+ from the (bottom|right)/);
    else expect(result).toEqual(cells);
  });
});

test('moves are played only where the rows are numbered as in the game', () => {
  forAllDrawings(({ cells, sides, frame }) => {
    const result = read(`${drawGrid(cells, sides, frame)}moves: a4`);
    if ([sides.left, sides.right].some((kind) => kind && kind !== 'from 1'))
      expect(result).toMatch(FOR_ITS_LABELS);
    else if (![sides.top, sides.bottom].some(isBackwards)) expect(result).toEqual(cells);
  });
});

test('a refusal for a cell or a row counts no label and no frame', () => {
  forAllDrawings(({ cells, sides, frame }) => {
    fc.pre(!Object.values(sides).some(isBackwards));
    const size = cells.length;
    const withLastRow = (row) => read(drawGrid([...cells.slice(0, -1), row], sides, frame));
    expect(withLastRow(cells[size - 1].with(1, '?'))).toMatch(/^line \d+, cell 2: unknown cell "\?"/);
    // Empty fields may be padding, so a short row among them has other readings.
    if (frame === 'spreadsheet') return;
    expect(withLastRow(cells[size - 1].slice(1))).toContain(
      `it has ${size} rows, and this one has ${size - 1} cells`,
    );
  });
});
