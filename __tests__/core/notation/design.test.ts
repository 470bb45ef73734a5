import { expect, test } from '@jest/globals';
import { createBoard } from '../../../src/core/engine/create-board.js';
import { emptyDesign, readDesign, writeDesign } from '../../../src/core/notation/design.js';
import { FIRST_STEPS } from '../../support/games.js';

const FIVE = readDesign(`B . . . 1\n${'. . . . .\n'.repeat(3)}. . . . R`).board;

test('a board that cannot be played yet is read, with its title and rules', () => {
  const design = readDesign(`Soon\nstall-limit: 5\nB . . .\n${'. . . .\n'.repeat(3)}`);
  expect(design).toMatchObject({ title: 'Soon', stallLimit: 5, board: { starts: { blue: 'a1' } } });
  expect(createBoard(design.board).problems).toHaveLength(2);
  expect(readDesign(writeDesign(design))).toEqual(design);
  expect(readDesign(writeDesign(emptyDesign(26)))).toEqual(emptyDesign(26));
});

test('comments, keys and line ends stay where they were', () => {
  const text = '// top\nOld name\nBLUE: Ada\nB 3 . .\n// middle\n. . . .\n. . . .\n. . . R\n\n// end\n';
  const design = { ...readDesign(text), board: FIVE, title: 'New', strict: true };
  const written = `// top\ntitle: New\nBLUE: Ada\nformat: 2\nstrict: yes\nB   .   .   .   1\n// middle\n${'.   .   .   .   .\n'.repeat(3)}.   .   .   .   R\n\n// end\n`;
  expect(writeDesign(design, text)).toBe(written);
  expect(writeDesign(design, text.replaceAll('\n', '\r\n'))).toBe(written.replaceAll('\n', '\r\n'));
  expect(writeDesign(readDesign(FIRST_STEPS), written)).toMatch(
    /^\/\/ top\nBLUE: Ada\nformat: 2\nB.*\n\/\/ middle\n(.*\n){3}\n\/\/ end\n$/,
  );
});

test.each([',', ';', '\t'])('a spreadsheet keeps its separator %j', (separator) => {
  const text = 'seed:,7,,\n,,,\nB,,,1\n,,,\n,,,R\n'.replaceAll(',', separator);
  const design = { ...readDesign(text), board: FIVE, title: 'One, "two"; three' };
  const written = writeDesign(design, text);
  expect(written).toContain('seed:,7,,\n'.replaceAll(',', separator));
  expect(written).toContain('\nB,.,.,.,1\n'.replaceAll(',', separator));
  expect(readDesign(written)).toEqual(design);
});

test('a labelled board in a chat message can change its size', () => {
  const text = 'Try it:\n```\n  a b c d\n1 B 3 . .\n2 . . . .\n3 . . . .\n4 . . . R\n```\nbye';
  const written = writeDesign({ ...readDesign(text), board: FIVE }, text);
  expect(written).toMatch(/^Try it:\n```\nB .*R\n```\nbye$/s);
  expect(readDesign(written).board).toEqual(FIVE);
});

test('a table is saved as an ordinary grid, without its size line and borders', () => {
  const text = '4\n| B | 3 | | |\n|---|---|---|---|\n| | | | |\n| | | | |\n| | | | R |\n// end\n';
  expect(writeDesign({ ...readDesign(text), board: FIVE }, text)).toBe(
    `B   .   .   .   1\n${'.   .   .   .   .\n'.repeat(3)}.   .   .   .   R\n// end\n`,
  );
});
