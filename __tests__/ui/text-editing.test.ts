import { expect, jest, test } from '@jest/globals';
import { InputDecoder } from '../../src/ui/runtime/input.js';
import { edited } from '../../src/ui/text-editing.js';
import { DrawnGame, ENTER, LEFT } from '../support/app.js';
import { FIRST_STEPS, gameOf } from '../support/games.js';

/** The bar is the caret. */
function after(text, key, isSelected) {
  const [before, after] = text.split('|');
  const keystroke = key.length > 1 ? { kind: 'key', name: key } : { kind: 'character', text: key };
  const field = edited({ before, after, isSelected }, keystroke);
  return field && `${field.before}|${field.after}`;
}

test.each([
  ['a👩‍👩‍👧|b', 'left', 'a|👩‍👩‍👧b'],
  ['a|e\u0301b', 'right', 'ae\u0301|b'],
  ['a|👍🏽b', 'delete', 'a|b'],
  ['a👍🏽|b', 'backspace', 'a|b'],
  ['|ab', 'left', '|ab'],
  ['|ab', 'backspace', '|ab'],
  ['ab|', 'delete', 'ab|'],
  ['a|b', 'home', '|ab'],
  ['a|b', 'ctrl-a', '|ab'],
  ['a|b', 'end', 'ab|'],
  ['a|b', 'ctrl-e', 'ab|'],
  ['Ada Love |lace', 'ctrl-w', 'Ada |lace'],
  ['a b|c', 'ctrl-u', '|c'],
  ['a|b c', 'ctrl-k', 'a|'],
  ['a|b', 'x', 'ax|b'],
  ['a|b', 'up', undefined],
])('%s after %s is %s', (text, key, expected) => {
  expect(after(text, key)).toBe(expected);
});

test.each([
  ['x', 'x|'],
  ['backspace', '|'],
  ['ctrl-u', '|'],
  ['left', 'Ad|a'],
])('a selected name after %s is %s', (key, expected) => {
  expect(after('Ada|', key, true)).toBe(expected);
});

test.each([
  ['Alt+Backspace', '\x1b\x7f', 'Ada Mary-|Lee 👍🏽 King'],
  ['Ctrl+Left', '\x1b[1;5D', 'Ada Mary-|Zoë Lee 👍🏽 King'],
  ['Alt+Left twice', '\x1b[1;3D\x1b\x1b[D', 'Ada |Mary-Zoë Lee 👍🏽 King'],
  ['Alt+B past the start', '\x1bb'.repeat(4), '|Ada Mary-Zoë Lee 👍🏽 King'],
  ['Ctrl+Right', '\x1b[1;5C', 'Ada Mary-Zoë Lee| 👍🏽 King'],
  ['Alt+F twice', '\x1bf\x1bf', 'Ada Mary-Zoë Lee 👍🏽| King'],
  ["rxvt's Ctrl+Right", '\x1bOc', 'Ada Mary-Zoë Lee| 👍🏽 King'],
  ['Shift+Right in xterm and in rxvt', '\x1b[1;2C\x1b[c', 'Ada Mary-Zoë Le|e 👍🏽 King'],
  ['Ctrl+Delete and Alt+D', '\x1b[3;5~\x1bd', 'Ada Mary-Zoë | King'],
  ["rxvt's Alt+Delete", '\x1b\x1b[3~', 'Ada Mary-Zoë | 👍🏽 King'],
  ['Ctrl+K', '\x0b', 'Ada Mary-Zoë |'],
])('%s, as the terminal sends it', (_, bytes, expected) => {
  let field = { before: 'Ada Mary-Zoë ', after: 'Lee 👍🏽 King' };
  new InputDecoder((keystrokes) => {
    field = keystrokes.reduce(edited, field);
  }).write(bytes);
  expect(`${field.before}|${field.after}`).toBe(expected);
});

test('the keys reach the fields of the new-game form and of the names', () => {
  jest.useFakeTimers();
  const open = () => new DrawnGame(gameOf(FIRST_STEPS, '', 'red: Grace'));
  const keys = `x da\x01\x1b[3~\x1b[3~A\x05 y\x17${LEFT}\x1b[3~${ENTER}`;
  expect(open().press('newGame').select('Blue').type(keys).record.blue).toBe('Ada');
  expect(open().press('names').type(keys).record.blue).toBe('Ada');
});
