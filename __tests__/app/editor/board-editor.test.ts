import fs from 'node:fs';
import { describe, expect, jest, test } from '@jest/globals';
import { Warnings } from '../../../src/app/base/warnings.js';
import { BoardEditor } from '../../../src/app/editor/board-editor.js';
import { editTarget } from '../../../src/app/editor/edit-target.js';
import { describeCutOff, describeOpening } from '../../../src/app/editor/messages.js';
import { cellWorth, WALL } from '../../../src/core/engine/board.js';
import { writeCells } from '../../../src/core/notation/cells.js';
import { writeCode } from '../../../src/core/notation/code.js';
import { readDesign } from '../../../src/core/notation/design.js';
import { FIRST_STEPS, gameOf } from '../../support/games.js';
import { appIn } from '../../support/models.js';
import { ROOT, Sandbox } from '../../support/program.js';

const FIVE = 'B . . . 2\n. . . . #\n. . . . .\n. . . 4 .\n3 -5 . . R\n';
const CODE = writeCode(gameOf(FIRST_STEPS));

const open = (box, name) => new BoardEditor(box.home, new Warnings(), editTarget(name, box.home), true);
const rowsOf = ({ design: { board } }) => writeCells(board.grid, board.starts).map((row) => row.join(' '));
const draftsIn = (box) => fs.readdirSync(box.path('data/drafts'));

function editing(text = FIRST_STEPS) {
  const box = new Sandbox({ 'board.txt': text });
  const reopen = () => open(box, box.path('board.txt'));
  return { box, editor: reopen(), reopen };
}

describe('changes', () => {
  test.each([
    ['painting', (editor) => editor.paint('c2', WALL)],
    ['resizing', (editor) => editor.resize(5)],
    ['a new title', (editor) => editor.setTitleAndSize('New', 4)],
  ])('%s clears redo', (_, edit) => {
    const { editor } = editing();
    editor.paint('b1', WALL);
    editor.undo();
    edit(editor);
    expect(editor.canRedo).toBe(false);
  });

  test('a drag from a square that needs no change clears redo, and is an undo step', () => {
    const { editor } = editing();
    editor.paint('b1', WALL);
    editor.undo();
    editor.paint('b2', WALL);
    editor.drag('b2', 'c2', WALL);
    expect(editor).toMatchObject({ canRedo: false, canUndo: true });
    editor.undo();
    expect(editor.hasChanges).toBe(false);
  });

  test('watchers hear of each change, once it is made', () => {
    const { editor } = editing();
    const heard = [];
    editor.watch(() => heard.push(editor.hasChanges));
    editor.paint('b1', WALL);
    editor.save();
    editor.undo();
    editor.discard();
    expect(heard).toEqual([true, false, true, false]);
  });

  test('a drag paints every square on its way, as one undo step', () => {
    const { editor } = editing(FIVE);
    editor.paint('a2', WALL);
    editor.drag('a2', 'd2', WALL);
    editor.drag('d2', 'b4', WALL);
    expect(rowsOf(editor).slice(1, 4)).toEqual(['# # # # #', '. . # . .', '. # . 4 .']);
    expect(editor.hasChanges).toBe(true);
    editor.undo();
    expect(editor.hasChanges).toBe(false);
  });

  test('a dragged piece erases nothing that it passes', () => {
    const { editor } = editing();
    editor.paint('a1', 'blue');
    editor.drag('a1', 'b1', 'blue');
    editor.drag('b1', 'd1', 'blue');
    expect(rowsOf(editor)[0]).toBe('. 3 -5 B');
  });
});

describe('resizing', () => {
  test('a shrink says what it cut off, and growing brings it back', () => {
    const { editor } = editing(FIVE);
    editor.resize(4);
    expect(rowsOf(editor)).toEqual(['B . . .', '. . . .', '. . . R', '. . . 4']);
    expect(describeCutOff(editor)).toMatch(/^Cut off: 1 mine, 2 stars, 1 wall\./);
    editor.resize(5);
    expect([editor.hasChanges, describeCutOff(editor)]).toEqual([false, '']);
  });

  test('an undo or a new title between two resizes loses nothing', () => {
    const { editor } = editing(FIVE);
    editor.setTitleAndSize('Small', 4);
    editor.paint('b1', WALL);
    editor.undo();
    editor.setTitleAndSize('', 5);
    expect(editor.hasChanges).toBe(false);
  });

  test('what is painted between two resizes stays', () => {
    const { editor } = editing(FIVE);
    editor.resize(4);
    editor.paint('b1', WALL);
    editor.resize(5);
    expect(rowsOf(editor)[0]).toBe('B # . . .');
  });

  test('Red does not take the corner from Blue', () => {
    const { editor } = editing(FIVE);
    editor.paint('d4', 'blue');
    editor.resize(4);
    expect(editor.design.board.starts).toEqual({ blue: 'd4', red: 'd3' });
  });

  test('a piece with no square left is named', () => {
    const { editor } = editing(`B 1 1 1 .\n${'1 1 1 1 .\n'.repeat(3)}. . . . R`);
    editor.resize(4);
    expect(describeCutOff(editor)).toMatch(/^Cut off: Red's piece\./);
  });

  test('the size keeps to its limits', () => {
    const { editor } = editing();
    editor.resize(3);
    expect(editor.canUndo).toBe(false);
    editor.resize(27);
    expect(editor.size).toBe(26);
  });
});

describe('saving', () => {
  test('after a copy, saving writes the file that was opened', () => {
    const { box, editor } = editing();
    editor.paint('b1', WALL);
    const copy = editor.saveCopy();
    const copied = editor.design;
    expect([editor.hasChanges, editor.isDraftKept]).toEqual([true, true]);
    editor.paint('c1', WALL);
    editor.save();
    expect(readDesign(box.read('board.txt'))).toEqual(editor.design);
    expect(readDesign(fs.readFileSync(copy.file, 'utf8'))).toEqual(copied);
    expect(draftsIn(box)).toEqual([]);
  });

  test.each([
    ["a game's moves", `${FIRST_STEPS}moves: a3`],
    ['a code', `Try this: ${CODE}\n`],
  ])("a file that holds %s is left alone, and the copy is one's own", (what, text) => {
    const { box, editor } = editing(text);
    expect([rowsOf(editor)[0], describeOpening(editor)]).toEqual(['B 3 -5 4', expect.stringContaining(what)]);
    editor.paint('b1', WALL);
    expect([editor.save().file, editor.save().file]).toEqual(
      Array(2).fill(box.path('data/boards/board.txt')),
    );
    expect(box.read('board.txt')).toBe(text);
  });

  test.each([
    ['new.csv', 'B,5,.'],
    ['new.TSV', 'B\t5\t.'],
    ['new.txt', 'B   5   .'],
  ])('%s gets its own separator', (name, row) => {
    const box = new Sandbox();
    const editor = open(box, box.path(name));
    editor.paint('b1', cellWorth(5));
    editor.setTitleAndSize('One, two', 8);
    editor.save();
    expect(box.read(name)).toContain(row);
    expect(open(box, box.path(name)).design).toEqual(editor.design);
  });

  test('only a name that starts as a code does is refused as a mistyped one', () => {
    const { home } = new Sandbox();
    expect(editTarget('my1stboard2026', home)).toEqual({ file: 'my1stboard2026' });
    expect(() => editTarget(CODE.slice(0, -1), home)).toThrow('cut or mistyped');
  });
});

describe('a draft', () => {
  test('comes back, cannot be undone, and saves to its file', () => {
    const { box, editor, reopen } = editing();
    editor.paint('b1', WALL);
    const again = reopen();
    expect(again).toMatchObject({ isRestored: true, isDraftKept: true, canUndo: false });
    again.save();
    expect([readDesign(box.read('board.txt')), draftsIn(box)]).toEqual([editor.design, []]);
  });

  test('never replaces what was saved meanwhile, however often it is restored', () => {
    const { box, editor, reopen } = editing();
    editor.paint('b1', WALL);
    box.write('board.txt', FIVE);
    fs.utimesSync(box.path('board.txt'), 0, 0);
    reopen().paint('c1', WALL);
    const again = reopen();
    expect(describeOpening(again)).toMatch(/the file has changed.*save a copy/);
    expect(() => again.save()).toThrow('the file has changed since the draft began');
    expect([again.saveCopy().design, box.read('board.txt')]).toEqual([again.design, FIVE]);
  });

  test('may be saved to a file that was only touched', () => {
    const { box, editor, reopen } = editing();
    editor.paint('b1', WALL);
    box.write('board.txt', FIRST_STEPS);
    expect(reopen().conflict).toBeUndefined();
  });

  test('with no header is whole, but cannot show that its file is unchanged', () => {
    const { box, editor, reopen } = editing();
    editor.paint('b1', WALL);
    const draft = `data/drafts/${draftsIn(box)[0]}`;
    box.write(draft, box.read(draft).replace(/^.*\n/, ''));
    expect(reopen().design).toEqual(editor.design);
    expect(() => reopen().save()).toThrow('may have changed');
  });

  test.each(['castle', CODE])('of %s waits for that board or an empty one', (name) => {
    const box = new Sandbox();
    const editor = open(box, name);
    editor.paint('b1', cellWorth(-20));
    expect(open(box, 'maze').isRestored).toBe(false);
    for (const asked of [name, undefined, name]) expect(open(box, asked).design).toEqual(editor.design);
  });

  test("of an empty board does not take another board's place, nor is it replaced", () => {
    const box = new Sandbox();
    open(box).paint('b1', WALL);
    const castle = open(box, 'castle');
    castle.paint('b1', cellWorth(-20));
    castle.discard();
    expect([castle.isRestored, rowsOf(open(box))[0]]).toEqual([false, 'B # . . . . . .']);
  });

  test('is not said to be kept while the disk is full', () => {
    const { editor } = editing();
    editor.paint('b1', WALL);
    const write = jest.spyOn(fs, 'writeFileSync').mockImplementation(() => {
      throw new Error('no space left on device');
    });
    editor.paint('c1', WALL);
    write.mockRestore();
    expect(editor.isDraftKept).toBe(false);
    editor.paint('d1', WALL);
    expect(editor.isDraftKept).toBe(true);
  });

  test('is written again on quitting, if it has gone meanwhile', () => {
    const box = new Sandbox();
    const app = appIn(box);
    app.edit(editTarget(undefined, box.home)).paint('b1', WALL);
    fs.rmSync(box.path('data/drafts'), { recursive: true });
    app.close();
    expect(app.editor.isDraftKept).toBe(true);
    expect(box.read(`data/drafts/${draftsIn(box)[0]}`)).not.toContain('owner');
    expect(open(box).design).toEqual(app.editor.design);
  });

  // The fixtures are never edited: every later release has to open them.
  test.each([2, 3])('of format %i is whole', (format) => {
    const box = new Sandbox();
    fs.cpSync(`${ROOT}/__tests__/fixtures/draft-format-${format}`, box.home, { recursive: true });
    const editor = open(box);
    expect(editor.design).toMatchObject({
      title: 'Half done',
      stallLimit: 9,
      headStart: { side: 'red', points: 3 },
    });
    expect(rowsOf(editor)).toEqual(['B 4 . .', '. # . .', '. . -10 .', '. . . .']);
  });
});
