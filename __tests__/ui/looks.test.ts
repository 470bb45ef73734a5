import { beforeEach, expect, jest, test } from '@jest/globals';
import stripAnsi from 'strip-ansi';
import { editTarget } from '../../src/app/editor/edit-target.js';
import { generatedSetup } from '../../src/app/setup/setup.js';
import { fontFor, GLYPHS } from '../../src/ui/glyphs.js';
import { Drawn, DrawnGame, UP } from '../support/app.js';
import { FIRST_STEPS, gameOf } from '../support/games.js';
import { Sandbox } from '../support/program.js';
import { faceOf } from '../support/screen-text.js';

const ALL = 'B 1 2 3 4 5/-5 -10 -15 -20 # ./. . . . . ./. . . . . ./. . . . . ./. . . . . R';
const SQUARES = ['a1', 'b1', 'c1', 'd1', 'e1', 'f1', 'a2', 'b2', 'c2', 'd2', 'e2', 'f6'];

beforeEach(() => void jest.useFakeTimers());

test.each(['unicode', 'console', 'ascii'])(
  'in %s with no colour, each thing has its own face, and a mine is a loss',
  (font) => {
    const { lines } = new DrawnGame(gameOf(ALL, '', 'head-start: blue 99'), { font }).type('/c4');
    const faces = SQUARES.map((square) => faceOf(lines, square));
    expect(new Set(faces).size).toBe(SQUARES.length);
    expect(faces.slice(6, 10).map((face) => /-\d+/.exec(face)?.[0])).toEqual(['-5', '-10', '-15', '-20']);
  },
);

test('no glyph is an emoji character, and the Linux console gets only what its font has', () => {
  expect(
    JSON.stringify(GLYPHS.unicode)
      .match(/\p{Extended_Pictographic}/gu)
      ?.filter((each) => each !== '★') ?? [],
  ).toEqual([]);
  const font = fontFor(false, 'linux');
  for (const keys of ['', '?', 's', 'n']) {
    const { text } = new DrawnGame(gameOf(ALL), { font, colours: 1, columns: 160, rows: 50 }).type(keys);
    expect(text).toMatch(/^[ -~\n·←↑→↓─│┌┬┐├┼┤└┴┘█▒]+$/);
  }
});

test('a large window draws figures and scores in blocks, and a small one in text', () => {
  const small = new DrawnGame(gameOf(ALL), { colours: 3, columns: 36, rows: 12 }).lines;
  expect(['a1', 'f1', 'b2'].map((square) => faceOf(small, square))).toEqual(['[(B)]', ' ★ 5 ', '✸-10 ']);
  const { lines } = new DrawnGame(gameOf(ALL), { colours: 3, columns: 200, rows: 50 });
  expect(lines.join('\n')).toContain('██  ██');
  expect(faceOf(lines, 'f1')).toMatch(/^[ ▄]{2}5[ ▄]{2}$/);
});

test('taking stars has its moment, which a key cuts short without being lost', () => {
  const game = new DrawnGame(gameOf(FIRST_STEPS)).play('a3').wait(200);
  expect(faceOf(game.lines, 'a3')).toContain('+5');
  expect(faceOf(game.type(UP).lines, 'a3')).toBe('( B )');
  expect(game).toMatchObject({ text: expect.stringContaining('d4 → d3'), timers: 0 });
});

test('a win is cheered, and then nothing moves', () => {
  const game = new DrawnGame(gameOf('B 1 . ./. . . ./. . . ./. . . R', '', 'blue: Ada\nred: Grace'))
    .play('b1')
    .wait(300);
  expect(game.text).toContain('✦');
  expect(game.wait(2500)).toMatchObject({ text: expect.not.stringContaining('✦'), timers: 0 });
});

test('the edge of a scrolling board shows where the other piece is', () => {
  const game = new DrawnGame(generatedSetup(26, '1').record, { colours: 2 });
  const edges = (lines) => lines.slice(2, -4).map((line) => stripAnsi(line).trimEnd());
  expect(edges(game.lines).filter((line) => line.endsWith('R'))).toEqual([expect.stringMatching(/^ 16/)]);
  expect(edges(game.type('/z1').lines)).toEqual(
    expect.arrayContaining([expect.stringMatching(/^ {2}1B/), expect.stringMatching(/▼ {70,}R$/)]),
  );
});

test('the line of rules gives way once play has begun', () => {
  const game = new DrawnGame(gameOf(FIRST_STEPS));
  expect([
    game.text.includes('Most points wins'),
    game.type('l\r').text.includes('Most points wins'),
  ]).toEqual([true, false]);
});

test('a wrapped message keeps its colour to its end', () => {
  const { rows } = new DrawnGame(gameOf(FIRST_STEPS), { colours: 2, columns: 36, rows: 12 }).play('c1');
  expect(rows.find((row) => row.includes('lose the game'))).toContain('38;5;166m');
});

test('in 16 colours a wall is shaded on black, so that it shows on a white terminal', () => {
  const { rows } = new DrawnGame(gameOf(ALL), { colours: 1 }).type('?');
  expect(rows.join('\n')).toContain('\x1b[40m\x1b[1m\x1b[37m▒▒▒▒▒');
});

test('without colour, brackets show the chosen brush in both forms of the palette', () => {
  const box = new Sandbox({ 'board.txt': FIRST_STEPS });
  const editor = new Drawn(
    (app) => ({ screen: 'editor', editor: app.edit(editTarget(box.path('board.txt'), box.home)) }),
    { box },
  );
  expect(editor.click('-15').text).toContain('[-15]');
  expect(editor.resize(36, 24).click('-20').text).toContain('1 2 3 4 5 -5 -10 -15[-20]# B R .');
});

test.each([
  [80, 24, '?'],
  [120, 36, '?'],
  [120, 36, ''],
])('at %ix%i, after the keys %j, the legend draws a piece as the board does', (columns, rows, keys) => {
  const game = new DrawnGame(generatedSetup(8, '7').record, { colours: 3, columns, rows }).type(keys);
  expect(game.text).toContain('star of 3');
  expect(game.text).not.toContain('(B)');
});

test("the word to a screen reader's user comes first, and is dim", () => {
  const [heading] = new DrawnGame(gameOf(FIRST_STEPS), { colours: 3 }).rows;
  expect(heading).toContain('\x1b[2m  Screen reader? Use --screen-reader');
});
