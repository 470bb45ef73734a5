import { expect } from '@jest/globals';
import { FIRST_STEPS } from '../support/games.js';
import { posixTest } from '../support/posix.js';
import { PROGRAM, Sandbox } from '../support/program.js';
import { Terminal } from '../support/terminal.js';

const CTRL_C = '\x03';

/** Like ed, it survives Ctrl+C and reads lines from standard input. It adds the first to the file. */
const LINE_EDITOR = `
process.on('SIGINT', () => console.log('interrupted'));
process.stdin.once('data', (line) => {
  require('node:fs').appendFileSync(process.argv[2], line);
  process.exit();
});
console.log('editing');
`;

async function editing(script) {
  const box = new Sandbox({ 'board.txt': FIRST_STEPS, 'editor.cjs': LINE_EDITOR });
  const env = { EDITOR: `"${process.execPath}" editor.cjs` };
  const terminal = new Terminal(box, '/bin/sh', ['-c', script, process.execPath, PROGRAM], { env });
  await terminal.sees('editing');
  return { box, terminal };
}

posixTest('Ctrl+C in the text editor ends neither it nor the game', async () => {
  const { box, terminal } = await editing('exec "$0" "$1" edit board.txt --plain');
  await terminal.type(CTRL_C, 'interrupted');
  await terminal.type('// typed\r', 'Play it');
  expect([await terminal.exited, box.read('board.txt')]).toEqual([0, `${FIRST_STEPS}// typed\n`]);
});

posixTest('after a board from a pipe, the text editor reads the terminal', async () => {
  const { box, terminal } = await editing('cat board.txt | "$0" "$1" edit - --plain');
  await terminal.type('// typed\r', 'Play it');
  expect([await terminal.exited, box.read('data/boards/board.txt')]).toEqual([
    0,
    expect.stringContaining('// typed'),
  ]);
});
