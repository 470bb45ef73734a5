import { expect, test } from '@jest/globals';
import { designOf } from '../../../src/core/notation/design.js';
import { Driven, drivenGame } from '../../support/controllers.js';
import { FIRST_STEPS, gameOf } from '../../support/games.js';
import { appIn } from '../../support/models.js';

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
