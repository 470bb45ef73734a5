import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { editTarget } from '../../src/app/editor/edit-target.js';
import { namedSetup } from '../../src/app/play/setup.js';
import { emptyDesign, readDesign } from '../../src/core/notation/design.js';
import { editInTextEditor } from '../../src/plain/edit.js';
import { BoardFile, saveOwnBoard } from '../../src/storage/board-file.js';
import { Drafts } from '../../src/storage/drafts.js';
import { boardName, freeBoardFile, ownBoards } from '../../src/storage/own-boards.js';
import { FIRST_STEPS } from '../support/games.js';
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

test('a draft is found by one editor of the same board, once its own editor is gone', () => {
  const box = new Sandbox({ 'mine.txt': FIRST_STEPS });
  const [file, gone] = [box.path('mine.txt'), spawnSync('true').pid];
  new Drafts(box.home, file, gone).keep(titled('Killed'));
  new Drafts(box.home, undefined, process.ppid).keep(titled('Still open'));
  expect(new Drafts(box.home).find()).toBeUndefined();

  fs.symlinkSync(file, box.path('link.txt'));
  const drafts = new Drafts(box.home, box.path('link.txt'));
  expect(drafts.find()).toMatchObject({ design: titled('Killed'), fileIsNewer: false });
  expect(new Drafts(box.home, file, process.ppid).find()).toBeUndefined();
  drafts.drop();
  expect([drafts.find(), box.read('mine.txt')]).toEqual([undefined, FIRST_STEPS]);
  expect(fs.readdirSync(box.path('data/drafts'))).toHaveLength(1);
});

describe('editing in a text editor', () => {
  function edit(box, name, editor) {
    const lines = [];
    const env = { PATH: process.env.PATH, EDITOR: editor };
    const playable = editInTextEditor(editTarget(name, box.home), {
      home: box.home,
      print: (line) => lines.push(line),
      env,
    });
    return [playable, lines.join('\n')];
  }

  test('a new file starts as an empty board, and its problems are told', () => {
    const box = new Sandbox();
    expect(edit(box, box.path("it's new.txt"), "echo '// seen' >>")).toEqual([
      false,
      expect.stringMatching(/has no star\nMend it/),
    ]);
    expect(box.read("it's new.txt")).toMatch(/^\/\/ Change the grid.*R\n\/\/ seen\n$/s);
  });

  test("without a file the board becomes one's own, named by its title", () => {
    const box = new Sandbox({ typed: `title: Two Towers\n${FIRST_STEPS}` });
    expect(edit(box, undefined, `cp "${box.path('typed')}"`)).toEqual([
      true,
      expect.stringMatching(/1 {2}B {3}3.*--board two-towers$/s),
    ]);
  });

  test('a game with moves and a built-in board are copied; an unchanged copy is not kept', () => {
    const box = new Sandbox({ 'game.txt': `${FIRST_STEPS}moves: a3` });
    edit(box, box.path('game.txt'), "echo '// mine' >>");
    edit(box, 'lesson', "echo '// mine' >>");
    edit(box, 'maze', 'true');
    expect(() => edit(box, 'maze', 'false')).toThrow('the editor (false) failed: status 1');
    expect(ownBoards(box.home).map(({ name }) => name)).toEqual(['board', 'first-lesson']);
    expect(box.read('game.txt')).toBe(`${FIRST_STEPS}moves: a3`);
  });
});
