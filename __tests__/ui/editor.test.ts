import fs from 'node:fs';
import { beforeEach, expect, jest, test } from '@jest/globals';
import { editTarget } from '../../src/app/editor/edit-target.js';
import { writeCells } from '../../src/core/notation/cells.js';
import { DOWN, Drawn, DrawnGame, ESC, LEFT, RIGHT } from '../support/app.js';
import { FIRST_STEPS, gameOf } from '../support/games.js';
import { Sandbox } from '../support/program.js';
import { faceOf, mouseReport } from '../support/screen-text.js';

const FILE = `// Mine!\nblue: Ada\n${FIRST_STEPS}`;

function edit(box = new Sandbox({ 'board.txt': FILE }), options = {}) {
  const routeFor = (app) => ({
    screen: 'editor',
    editor: app.edit(editTarget(box.path('board.txt'), box.home)),
  });
  return new Drawn(routeFor, { box, ...options });
}

function gridOf({ app }) {
  const { grid, starts } = app.editor.design.board;
  return writeCells(grid, starts)
    .map((row) => row.join(' '))
    .join('/');
}

beforeEach(() => void jest.useFakeTimers());

test('keys put each thing on the square under the cursor, and undo and redo step through them', () => {
  const editor = edit().type('2l#l.j--jBhR');
  expect(gridOf(editor)).toBe('2 # . 4/. # -10 ./5 R B ./. . . .');
  expect(gridOf(editor.type('uuur'))).toBe('2 # . 4/. # -10 ./5 . 1 ./. . . R');
});

test('a brush from the palette is dragged over squares, and undone as one', () => {
  const editor = edit().click('-15').click('a4');
  editor.type(['b4', 'c4'].map((square) => mouseReport(editor.lines, square, 32)).join(''));
  editor.type(mouseReport(editor.lines, 'a2', 35));
  expect(gridOf(editor)).toBe('B 3 -5 4/. # . ./5 . 1 ./-15 -15 -15 R');
  expect(gridOf(editor.type('u'))).toBe(FIRST_STEPS.trim().replaceAll('\n', '/'));
});

test('the size changes within its limits, and a piece keeps to its corner', () => {
  const editor = edit().type('<>');
  expect(gridOf(editor)).toBe('B 3 -5 4 ./. # . . ./5 . 1 . ./. . . . ./. . . . R');
});

test('what makes the board unplayable is listed, marked, and keeps it from being tried', () => {
  const editor = edit().type('/c1#/d2#p');
  expect(editor.text).toMatch(/star on d1 is walled.*cannot be played yet/s);
  expect(['d1', 'b1'].map((square) => faceOf(editor.lines, square).includes('!'))).toEqual([true, false]);
  expect(editor.type('/a1.').text).toContain('The blue piece is missing');
});

test('saving keeps the comments and keys, and takes the title', () => {
  const editor = edit().type('l1"Quiet\rs');
  expect(editor.box.read('board.txt')).toMatch(/^\/\/ Mine!\nblue: Ada\ntitle: Quiet\nB +1 /);
  expect(editor.type('q').hasQuit).toBe(true);
});

test("a file with a game's moves is left alone, and the copy is a board of one's own", () => {
  const game = `${FILE}moves: a3`;
  const editor = edit(new Sandbox({ 'board.txt': game })).type('l1s');
  expect([editor.box.read('board.txt'), editor.text]).toEqual([
    game,
    expect.stringContaining('among your boards, as board'),
  ]);
});

test('quitting with changes asks first, also from a trial', () => {
  const editor = edit().type('l1q');
  expect([editor.hasQuit, editor.type('qn').hasQuit]).toEqual([false, false]);
  expect(editor.type('pq').text).toContain('Leave without saving?');
  expect([editor.type('y').hasQuit, editor.box.read('board.txt')]).toEqual([true, FILE]);
  expect(fs.readdirSync(editor.box.path('data/drafts'))).toEqual([]);
});

test('an unsaved draft comes back, and is not lost without a question', () => {
  const again = edit(edit().type('l1').box);
  expect(again.text).toContain('draft is back');
  expect([gridOf(again.type('uq')).slice(0, 3), again.hasQuit]).toEqual(['B 1', false]);
});

test('a draft with no file waits for an empty board', () => {
  const box = new Sandbox();
  const open = (name) =>
    new Drawn((app) => ({ screen: 'editor', editor: app.edit(editTarget(name, box.home)) }), { box });
  open().type('l1');
  expect(open('lesson').text).toContain('First lesson');
  expect(gridOf(open()).slice(0, 3)).toBe('B 1');
});

test('a drag from a square that needs no change is an undo step of its own', () => {
  const editor = edit().type('l1').click('b1');
  expect(gridOf(editor.type(mouseReport(editor.lines, 'c1', 32)).type('u')).slice(0, 6)).toBe('B 1 -5');
});

test('a mistyped square puts nothing', () => {
  expect(edit().type('/i3\r').app.editor.hasChanges).toBe(false);
});

test('a trial is against the computer or a friend, leaves no trace, and comes back', () => {
  const editor = edit().type('pl\r');
  expect(editor.text).toContain('Computer is thinking');
  expect(editor.type('c').text).toContain('Red to move');
  expect(editor.type('/d1\r/c1\ry').text).toContain('Red wins');
  expect([editor.type(ESC).text, fs.existsSync(editor.box.home)]).toEqual([
    expect.stringContaining('editor'),
    false,
  ]);
});

test('a board made from the menu appears in the new-game form', () => {
  const game = new DrawnGame(gameOf(FIRST_STEPS, 'a3')).type(`e${RIGHT}${RIGHT}\r`).type('l1"My den\rs');
  game.type(ESC).click('Close editor').type(`n${LEFT}${LEFT}`);
  expect(game.text).toContain('my-den');
  expect(game.type(`${DOWN}\r`).record).toMatchObject({ title: 'My den', moves: [] });
  expect(game.record.board.grid[0][1]).toEqual({ kind: 'star', value: 1 });
});

test('the verdict comes from the background, and starts again at each change', () => {
  const editor = edit();
  expect(editor.answer().text).toMatch(/Perfect play: Blue wins.*Ordinary players/s);
  expect([editor.type('l1').text, editor.answer]).toEqual([
    expect.stringContaining('Working it out'),
    expect.any(Function),
  ]);
});
