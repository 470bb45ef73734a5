import { Readable } from 'node:stream';
import { expect, test } from '@jest/globals';
import { linesFrom } from '../../../src/plain/input-lines.js';
import { colourDepth } from '../../../src/ui/runtime/colour-depth.js';
import { withFixedColumns } from '../../../src/ui/runtime/wide-text.js';

test.each([
  [{ TERM: 'screen', STY: '1', COLORTERM: 'truecolor' }, 3, 2],
  [{ TERM: 'screen.xterm-256color' }, 3, 2],
  [{ TERM: 'screen' }, 1, 1],
  [{ TERM: 'screen-256color', TMUX: '1' }, 3, 3],
  [{ TERM: 'alacritty' }, 0, 3],
  [{ TERM: 'foot' }, 0, 3],
  [{ TERM: 'tmux' }, 0, 2],
  [{ TERM: 'putty' }, 0, 2],
  [{ TERM: 'st' }, 0, 2],
  [{ TERM: 'linux' }, 3, 1],
  [{ TERM: 'foot', FORCE_COLOR: '0' }, 0, 0],
  [{ TERM: 'xterm' }, 1, 1],
  [{ TERM: 'xterm', XTERM_VERSION: 'XTerm(379)' }, 1, 2],
  [{ TERM: 'xterm', XTERM_VERSION: 'XTerm(379)', COLORTERM: 'truecolor' }, 3, 3],
  [{ TERM: 'xterm-16color', XTERM_VERSION: 'XTerm(379)' }, 1, 1],
  [{ TERM: 'konsole-16color', COLORTERM: 'truecolor' }, 3, 1],
  [{ TERM: 'vt220', XTERM_VERSION: 'XTerm(379)' }, 1, 1],
  [{ TERM: 'xterm', FORCE_COLOR: '2' }, 1, 2],
  [{ TERM: 'xterm-256color', FORCE_COLOR: '3' }, 2, 3],
  [{ TERM: 'xterm-256color', FORCE_COLOR: '1' }, 2, 1],
  [{ TERM: 'foot', FORCE_COLOR: 'true' }, 1, 3],
  [{ TERM: 'foot', FORCE_COLOR: 'false' }, 0, 0],
  [{ TERM: 'vt220' }, 0, 0],
])('with %j, a detected colour depth of %i is %i', (env, detected, depth) => {
  expect(colourDepth(env, detected)).toBe(depth);
});

test.each([
  ['\x1b[1m★ 5 │ 小明\x1b[22m', '\x1b[1m★ 5 │ 小明\x1b[22m'],
  ['明\x1b[1m👍🏽❤️Ann 8', '明\x1b[1m👍🏽\x1b[5G❤️\x1b[7GAnn 8'],
  ['ab\x1b[20G.👩‍🚀.', 'ab\x1b[20G.👩‍🚀\x1b[23G.'],
  ['علی رضا 8, דן  5', 'علی رضا\u200e 8, דן\u200e  5'],
])('%j is painted as %j', (line, painted) => {
  expect(withFixedColumns(line)).toBe(painted);
});

async function linesOf(chunks) {
  const lines = [];
  for await (const line of linesFrom(Readable.from(chunks, { objectMode: false }))) lines.push(line);
  return lines;
}

test('lines end in any way, and one that never ends is refused', async () => {
  expect(await linesOf(['a', '3\r', '\nd1\rb1\n\nq'])).toEqual(['a3', 'd1', 'b1', '', 'q']);
  function* endless() {
    for (;;) yield 'x'.repeat(4096);
  }
  await expect(linesOf(endless())).rejects.toThrow('longer than 100,000 characters');
});
