import { expect, test } from '@jest/globals';
import { MouseDecoder } from '../../../src/ui/runtime/mouse-input.js';

/** Each report is a button's number, and `m` after it for a release. */
function meaningsOf(reports, sequenceOf) {
  const decoder = new MouseDecoder();
  return reports
    .split(' ')
    .flatMap((report) => decoder.decode(sequenceOf(Number.parseInt(report, 10), report.endsWith('m'))) ?? [])
    .map(({ kind, name, held }) => name ?? (held ? 'drag' : kind))
    .join(' ');
}

const modern = (button, isRelease) => `[<${button};5;7${isRelease ? 'm' : 'M'}`;
const old = (button, isRelease) => `[M${String.fromCharCode(32 + (isRelease ? 3 : button), 37, 39)}`;

test.each([
  ["xterm's drag", '35 0 32 32 0m 35', 'hover click drag drag hover'],
  ['a drag that ends outside the window', '0 32 35 32', 'click drag hover hover'],
  ["rxvt's motion before any click", '31', 'hover'],
  ["rxvt's motion during and after a click", '0 32 0m 32 32', 'click drag hover hover'],
  ["rxvt's motion after a right click", '2 2m 34', 'hover'],
  ['a drag with the right button', '2 34 2m', 'hover'],
])('%s is known in both kinds of report', (_, reports, meanings) => {
  expect([meaningsOf(reports, modern), meaningsOf(reports, old)]).toEqual([meanings, meanings]);
});

test("rxvt's motion after the wheel is neither a drag nor the wheel", () => {
  expect(meaningsOf('65 97 64 96', modern)).toBe('wheel-down hover wheel-up hover');
});

test('the wheel goes sideways by itself, or with Shift', () => {
  expect(meaningsOf('66 67 68 69', modern)).toBe('wheel-left wheel-right wheel-left wheel-right');
});

test.each([modern, old])('places count from 0 (%#)', (sequenceOf) => {
  expect(new MouseDecoder().decode(sequenceOf(0, false))).toEqual({ kind: 'click', x: 4, y: 6 });
});
