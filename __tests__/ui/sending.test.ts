import { beforeEach, expect, jest, test } from '@jest/globals';
import { generatedSetup } from '../../src/app/setup/setup.js';
import { legalMoves } from '../../src/core/engine/rules.js';
import { codeToSend, readCode, writeCode } from '../../src/core/notation/code.js';
import { findCode } from '../../src/core/notation/code-text.js';
import { designOf } from '../../src/core/notation/design.js';
import { Drawn, DrawnGame } from '../support/app.js';
import { FIRST_STEPS, gameOf } from '../support/games.js';

const open = (moves, keys, options) => new DrawnGame(gameOf(FIRST_STEPS, moves, keys), options);
const CODE = codeToSend(gameOf(FIRST_STEPS, 'a3', 'id: 7\nblue: Lin\nhead-start: red 2'));

beforeEach(() => void jest.useFakeTimers());

test.each([
  `Send your friend: ${CODE}`,
  `npx star-duel --board ${CODE} --red Kim\n`,
  `*${CODE}*`,
  CODE.replace(/.{20}/g, '> $&\n'),
])('the code in %j opens on the board, and in the form', (message) => {
  for (const screen of [open().paste(message), open().press('newGame').paste(message).press('go')]) {
    expect([screen.moves, screen.record.blue, screen.record.headStart.points]).toEqual(['a3', 'Lin', 2]);
  }
});

test.each([
  ['see you at six', 'There is no code in what you pasted'],
  [CODE.slice(0, -2), 'cut or mistyped'],
])('a paste of %j is answered, and starts nothing', (text, said) => {
  expect(open('b1').paste(text)).toMatchObject({ moves: 'b1', prose: expect.stringContaining(said) });
  const form = open('b1').press('newGame').paste(text);
  if (findCode(text)) form.press('go');
  // With no board beside it, the form is wide enough for the sentence.
  expect(form.resize(70, 24)).toMatchObject({ moves: 'b1', prose: expect.stringContaining(said) });
});

test('a name can still be pasted into its field', () => {
  expect(open().press('newGame').click('name (optional)').paste('Ada').press('go').record.blue).toBe('Ada');
});

test('a code in the form takes neither the usual opponent nor the usual names', () => {
  const game = open('', 'blue: Ada\ncomputer: 3')
    .press('newGame')
    .paste(writeCode(gameOf(FIRST_STEPS, 'a3')))
    .press('go');
  expect([game.record.computer, game.record.blue, game.answer]).toEqual([undefined, undefined, undefined]);
});

test('a code that arrives as a burst of keys is a paste, and its letters do nothing else', () => {
  const game = open().type(`quick, your turn: ${CODE}\r`).wait(100);
  expect([game.hasQuit, game.moves]).toEqual([false, 'a3']);
});

test('a move in a received game is followed by its code, which one key copies', () => {
  const game = open().paste(CODE);
  expect(game.text).toMatch(/Your name.*For your friend to see.*Red/s);
  expect(game.type('\r').text).not.toContain('Send your friend');
  expect(game.play('d1').text).toMatch(/Send your friend: sd4-.*Waiting for Lin's move/s);
  const shown = /sd4-\w+/.exec(game.text)[0];
  expect(game.press('copyCode').clipboard).toBe(shown);
  expect(readCode(shown)).toMatchObject({ id: '7', moves: [{ to: 'a3' }, { to: 'd1' }] });
});

test('beside the board a code is never broken over rows', () => {
  const { text } = open().paste(CODE).press('skip').play('d1').resize(50, 20);
  expect(text).toContain('Press x for the code');
  expect(text).not.toContain('sd4-');
});

test('Send is in the menu, which has no code of its own, and a code too long for the window points to share', () => {
  const game = new DrawnGame(generatedSetup(26, '1').record, { columns: 120, rows: 40 });
  game.play(legalMoves(game.app.series.game.position)[0]).press('menu');
  expect(game.text).not.toContain('sd4-');
  expect(game.click('Send').click('Done').press('copy').text.replace(/\s/g, '')).toContain(game.clipboard);
  expect(game.isMouseReleased).toBe(true);
  expect(game.resize(36, 12).prose).toMatch(/too long for this window.*star-duel share/);
  expect(game.isMouseReleased).toBe(false);
  expect(game.text).not.toContain('sd4-');
});

test("the editor sends its board's code", () => {
  const design = designOf(gameOf(FIRST_STEPS));
  const editor = new Drawn((app) => ({ screen: 'editor', editor: app.edit({ design }) }));
  expect(editor.press('send', 'copy').clipboard).toBe(writeCode(gameOf(FIRST_STEPS)));
});

test("a code that is too long points to share, with its own game's file", () => {
  const game = new DrawnGame(generatedSetup(26, '1').record, { columns: 40, rows: 12 });
  game.play(legalMoves(game.app.series.game.position)[0]).press('send', 'go');
  expect(game.text.replace(/\s/g, '')).toContain(`game-${game.record.id}.txt`);
});
