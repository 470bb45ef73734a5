import fs from 'node:fs';
import { beforeEach, expect, jest, test } from '@jest/globals';
import { editTarget } from '../../src/app/editor/edit-target.js';
import { writeCells } from '../../src/core/notation/cells.js';
import { DOWN, Drawn, DrawnGame, ESC, LEFT, RIGHT } from '../support/app.js';
import { FIRST_STEPS, gameOf } from '../support/games.js';
import { Sandbox } from '../support/program.js';
import { faceOf, mouseReport } from '../support/screen-text.js';

const FILE = `// Mine!\nblue: Ada\n${FIRST_STEPS}`;
const FIRST_ROWS = FIRST_STEPS.trim().split('\n');

const ENTER = '\r';
const MENU = ESC;
const [WALL, MINE, BLUE, RED, ERASE] = ['#', '-', 'B', 'R', '.'];
const [SMALLER, LARGER] = ['<', '>'];
const [UNDO, REDO, SAVE, QUIT, YES, NO] = ['u', 'r', 's', 'q', 'y', 'n'];
const [TRY_OUT, SWITCH_OPPONENT, MAKE_BOARD, NEW_GAME] = ['p', 'c', 'e', 'n'];
const star = (value) => String(value);
const goTo = (square) => `/${square}`;
const put = (thing, square) => goTo(square) + thing;
const moveTo = (square) => goTo(square) + ENTER;
const setTitle = (title) => `"${title}${ENTER}`;
const A_CHANGE = put(star(1), 'b1');

const LEFT_BUTTON_MOTION = 32;

function press(screen, ...steps) {
  for (const step of steps) screen.type(step);
  return screen;
}

/** The terminal reports only these places: the press at the first, and the motion to each of the others. */
function drag(screen, from, ...places) {
  const click = mouseReport(screen.lines, from);
  const release = click.slice(click.lastIndexOf(ESC));
  screen.type(click.replace(release, ''));
  return move(screen, ...places).type(release);
}

function move(screen, ...places) {
  return screen.type(places.map((place) => mouseReport(screen.lines, place, LEFT_BUTTON_MOTION)).join(''));
}

function edit(box = new Sandbox({ 'board.txt': FILE })) {
  const routeFor = (app) => ({
    screen: 'editor',
    editor: app.edit(editTarget(box.path('board.txt'), box.home)),
  });
  return new Drawn(routeFor, { box });
}

function rowsOf({ app }) {
  const { grid, starts } = app.editor.design.board;
  return writeCells(grid, starts).map((row) => row.join(' '));
}

beforeEach(() => void jest.useFakeTimers());

test('keys put each thing on the square under the cursor, and undo and redo step through them', () => {
  const editor = press(edit(), star(2), RIGHT, WALL, RIGHT, ERASE, DOWN, MINE, MINE, DOWN, BLUE, LEFT, RED);
  expect(rowsOf(editor)).toEqual(['2 # . 4', '. # -10 .', '5 R B .', '. . . .']);
  press(editor, UNDO, UNDO, UNDO, REDO);
  expect(rowsOf(editor)).toEqual(['2 # . 4', '. # -10 .', '5 . 1 .', '. . . R']);
});

test('a fast drag paints the squares between its reports, and is undone as one', () => {
  const editor = drag(edit().click('-15'), 'a4', 'c4', 'c2');
  expect(rowsOf(editor)).toEqual(['B 3 -5 4', '. # -15 .', '5 . -15 .', '-15 -15 -15 R']);
  expect(rowsOf(press(editor, UNDO))).toEqual(FIRST_ROWS);
});

test('a drag from the palette does not join up with the last click on the board', () => {
  const editor = drag(edit().click('a4'), '-15', 'c4');
  expect(rowsOf(editor)[3]).toBe('3 . -15 R');
  expect(rowsOf(press(editor, UNDO))[3]).toBe('3 . . R');
});

test('motion after the release paints nothing, whichever button the terminal names', () => {
  expect(rowsOf(move(edit().click('a4'), 'b4', 'c4'))[3]).toBe('3 . . R');
});

test.each([
  ['a square', 'c2', '. # 3 .'],
  ['a column', 'c', '. # . .'],
])('Enter after going to %s paints nothing, and a second Enter does', (_, name, secondRow) => {
  const editor = press(edit(), goTo(name), ENTER);
  expect(rowsOf(editor)).toEqual(FIRST_ROWS);
  press(editor, ENTER);
  expect([editor.app.editor.hasChanges, rowsOf(editor)[1]]).toEqual([true, secondRow]);
});

test('a mistyped square puts nothing', () => {
  expect(rowsOf(press(edit(), goTo('i3'), ENTER))).toEqual(FIRST_ROWS);
});

test('the size changes within its limits, and a shrink says what it cut off', () => {
  const editor = press(edit(), SMALLER, LARGER);
  expect(rowsOf(editor)).toEqual(['B 3 -5 4 .', '. # . . .', '5 . 1 . .', '. . . . .', '. . . . R']);
  expect(press(editor, put(WALL, 'e1'), SMALLER).text).toContain('Cut off: 1 wall');
  expect(rowsOf(press(editor, LARGER))[0]).toBe('B 3 -5 4 #');
});

test('what makes the board unplayable is listed, marked, and keeps it from being tried', () => {
  const editor = press(edit(), put(WALL, 'c1'), put(WALL, 'd2'), TRY_OUT);
  expect(editor.text).toMatch(/star on d1 is walled.*cannot be played yet/s);
  expect(['d1', 'b1'].map((square) => faceOf(editor.lines, square).includes('!'))).toEqual([true, false]);
  expect(press(editor, put(ERASE, 'a1')).text).toContain('The blue piece is missing');
});

test('saving keeps the comments and keys, and takes the title', () => {
  const editor = press(edit(), A_CHANGE, setTitle('Quiet'));
  expect(editor.text).toContain('unsaved');
  expect(press(editor, SAVE).text).not.toContain('unsaved');
  expect(editor.box.read('board.txt')).toMatch(/^\/\/ Mine!\nblue: Ada\ntitle: Quiet\nB +1 /);
  expect(press(editor, QUIT).hasQuit).toBe(true);
});

test('the menu saves a copy, and the board that was opened is still unsaved', () => {
  const editor = press(edit(), A_CHANGE, MENU).click('Save a copy');
  expect(press(editor, 'Other', ENTER).text).toMatch(/unsaved.*A copy is among your boards, as other/s);
  expect([editor.box.read('data/boards/other.txt'), editor.app.editor.design.title]).toEqual([
    expect.stringContaining('title: Other'),
    undefined,
  ]);
});

const editNew = (name) =>
  new Drawn((app) => ({ screen: 'editor', editor: app.edit(editTarget(name, app.home)) }));

test('the first save asks for a name, whose letters are no keys, and the next does not ask', () => {
  const editor = press(editNew(), A_CHANGE, SAVE, ...'Quiz 5 rus');
  expect(editor.text).toContain('as quiz-5-rus.');
  expect(press(editor, ENTER).text).toContain('Saved among your boards, as quiz-5-rus.');
  press(editor, put(WALL, 'c1'), SAVE);
  expect(editor.box.read('data/boards/quiz-5-rus.txt')).toMatch(/^title: Quiz 5 rus\nB +1 +# /m);
});

test('a title is offered as the name, typing replaces it, and Esc saves nothing', () => {
  const editor = press(editNew('maze'), SAVE);
  expect(editor.text).toContain('as the-maze.');
  expect(press(editor, 'Mine').text).toContain('as mine.');
  expect([press(editor, ESC).app.editor.design.title, fs.existsSync(editor.box.home)]).toEqual([
    'The maze',
    false,
  ]);
});

test('saving on the way out asks for a name too, and Esc there leads back to the question', () => {
  const editor = press(editNew(), A_CHANGE, QUIT, SAVE, ESC);
  expect([editor.hasQuit, editor.text]).toEqual([false, expect.stringContaining('Leave without saving?')]);
  expect(press(editor, SAVE, 'Den', ENTER).hasQuit).toBe(true);
  expect(editor.box.read('data/boards/den.txt')).toMatch(/^B +1 /m);
});

test('quitting with changes asks first, also from a trial', () => {
  const editor = press(edit(), A_CHANGE, QUIT);
  expect([editor.hasQuit, press(editor, QUIT, NO).hasQuit]).toEqual([false, false]);
  expect(press(editor, TRY_OUT, QUIT).text).toContain('Leave without saving?');
  expect([press(editor, YES).hasQuit, editor.box.read('board.txt')]).toEqual([true, FILE]);
  expect(fs.readdirSync(editor.box.path('data/drafts'))).toEqual([]);
});

test('an unsaved draft comes back, and is not lost without a question', () => {
  const again = edit(press(edit(), A_CHANGE).box);
  expect(again.text).toContain('draft is back');
  press(again, UNDO, QUIT);
  expect([rowsOf(again)[0], again.hasQuit]).toEqual(['B 1 -5 4', false]);
});

test('a draft whose file has changed is offered a copy, also on the way out', () => {
  const { box } = press(edit(), A_CHANGE);
  box.write('board.txt', FIRST_STEPS);
  const again = edit(box);
  expect(again.text).toMatch(/the file has changed.*copy/s);
  press(again, SAVE, QUIT).click('Save a copy, then leave').click('enter');
  expect([again.hasQuit, box.read('board.txt')]).toEqual([true, FIRST_STEPS]);
  expect(box.read('data/boards/board.txt')).toMatch(/^B +1 /m);
});

test('a trial is against the computer or a friend, leaves no trace, and comes back', () => {
  const editor = press(edit(), TRY_OUT, moveTo('b1'));
  expect(editor.text).toContain('Computer is thinking');
  expect(press(editor, SWITCH_OPPONENT).text).toContain('Red to move');
  expect(press(editor, moveTo('d1'), moveTo('c1'), YES).text).toContain('Red wins');
  expect(press(editor, ESC).text).toContain('editor');
  expect(fs.existsSync(editor.box.home)).toBe(false);
});

test('a board made from the menu appears in the new-game form', () => {
  const startFromThisBoard = [RIGHT, RIGHT, ENTER];
  const chooseLastBoard = [LEFT, LEFT];
  const game = press(new DrawnGame(gameOf(FIRST_STEPS, 'a3')), MAKE_BOARD, ...startFromThisBoard);
  press(game, A_CHANGE, setTitle('My den'), SAVE, ENTER, MENU).click('Close editor');
  expect(press(game, NEW_GAME, ...chooseLastBoard).text).toContain('my-den');
  expect(press(game, ENTER).record).toMatchObject({ title: 'My den', moves: [] });
  expect(game.record.board.grid[0][1]).toEqual({ kind: 'star', value: 1 });
});

test.each([
  ['the form for a new board', MAKE_BOARD, [LEFT]],
  ['the new-game form', NEW_GAME, [LEFT, LEFT]],
])("%s reads only the board of one's own that is chosen", (_, openForm, chooseLastBoard) => {
  const box = new Sandbox({ 'data/boards/a.txt': FILE, 'data/boards/b.txt': `title: The last\n${FILE}` });
  const game = new DrawnGame(gameOf(FIRST_STEPS), { box });
  const openFile = jest.spyOn(fs, 'openSync');
  press(game, openForm, ...chooseLastBoard);
  const read = openFile.mock.calls.map(([file]) => file).filter((file) => String(file).includes('boards'));
  openFile.mockRestore();
  expect([read, game.text]).toEqual([[box.path('data/boards/b.txt')], expect.stringContaining('The last')]);
});

test('the verdict comes from the background, and starts again at each change', () => {
  const editor = edit();
  expect(editor.answer().text).toMatch(/This board.*Ordinary players.*Perfect play: Blue wins/s);
  expect(press(editor, A_CHANGE).text).toContain('Working it out');
  expect(editor.answer).toEqual(expect.any(Function));
});
