import fs from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { editTarget } from '../../src/app/editor/edit-target.js';
import { namedSetup } from '../../src/app/setup/setup.js';
import { writeCode } from '../../src/core/notation/code.js';
import { emptyDesign, readDesign } from '../../src/core/notation/design.js';
import { editInTextEditor } from '../../src/plain/edit.js';
import { textEditorCommand } from '../../src/plain/text-editor.js';
import { BoardFile, saveOwnBoard } from '../../src/storage/board-file.js';
import { Drafts } from '../../src/storage/drafts.js';
import { boardName, freeBoardFile, ownBoards } from '../../src/storage/own-boards.js';
import { FIRST_STEPS, gameOf } from '../support/games.js';
import { appIn } from '../support/models.js';
import { posixTest } from '../support/posix.js';
import { Sandbox } from '../support/program.js';

const titled = (title) => ({ ...readDesign(FIRST_STEPS), title });

describe("a board's file", () => {
  test('is made, and saved again, until something else changes it', () => {
    const box = new Sandbox();
    const board = new BoardFile(box.path('new.txt'));
    board.save(emptyDesign(4));
    board.save(titled('Two'));
    expect(readDesign(box.read('new.txt'))).toEqual(titled('Two'));
    box.write('new.txt', FIRST_STEPS);
    expect(() => board.save(titled('Three'))).toThrow('new.txt: something else has changed the file');
    expect(box.read('new.txt')).toBe(FIRST_STEPS);
  });

  test.each(['moves: a3', 'undone: a3'])('with %s is never overwritten', (moves) => {
    const box = new Sandbox({ 'game.txt': FIRST_STEPS + moves });
    expect(() => new BoardFile(box.path('game.txt')).save(titled('No'))).toThrow("holds a game's moves");
    expect(box.read('game.txt')).toBe(FIRST_STEPS + moves);
  });
});

describe("boards of one's own", () => {
  test.each([
    ["Ada's Two Towers!", 'adas-two-towers'],
    ['../../etc', 'etc'],
    ['--- 😀', 'board'],
    ['Maze', 'maze-2'],
    ['NUL', 'nul-2'],
    ['迷宫', '迷宫'],
    ['x'.repeat(500), 'x'.repeat(32)],
  ])('%j is named %s', (title, name) => {
    expect(boardName(freeBoardFile(new Sandbox().home, title))).toBe(name);
  });

  test('are listed, and open by name after the built-in ones', () => {
    const { home } = new Sandbox({ 'data/boards/lesson.txt': FIRST_STEPS });
    saveOwnBoard(home, titled('Mine'));
    saveOwnBoard(home, { ...emptyDesign(), title: 'MINE' });
    expect(ownBoards(home).map(({ name, problem }) => [name, problem])).toEqual([
      ['lesson', undefined],
      ['mine', undefined],
      ['mine-2', 'the board has no star'],
    ]);
    expect(namedSetup('Mine', home).record.title).toBe('Mine');
    expect(namedSetup('lesson', home).origin.kind).toBe('built-in');
  });
});

describe('drafts', () => {
  const NO_SUCH_PID = 99_999_999;

  /** Leaves a draft of the empty board, as the process `pid` would, and passes its text through `alter`. */
  function leftBy(pid, alter = (text) => text) {
    const box = new Sandbox();
    const file = `data/drafts/unnamed-${pid}.txt`;
    new Drafts(box.home, emptyDesign(), pid).keep(titled('Left'), 'abc');
    box.write(file, alter(box.read(file)));
    return { box, file, drafts: new Drafts(box.home, emptyDesign()) };
  }

  posixTest('one is found by any path to its file, and then dropped', () => {
    const box = new Sandbox({ 'real/mine.txt': FIRST_STEPS });
    new Drafts(box.home, box.path('real/mine.txt'), NO_SUCH_PID).keep(titled('Killed'), 'abc');
    fs.symlinkSync(box.path('real'), box.path('link'));
    const drafts = new Drafts(box.home, box.path('link/mine.txt'));
    expect(drafts.restore()).toMatchObject({ design: titled('Killed'), base: 'abc' });
    drafts.drop();
    expect([drafts.restore(), box.read('real/mine.txt')]).toEqual([undefined, FIRST_STEPS]);
  });

  test('the newest is restored first, whatever its name', () => {
    const box = new Sandbox();
    ['Middle', 'Newest', 'Oldest'].forEach((title, index) => {
      const pid = NO_SUCH_PID - index;
      const savedAt = { Oldest: 1000, Middle: 2000, Newest: 3000 }[title];
      new Drafts(box.home, emptyDesign(), pid).keep(titled(title), 'abc');
      fs.utimesSync(box.path(`data/drafts/unnamed-${pid}.txt`), savedAt, savedAt);
    });
    expect(new Drafts(box.home, emptyDesign()).restore().design.title).toBe('Newest');
  });

  test('one is hidden while its editor runs, or the editor that restored it', () => {
    expect(leftBy(process.ppid).drafts.restore()).toBeUndefined();
    const { box, drafts } = leftBy(NO_SUCH_PID);
    expect(drafts.restore()).toBeDefined();
    expect(new Drafts(box.home, emptyDesign(), process.ppid).restore()).toBeUndefined();
  });

  test("one is not hidden by a process with its editor's id, once that editor has closed", () => {
    const box = new Sandbox();
    new Drafts(box.home, emptyDesign(), process.ppid).release(titled('Left'), 'abc');
    expect(new Drafts(box.home, emptyDesign()).restore().design).toEqual(titled('Left'));
  });

  test("one is not hidden by a process with its editor's id, once the machine has restarted", () => {
    const { box, file, drafts } = leftBy(process.ppid);
    fs.utimesSync(box.path(file), 1000, 1000);
    expect(drafts.restore().design).toEqual(titled('Left'));
  });

  test.each([
    ['of a newer format', (text) => text.replace('"format":3', '"format":4')],
    ['that is damaged', (text) => text.slice(0, 30)],
  ])('one %s is left alone, even by an editor with its pid', (_, alter) => {
    const { box, file, drafts } = leftBy(process.pid, alter);
    const text = box.read(file);
    expect(drafts.restore()).toBeUndefined();
    drafts.keep(titled('New'), 'abc');
    drafts.drop();
    expect(box.read(file)).toBe(text);
  });

  test('one that is cut off anywhere is named, and stays through other work', () => {
    const { box, file } = leftBy(NO_SUCH_PID);
    const whole = box.read(file).trimEnd();
    for (let length = 0; length < whole.length; length += 7) {
      box.write(file, whole.slice(0, length));
      const app = appIn(box);
      const editor = app.edit({ design: emptyDesign() });
      editor.resize(5);
      editor.discard();
      expect(app.warnings.all).toEqual([expect.stringMatching(/^A draft is cut off.*unnamed-\d+\.txt$/)]);
      expect(box.read(file)).toBe(whole.slice(0, length));
    }
  });

  test('one of a newer format is not called damaged', () => {
    const app = appIn(leftBy(NO_SUCH_PID, (text) => text.replace('"format":3', '"format":4')).box);
    app.edit({ design: emptyDesign() });
    expect(app.warnings.all).toEqual([expect.stringContaining('needs a newer Star Duel')]);
  });

  test('one reads as an ordinary board file', () => {
    const { box, file } = leftBy(NO_SUCH_PID);
    expect(readDesign(box.read(file))).toEqual(titled('Left'));
  });
});

describe('editing in a text editor', () => {
  function edit(box, name, editor, seconds = 60) {
    const lines = [];
    const times = [0, seconds * 1000];
    const env = { PATH: process.env.PATH, EDITOR: editor };
    const playable = editInTextEditor(editTarget(name, box.home), {
      home: box.home,
      print: (line) => lines.push(line),
      env,
      now: () => times.shift(),
    });
    return [playable, lines.join('\n')];
  }

  posixTest('a new file starts as an empty board, and its problems are told', () => {
    const box = new Sandbox();
    expect(edit(box, box.path("it's new.txt"), "echo '// seen' >>")).toEqual([
      false,
      expect.stringMatching(/has no star\nMend it/),
    ]);
    expect(box.read("it's new.txt")).toMatch(/^\/\/ Change the grid.*R\n\/\/ seen\n$/s);
  });

  posixTest('a new spreadsheet has commas', () => {
    const box = new Sandbox();
    edit(box, box.path('new.csv'), "echo '// seen' >>");
    expect([box.read('new.csv').includes('\nB,.,.'), readDesign(box.read('new.csv'))]).toEqual([
      true,
      emptyDesign(),
    ]);
  });

  posixTest('a file that holds a code is copied', () => {
    const code = writeCode(gameOf(FIRST_STEPS));
    const box = new Sandbox({ 'code.txt': code });
    expect(edit(box, box.path('code.txt'), "echo '// mine' >>")).toEqual([
      true,
      expect.stringContaining('holds a code'),
    ]);
    expect(box.read('code.txt')).toBe(code);
  });

  posixTest.each([
    { name: undefined, file: 'data/boards/board.txt' },
    { name: 'maze', file: 'data/boards/the-maze.txt' },
    { name: 'new.txt', file: 'new.txt' },
    { name: 'old.txt', file: 'old.txt' },
  ])('an editor that does not wait keeps $file, and the person is told what to do', ({ name, file }) => {
    const box = new Sandbox({ 'old.txt': FIRST_STEPS });
    const [isFine, told] = edit(box, name === file ? box.path(name) : name, 'true', 1);
    expect(isFine).toBe(true);
    expect(told).toContain(`If it still has ${box.path(file)} open, save it there.`);
    expect(told).toMatch(/Then check it: .*show.*--wait/s);
    expect(readDesign(box.read(file)).board.starts.blue).toBeDefined();
  });

  test('with no editor set, only Windows has one', () => {
    expect([textEditorCommand({}, 'win32'), textEditorCommand({ EDITOR: 'vi' }, 'win32')]).toEqual([
      'notepad',
      'vi',
    ]);
    expect(() => textEditorCommand({}, 'linux')).toThrow('set VISUAL or EDITOR');
  });

  posixTest("without a file the board becomes one's own, named by its title", () => {
    const box = new Sandbox({ typed: `title: Two Towers\n${FIRST_STEPS}` });
    expect(edit(box, undefined, `cp "${box.path('typed')}"`)).toEqual([
      true,
      expect.stringMatching(/1 {2}B {3}3.*--board two-towers$/s),
    ]);
  });

  posixTest('a game with moves and a built-in board are copied; an unchanged copy is not kept', () => {
    const box = new Sandbox({ 'game.txt': `${FIRST_STEPS}moves: a3` });
    edit(box, box.path('game.txt'), "echo '// mine' >>");
    edit(box, 'lesson', "echo '// mine' >>");
    edit(box, 'maze', 'true');
    expect(() => edit(box, 'maze', 'false')).toThrow('the editor (false) failed: status 1');
    expect(ownBoards(box.home).map(({ name }) => name)).toEqual(['board', 'first-lesson']);
    expect(box.read('game.txt')).toBe(`${FIRST_STEPS}moves: a3`);
  });
});
