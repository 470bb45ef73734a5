import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { InputDecoder } from '../../../src/ui/runtime/input.js';

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

/** A number among the chunks is a pause, in milliseconds. */
function decoded(...chunks) {
  const inputs = [];
  const decoder = new InputDecoder((more) => inputs.push(...more));
  for (const chunk of chunks) {
    if (typeof chunk === 'number') jest.advanceTimersByTime(chunk);
    else decoder.write(chunk);
  }
  jest.runAllTimers();
  return inputs.map(
    ({ kind, name, text, x, y }) => name ?? (kind === 'character' ? text : `${kind} ${text ?? [x, y]}`),
  );
}

const STREAM =
  '\x1b[A\x1bOB\x1b[1;5C\rü\x1b[<0;300;7M\x1b[<0;300;7m\x1b[<35;2;3M\x1b[200~q\r\x1b[A\x1b[201~\x7f\b\x1b[Z\x03';
const MEANING = [
  'up',
  'down',
  'right',
  'enter',
  'ü',
  'click 299,6',
  'hover 1,2',
  'paste q\r\x1b[A',
  'backspace',
  'backspace',
  'shift-tab',
  'ctrl-c',
];

test('input means the same together, cut anywhere in two, or byte by byte', () => {
  for (let cut = 0; cut < STREAM.length; cut++) {
    expect(decoded(STREAM.slice(0, cut), 20, STREAM.slice(cut))).toEqual(MEANING);
  }
  expect(decoded(...STREAM)).toEqual(MEANING);
});

test('a sequence that has begun waits longer than a lone Escape', () => {
  expect(decoded('\x1b[<0;1', 500, '0;5M')).toEqual(['click 9,4']);
  expect(decoded('\x1b', 110, 'q')).toEqual(['escape', 'q']);
  expect(decoded('\x1b', 300, '[B', '\x1b', 300, '[<35;2;3M')).toEqual([
    'escape',
    'down',
    'escape',
    'hover 1,2',
  ]);
  expect(decoded('\x1b[1;', 2000, 'q')).toEqual(['q']);
});

test('Escape with another key close behind is both', () => {
  const keys = decoded('\x1b', 5, '\x1b[B', '\x1b', 5, '\r', '\x1b', 5, 'q');
  expect(keys).toEqual(['escape', 'down', 'escape', 'enter', 'escape', 'q']);
});

test('Escape in one piece with a mouse report or a paste is still Escape', () => {
  expect(decoded('\x1b\x1b[<35;2;3M\x1b\x1b[200~a\x1b[201~')).toEqual([
    'escape',
    'hover 1,2',
    'escape',
    'paste a',
  ]);
});

test.each([
  [150, ['O', 'l']],
  [150, ['Ol']],
  [150, ['OMAR']],
  [5000, ['OA']],
  [5000, ['[A]']],
])('a name typed %i ms after Escape keeps its start: %j', (pause, typed) => {
  expect(decoded('\x1b', pause, ...typed)).toEqual(['escape', ...typed.join('')]);
});

test.each([
  ['Alt+Backspace', '\x1b\x7f', ['backspace']],
  ['Option+Left', '\x1bb', ['left']],
  ['Alt+Left with two Escapes', '\x1b\x1b[D', ['left']],
  ["rxvt's Alt+Delete", '\x1b\x1b[3~', ['delete']],
  [
    "rxvt's Alt with Home, Page Down and Ctrl+Left",
    '\x1b\x1b[7~\x1b\x1b[6~\x1b\x1bOd',
    ['home', 'page-down', 'left'],
  ],
  ["rxvt's Alt with F5 and Insert", '\x1b\x1b[15~\x1b\x1b[2~', []],
  ['Alt with a letter', '\x1bq\x1bé', []],
  ["the Linux console's Shift+Tab", '\x1b\t', ['shift-tab']],
  ["rxvt's Shift+Delete and Ctrl+End", '\x1b[3$\x1b[8^\x1b[7$', []],
  ["rxvt's Shift and Ctrl with an arrow", '\x1b[a\x1b[d\x1bOb\x1bOc', ['up', 'left', 'down', 'right']],
  ['Delete', '\x1b[3~', ['delete']],
])('%s is not Escape, and leaves the next key', (_, sequence, meaning) => {
  expect(decoded(`${sequence}x`)).toEqual([...meaning, 'x']);
});

test.each([
  ['an unknown sequence', '\x1b[1;5X'],
  ['a function key', '\x1b[15~\x1bOQ\x1b[[A'],
  ['a change of focus', '\x1b[I\x1b[O'],
  ['a reply from the terminal', '\x1b[?62;4c\x1b]11;rgb:00/00/00\x1b\\\x1bP>|quux\x07'],
  ['the other buttons', '\x1b[<1;5;5M\x1b[<2;5;5M\x1b[<128;5;5M\x1b[M"qq'],
  ['a click with Ctrl', '\x1b[<16;5;5M'],
])('%s is dropped whole', (_, sequence) => {
  expect(decoded(`a${sequence}b`)).toEqual(['a', 'b']);
});

test('a drag is known across chunks, and ends with the release', () => {
  const held = [];
  const decoder = new InputDecoder((inputs) => held.push(...inputs.map((input) => input.held)));
  for (const report of ['0;1;1M', '32;2;1M', '0;2;1m', '32;3;1M']) decoder.write(`\x1b[<${report}`);
  expect(held).toEqual([undefined, true, false]);
});

const CODE = 'sd1-21r7pc5f9jbnjcgw95mwh';

test('a code that arrives at once is a paste, with what follows closely', () => {
  expect(decoded(`try ${CODE}\r`, 100, 'q')).toEqual([`paste try ${CODE}\n`, 'q']);
  expect(decoded(CODE.slice(0, 15), 10, CODE.slice(15))).toEqual([`paste ${CODE}`]);
  expect(decoded(`${CODE}\x03`)).toEqual(['ctrl-c', `paste ${CODE}`]);
});

test('a code that is typed, and quick typing with no code, stay keys', () => {
  expect(decoded(...[...CODE].flatMap((key) => [key, 80]))).toEqual([...CODE]);
  expect(decoded('jjsd\r')).toEqual([...'jjsd', 'enter']);
});

test('Ctrl+C gets out of a paste that never ends', () => {
  expect(decoded('\x1b[200~abc', 5000, '\x03')).toEqual(['ctrl-c']);
});
