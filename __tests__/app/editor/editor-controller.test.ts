import fs from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { designOf, emptyDesign, readDesign } from '../../../src/core/notation/design.js';
import { Drafts, hashOf } from '../../../src/storage/drafts.js';
import { Driven, drivenGame } from '../../support/controllers.js';
import { FIRST_STEPS, gameOf } from '../../support/games.js';
import { appIn } from '../../support/models.js';
import { Sandbox } from '../../support/program.js';

function fromShell() {
  const app = appIn();
  return new Driven(app, { screen: 'editor', editor: app.edit({ design: designOf(gameOf(FIRST_STEPS)) }) });
}

test('closing an editor that was started from the shell quits, after asking about any changes', () => {
  expect(fromShell().run('menu', 'closeEditor').hasQuit).toBe(true);
  const changed = fromShell().run('wall', 'closeEditor');
  expect(changed).toMatchObject({ screen: 'unsaved', hasQuit: false });
  expect(changed.run('yes').hasQuit).toBe(true);
});

test('closing one that was opened from a game leads back to the game', () => {
  const editor = drivenGame('b1').run('editor', 'go');
  expect(editor.screen).toBe('editor');
  expect(editor.run('star 3', 'closeEditor', 'yes')).toMatchObject({
    screen: 'game',
    moves: 'b1',
    hasQuit: false,
  });
});

test('a board can be tried and sent only while it can be played, and undone only once it has changed', () => {
  const editor = fromShell();
  expect(editor.available).toEqual(expect.arrayContaining(['tryOut', 'send']));
  expect(editor.available).not.toContain('undo');
  expect(editor.run('erase', 'tryOut').front.reply.text).toBe('It cannot be played yet.');
  expect(editor.run('undo', 'tryOut').screen).toBe('trial');
});

describe('a draft whose process id is in use', () => {
  const design = { ...readDesign(FIRST_STEPS), title: 'Left' };

  function opened(base = hashOf(FIRST_STEPS)) {
    const box = new Sandbox({ 'board.txt': FIRST_STEPS });
    const file = box.path('board.txt');
    new Drafts(box.home, file, process.ppid).keep(design, base);
    const app = appIn(box);
    const editor = app.edit({ file });
    const drafts = () => fs.readdirSync(box.path('data/drafts'));
    return { box, editor, drafts, driven: new Driven(app, { screen: 'editor', editor }) };
  }

  test('is offered as a copy, which can be saved, and stays for its editor', () => {
    const { box, drafts, driven } = opened();
    expect(driven.front.question.text).toMatch(/unsaved changes.*Open a copy of them\?$/);
    driven.run('yes');
    expect(drafts()).toHaveLength(2);
    driven.run('save');
    expect(readDesign(box.read('board.txt'))).toEqual(design);
    expect(drafts()).toEqual([expect.stringContaining(`-${process.ppid}.txt`)]);
  });

  test('is offered by an editor that is opened from a game', () => {
    const app = appIn();
    new Drafts(app.home, emptyDesign(), process.ppid).keep(design, undefined);
    const driven = drivenGame('b1', '', { app }).run('editor', 'go', 'yes');
    expect(driven.front.editor.design).toEqual(design);
  });

  test('can be declined, and is then left alone', () => {
    const { editor, drafts, driven } = opened();
    driven.run('no');
    expect([editor.hasChanges, drafts().length]).toEqual([false, 1]);
  });

  test('is not saved over a file that has changed since it began', () => {
    const { box, driven } = opened('an older file');
    expect(driven.run('yes').front.reply.text).toContain('the file has changed since the draft began');
    driven.run('save');
    expect(box.read('board.txt')).toBe(FIRST_STEPS);
  });
});
