import { inBlocks } from '../../src/core/text/block-font.js';

/** Where a screen shows the text: its first row, and the scale of its block letters, or 0. */
export function findText({ lines }, text) {
  for (const scale of [3, 2, 1, 0]) {
    const wanted = scale > 0 ? inBlocks(text, scale) : [text];
    const isAt = (top, left) =>
      wanted?.every((part, at) => lines[top + at]?.padEnd(left + part.length).startsWith(part, left));
    const row = lines.findIndex((line, top) => line.split('').some((_, left) => isAt(top, left)));
    if (row >= 0) return { row, scale };
  }
  return undefined;
}
