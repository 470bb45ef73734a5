import { expect, jest, test } from '@jest/globals';
import xterm from '@xterm/headless';
import { cellWorth, EMPTY, STAR_VALUES, WALL } from '../../src/core/engine/board.js';
import { BoundedCache, MOST_CACHED } from '../../src/ui/board/bounded-cache.js';
import { drawCells } from '../../src/ui/board/draw.js';
import { blend, channelsOf, nearestOf256, rgbOf256 } from '../../src/ui/board/rgb.js';
import { cachedByTile } from '../../src/ui/board/tile-cache.js';
import { tileOf } from '../../src/ui/board/tiles.js';
import { createTheme } from '../../src/ui/theme.js';
import { SIZES } from '../support/square-sizes.js';

const THEMES = { 2: createTheme(2, 'unicode'), 3: createTheme(3, 'unicode') };
const CASES = [2, 3].flatMap((level) => SIZES.map((size) => [...size, level]));

const sceneOf = (cell, marks = {}) => ({ grid: [[cell]], pieces: {}, focus: 'a1', ...marks });
const THINGS = [
  sceneOf(EMPTY),
  sceneOf(EMPTY, { pieces: { blue: 'a1' } }),
  sceneOf(EMPTY, { pieces: { red: 'a1' } }),
  sceneOf(cellWorth(1)),
  sceneOf(cellWorth(5)),
  sceneOf(cellWorth(-10)),
  sceneOf(WALL),
];
const [NOTHING, BLUE, RED, , , MINE] = THINGS;

/** The cells of the scene as a terminal shows them, in reading order. */
async function shown(scene, width, height, theme) {
  const size = scene.grid.length;
  const geometry = { squareWidth: width, squareHeight: height, ruled: false, seamed: height % 2 === 0 };
  const lines = drawCells(scene, { left: 0, top: 0 }, { ...geometry, columns: size, rows: size }, theme);
  const terminal = new xterm.Terminal({ cols: size * width, rows: lines.length, allowProposedApi: true });
  await new Promise((resolve) => terminal.write(lines.join('\r\n'), resolve));
  const colourOf = (code) => (theme.hasTrueColour || code < 0 ? code : rgbOf256(code));
  return lines.flatMap((_, y) =>
    Array.from({ length: size * width }, (_, x) => {
      const cell = terminal.buffer.active.getLine(y).getCell(x);
      return { text: cell.getChars(), ink: colourOf(cell.getFgColor()), paper: colourOf(cell.getBgColor()) };
    }),
  );
}

const dotsOf = (cells) =>
  cells.flatMap(({ text, ink, paper }) => [text === '▀' ? ink : paper, text === '▄' ? ink : paper]);
const textOf = (cells) => cells.map(({ text }) => text).join('');

function luminanceOf(rgb) {
  const [red, green, blue] = channelsOf(rgb).map((channel) => (channel / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrastOf({ ink, paper }) {
  const ratio = (luminanceOf(ink) + 0.05) / (luminanceOf(paper) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

test.each(CASES)(
  'at %ix%i in colour level %i, stars grow and show a clear digit',
  async (width, height, level) => {
    const theme = THEMES[level];
    const lights = [];
    for (const value of STAR_VALUES) {
      const cells = await shown(sceneOf(cellWorth(value)), width, height, theme);
      const digit = cells.find(({ text }) => text === String(value));
      expect(contrastOf(digit)).toBeGreaterThan(4.5);
      expect(textOf(cells).includes(`★ ${value}`)).toBe(height < 3);
      lights.push(dotsOf(cells).reduce((sum, dot) => sum + luminanceOf(Math.max(0, dot)), 0));
    }
    expect(lights).toEqual(lights.toSorted((a, b) => a - b));
  },
);

test.each(CASES)(
  'at %ix%i in colour level %i, each mark shows on every figure',
  async (width, height, level) => {
    const theme = THEMES[level];
    const { cursor, bluePath, betterEnd } = theme.board;
    for (const thing of THINGS) {
      const marked = (marks) => shown({ ...thing, ...marks }, width, height, theme);
      const count = async (marks, { rgb }) => dotsOf(await marked(marks)).filter((dot) => dot === rgb).length;
      expect(await count({ cursor: 'a1' }, cursor)).toBeGreaterThanOrEqual(4);
      const warning = (await marked({ cursor: 'a1', warnings: ['a1'] })).find(({ text }) => text === '!');
      expect(contrastOf(warning)).toBeGreaterThan(3);
      if (thing.grid[0][0] === WALL) continue;
      expect(await count({ mover: 'blue', path: ['a1'] }, bluePath)).toBeGreaterThanOrEqual(2);
      expect(
        await count({ arrows: [{ from: 'b1', to: 'a1', kind: 'better' }] }, betterEnd),
      ).toBeGreaterThanOrEqual(2);
    }
  },
);

test.each(SIZES)('at %ix%i, the cursor takes nothing from a piece', async (width, height) => {
  const theme = THEMES[3];
  for (const [scene, { rgb }] of [
    [BLUE, theme.board.bluePiece],
    [RED, theme.board.redPiece],
  ]) {
    const bodyOf = async (marks) =>
      dotsOf(await shown({ ...scene, ...marks }, width, height, theme)).map((dot) => dot === rgb);
    expect(await bodyOf({ cursor: 'a1' })).toEqual(await bodyOf({}));
  }
});

test.each(SIZES.slice(0, -1))('at %ix%i, pieces and mines differ in outline', async (width, height) => {
  const theme = THEMES[3];
  const outlines = new Set();
  for (const scene of [NOTHING, BLUE, RED, MINE]) {
    const dots = dotsOf(await shown(scene, width, height, theme));
    outlines.add(dots.map((dot) => dot > 0 && Math.max(...channelsOf(dot)) > 150).join());
  }
  expect(outlines.size).toBe(4);
});

test('each kind of banner has its own colour, and that of a solved puzzle is green', async () => {
  const grid = Array(4).fill(Array(4).fill(EMPTY));
  const grounds = [];
  for (const kind of ['solved', 'blue', 'red', 'draw']) {
    const scene = { ...NOTHING, grid, banner: { kind, wordings: [['yes']] } };
    grounds.push((await shown(scene, 11, 5, THEMES[3]))[10 * 44].paper);
  }
  const [red, green, blue] = channelsOf(grounds[0]);
  expect([new Set(grounds).size, green > red, green > blue]).toEqual([4, true, true]);
});

test('each of the 256 colours rounds to itself, and dark gold does not round to olive', () => {
  for (let index = 16; index < 256; index++) expect(nearestOf256(rgbOf256(index))).toBe(index);
  const { empty, star4 } = THEMES[2].board;
  for (let share = 0; share <= 1; share += 0.05) {
    const [red, green, blue] = channelsOf(rgbOf256(nearestOf256(blend(empty.rgb, star4.rgb, share))));
    expect(red > green || green === blue).toBe(true);
  }
});

test('a kind of tile is drawn once for each size and theme', () => {
  const draw = jest.fn(() => []);
  const cached = cachedByTile(draw);
  for (let round = 0; round < 3; round++)
    for (const theme of Object.values(THEMES))
      for (const [squareWidth, squareHeight] of SIZES)
        for (const thing of THINGS) cached(tileOf(thing, 'a1', theme), { squareWidth, squareHeight }, theme);
  expect(draw).toHaveBeenCalledTimes(2 * SIZES.length * THINGS.length);
});

test('the cache forgets rather than grow without end', () => {
  const cache = new BoundedCache();
  for (let key = 0; key <= MOST_CACHED; key++) cache.get(String(key), () => 'old');
  expect([cache.get('0', () => 'new'), cache.get(String(MOST_CACHED), () => 'new')]).toEqual(['new', 'old']);
});

const TRAIL = { side: 'red', from: 'a1', path: ['b1', 'c1'] };

test.each(SIZES.filter(([, height]) => height >= 3))(
  'at %ix%i, as at every size that a legend shrinks to, a warning is a triangle',
  async (width, height) => {
    const dots = dotsOf(await shown(sceneOf(EMPTY, { warnings: ['a1'] }), width, height, THEMES[3]));
    expect(dots.filter((dot) => dot === THEMES[3].board.warning.rgb).length).toBeGreaterThan(4);
  },
);

test.each(SIZES)('at %ix%i, the trail is one unbroken line, and no row of things', async (width, height) => {
  const scene = { ...NOTHING, grid: Array(3).fill(Array(3).fill(EMPTY)) };
  const [without, marked] = await Promise.all(
    [undefined, TRAIL].map((lastMove) => shown({ ...scene, lastMove }, width, height, THEMES[3])),
  );
  const changed = marked.flatMap((cell, at) =>
    cell.text !== without[at].text || cell.paper !== without[at].paper ? at : [],
  );
  expect(new Set(changed.map((at) => at % (3 * width))).size).toBe(3 * width);
  expect(changed.length).toBeLessThanOrEqual(2 * 3 * width);
});
