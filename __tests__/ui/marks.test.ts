import { expect, test } from '@jest/globals';
import xterm from '@xterm/headless';
import stripAnsi from 'strip-ansi';
import { drawCells } from '../../src/ui/board/draw.js';
import { createTheme } from '../../src/ui/theme.js';
import { gameOf } from '../support/games.js';
import { SIZES } from '../support/square-sizes.js';

const THEMES = {
  'true colour': createTheme(3, 'unicode'),
  '256 colours': createTheme(2, 'unicode'),
  '16 colours': createTheme(1, 'unicode'),
  'no colour': createTheme(0, 'unicode'),
  ASCII: createTheme(0, 'ascii'),
};
const LOOKS = Object.keys(THEMES).flatMap((name) => SIZES.map((size) => [name, ...size]));
const TEXT_LOOKS = LOOKS.filter(([name, , height]) => THEMES[name].lined || height < 5);

const { grid } = gameOf('. . 5 . ./. . -10 . ./. R B 4 1/. . 3 . ./. . . . .').board;
const STILL = { grid, pieces: { blue: 'c3', red: 'b3' }, mover: 'blue', focus: 'c3' };
const ENDS = ['c1', 'c2', 'c4', 'c5', 'a3', 'd3', 'e3'];
const PAIRS = ENDS.flatMap((played) =>
  ENDS.filter((each) => each !== played).map((better) => [played, better]),
);

const arrowsTo = (played, better) => [
  { from: 'c3', to: played, kind: 'played' },
  { from: 'c3', to: better, kind: 'better' },
];

function linesOf(marks, name, squareWidth, squareHeight) {
  const theme = THEMES[name];
  const ruled = theme.lined && squareHeight > 1;
  const size = { squareWidth, squareHeight, ruled, seamed: ruled || squareHeight % 2 === 0 };
  return drawCells({ ...STILL, ...marks }, { left: 0, top: 0 }, { ...size, columns: 5, rows: 5 }, theme);
}
const textOf = (...look) => stripAnsi(linesOf(...look).join('\n'));

/** The square that a character is on. A line between squares counts to the one after it. */
function squareOf(character, text, name, width, height) {
  const lines = text.split('\n');
  const y = lines.findIndex((line) => line.includes(character));
  const pitch = width + Number(THEMES[name].lined && height > 1);
  return 'abcde'[Math.floor(lines[y]?.indexOf(character) / pitch)] + (Math.floor(y / height) + 1);
}

test.each(TEXT_LOOKS.filter(([name]) => name !== 'ASCII'))(
  'in %s at %ix%i, each arrow has a head of its own on its last square, which points its way',
  (...look) => {
    const headsTo = { c1: '△▲', c2: '△▲', c4: '▽▼', c5: '▽▼', a3: '◁◄', d3: '▷►', e3: '▷►' };
    for (const [played, better] of PAIRS) {
      const text = textOf({ arrows: arrowsTo(played, better) }, ...look);
      expect({
        played: squareOf(headsTo[played][0], text, ...look),
        better: squareOf(headsTo[better][1], text, ...look),
      }).toEqual({ played, better });
    }
  },
);

test.each(LOOKS)(
  'in %s at %ix%i, no two pairs of arrows have the same shape, and none hides a label',
  (...look) => {
    const texts = PAIRS.map((pair) => textOf({ arrows: arrowsTo(...pair) }, ...look));
    expect(new Set(texts).size).toBe(PAIRS.length);
    for (const text of texts)
      expect(text.match(/-10|[1-5BR]/g)).toEqual(['5', '-10', 'R', 'B', '4', '1', '3']);
  },
);

test('arrows that share a column run side by side, across the grid lines', () => {
  const lines = textOf({ arrows: arrowsTo('c4', 'c5') }, 'ASCII', 5, 2).split('\n');
  expect(lines.slice(5, 10).map((line) => line.slice(13, 18))).toEqual([
    ':(B)|',
    ':---|',
    'v* 3|',
    '----|',
    '    V',
  ]);
});

/** The colours of the dots, in reading order. */
async function dotsOf(lines) {
  const cols = stripAnsi(lines[0]).length;
  const terminal = new xterm.Terminal({ cols, rows: lines.length, allowProposedApi: true });
  await new Promise((resolve) => terminal.write(lines.join('\r\n'), resolve));
  return lines.flatMap((_, y) =>
    ['▀', '▄'].flatMap((half) =>
      Array.from({ length: cols }, (_, x) => {
        const cell = terminal.buffer.active.getLine(y).getCell(x);
        return cell.getChars() === half ? cell.getFgColor() : cell.getBgColor();
      }),
    ),
  );
}

test.each(SIZES.slice(0, -2))('at %ix%i, arrows pass behind stars, mines and pieces', async (...size) => {
  const { board } = THEMES['true colour'];
  const figures = ['star3', 'star4', 'mineShell', 'bluePiece', 'redPiece'].map((name) => board[name].rgb);
  const figureDots = async (marks) =>
    (await dotsOf(linesOf(marks, 'true colour', ...size))).flatMap((dot, at) =>
      figures.includes(dot) ? at : [],
    );
  const arrows = [...arrowsTo('a3', 'e3'), ...arrowsTo('c1', 'c5')];
  const bare = await figureDots({});
  expect(bare.length).toBeGreaterThan(10);
  expect(await figureDots({ arrows })).toEqual(bare);
});

test.each(SIZES.slice(0, 3))(
  'at %ix%i, a pictured arrow is dashed only if it was played',
  async (width, height) => {
    const { board } = THEMES['true colour'];
    const piecesOf = async (kind) => {
      const marks = { pieces: {}, arrows: [{ from: 'a1', to: 'a5', kind }] };
      const dots = await dotsOf(linesOf(marks, 'true colour', width, height));
      const middle = dots.filter((_, at) => at % (5 * width) === (width - 1) / 2);
      return middle.filter((dot, at) => dot === board[`${kind}Arrow`].rgb && dot !== middle[at - 1]).length;
    };
    expect(await piecesOf('better')).toBe(1);
    expect(await piecesOf('played')).toBeGreaterThan(8);
  },
);

test.each(LOOKS)(
  'in %s at %ix%i, a threat shows by shape, also under the cursor and on its path',
  (...look) => {
    const choosing = { reachable: ['d3', 'e3', 'c4'], path: ['d3', 'e3'], cursor: 'e3' };
    const threatened = ['c1', 'd3', 'e3', 'c4'];
    const marked = (marks) =>
      textOf(marks, ...look)
        .match(/[»>](?:[★*] )?\d[«<]/g)
        ?.map((face) => face.at(-2));
    expect(marked(choosing)).toBeUndefined();
    expect(marked({ threatened })).toEqual(['5', '4', '1', '3']);
    expect(marked({ ...choosing, threatened })).toEqual(['5', '4', '1', '3']);
    expect(linesOf({ ...choosing, threatened }, ...look)).not.toEqual(
      linesOf({ ...choosing, threatened, cursor: undefined }, ...look),
    );
  },
);

test.each(LOOKS)('in %s at %ix%i, a ring shows by shape, also at the end of an arrow', (...look) => {
  for (const marks of [{}, { arrows: arrowsTo('d3', 'e3') }]) {
    const [bare, ringed] = [[], ['d3']].map((rings) => textOf({ ...marks, rings }, ...look));
    expect(ringed).not.toBe(bare);
    const [name, , height] = look;
    // A large picture has a rim instead.
    if (THEMES[name].lined || height < 5) expect(ringed).toMatch(/\((?:[★*] )?4\)/);
  }
});
