import fs from 'node:fs';
import os from 'node:os';
import { describe, expect } from '@jest/globals';
import { FIRST_STEPS } from '../../support/games.js';
import { posixTest } from '../../support/posix.js';
import { PROGRAM, Sandbox } from '../../support/program.js';
import { eventually, KEYS, Terminal } from '../../support/terminal.js';

const AS_FOUND = { screen: 'normal', mouse: 'none', paste: false, wraps: true, cursor: true };
const BORROWED = { screen: 'alternate', mouse: 'any', paste: true, wraps: false, cursor: false };

/** Tells its process id, and fails unexpectedly when signalled. */
const PROBE = `require('node:fs').writeFileSync('pid', String(process.pid));
  process.on('SIGUSR2', () => { throw new TypeError('boom'); });`;

async function gameInShell(command = 'star-duel --board first.txt') {
  const box = new Sandbox({ 'first.txt': FIRST_STEPS, 'package.json': '{}' });
  fs.mkdirSync(box.path('node_modules/.bin'), { recursive: true });
  fs.symlinkSync(PROGRAM, box.path('node_modules/.bin/star-duel'));
  box.preload(PROBE);
  const shell = await Terminal.shell(box);
  await shell.type(`stty -g > before; seq -f 'old line %g' 50; ${command}\r`, 'Blue to move');
  return { box, shell, pid: Number(box.read('pid')) };
}

async function expectGivenBack(box, shell, status) {
  await eventually(() => shell.state.screen === 'normal' && shell.text.trimEnd().endsWith('ready>'));
  const mark = shell.raw.length;
  await shell.type(`echo "status $?"; stty -g > after; echo "done $((${mark}))"\r`, `done ${mark}`);
  expect(shell.raw.slice(mark)).toContain(`status ${status}\r\n`);
  expect(shell.text).toMatch(/old line 1\n.*old line 50\n/s);
  expect(shell.state).toEqual(AS_FOUND);
  expect(box.read('after')).toBe(box.read('before'));
}

function isRunning(pid) {
  try {
    // An orphan that has ended can wait a long time for a container's first process to notice.
    return (
      process.kill(pid, 0) &&
      !(fs.existsSync('/proc') && /\) Z/.test(fs.readFileSync(`/proc/${pid}/stat`, 'utf8')))
    );
  } catch {
    return false;
  }
}

describe('the terminal is given back after', () => {
  posixTest.each([
    ['q', 'q', 0],
    ['Ctrl+C', '\x03', 130],
  ])('%s, with the state and the way back', async (_, key, status) => {
    const { box, shell } = await gameInShell();
    expect(shell.state).toEqual(BORROWED);
    await shell.type(`/a3\r${key}`);
    await expectGivenBack(box, shell, status);
    expect(shell.text).toContain(
      'Red to move. Blue 5, Red 0.\nGo on with it: star-duel --resume\nPlay this board again: star-duel --board first.txt --from-start\nSend your friend: sd4-',
    );
  });

  posixTest.each([
    ['SIGINT', 130],
    ['SIGTERM', 143],
    ['SIGHUP', 129],
  ])('%s', async (signal, status) => {
    const { box, shell, pid } = await gameInShell();
    process.kill(pid, signal);
    await expectGivenBack(box, shell, status);
  });

  posixTest('an unexpected error, which is told in one line', async () => {
    const { box, shell, pid } = await gameInShell();
    process.kill(pid, 'SIGUSR2');
    await expectGivenBack(box, shell, 1);
    expect(shell.text).toContain('old line 50\nstar-duel: unexpected error: boom\nready>');
  });
});

posixTest.each([
  ['by itself', undefined],
  ['under npx', 'npx --offline star-duel --board first.txt'],
])('Ctrl+Z suspends and fg redraws, %s', async (_, command) => {
  const { box, shell } = await gameInShell(command);
  for (const rows of [30, 24]) {
    await shell.type('\x1a');
    await expectGivenBack(box, shell, 128 + os.constants.signals.SIGTSTP);
    shell.emulator.resize(80, rows);
    shell.child.resize(80, rows);
    await shell.type('fg\r', 'Blue to move');
    expect(shell.state).toEqual(BORROWED);
    expect(shell.raw.slice(shell.raw.lastIndexOf('\x1b[?1049h'))).toContain(`\x1b[${rows};1H`);
  }
  await shell.type(`${KEYS.right}\r`, 'Red to move');
});

posixTest('closing the window leaves no process, even one that is thinking', async () => {
  const { shell, pid } = await gameInShell('star-duel --size 26 --seed 1');
  await shell.type('t', 'Looking for the best move');
  expect(isRunning(pid)).toBe(true);
  shell.child.destroy();
  await eventually(() => !isRunning(pid));
});

posixTest.each([
  ['--help', 0],
  ['--version', 0],
  ['--size 3', 1],
  ['--board missing.txt', 1],
])('%s never touches the screen', async (args, status) => {
  const terminal = Terminal.program(new Sandbox(), args);
  expect(await terminal.exited).toBe(status);
  expect(terminal.raw).toMatch(/\w/);
  expect(terminal.raw).not.toContain('\x1b');
});

posixTest.each(['--computer-side both --computer easy --size 26 --seed 1 --practice', 'replay long.txt'])(
  'a closed pipe ends %s quietly',
  async (args) => {
    const box = new Sandbox({
      'long.txt': `${FIRST_STEPS}stall-limit: 0\nmoves: ${'a2 d3 a1 d4 '.repeat(500)}`,
    });
    const { out, err } = await box.shell(`set -o pipefail; star-duel ${args} | head -1; echo $?`);
    expect([out, err]).toEqual([expect.stringMatching(/^.+\n0\n$/), '']);
  },
);

posixTest('mouse reports still on their way at quitting do not reach the shell', async () => {
  const { box, shell } = await gameInShell();
  shell.answers = false;
  await shell.type('\x1b[<35;9;9Mq');
  await eventually(() => shell.raw.includes('\x1b[c'));
  expect(shell.state).toMatchObject({ screen: 'alternate', mouse: 'none' });
  await shell.type('\x1b[<0;70;24m\x1b[<35;8;8M\x1b[?1;2c');
  await expectGivenBack(box, shell, 0);
  expect(shell.text).not.toMatch(/24m|8M|2c/);
});

posixTest('with no alternate screen, the old lines are kept and the board is not', async () => {
  const { shell } = await gameInShell();
  await shell.type('q', /ready>\s*$/);
  shell.emulator.reset();
  await new Promise((done) => shell.emulator.write(shell.raw.replaceAll('[?1049', '[?9999'), done));
  expect(shell.text).toMatch(/old line 1\n.*old line 50\s+ready>\s*$/s);
});

posixTest.each([
  ['standard input', 'cat first.txt | star-duel --board -'],
  ['a named pipe', 'mkfifo pipe; (cat first.txt > pipe &); star-duel --board pipe'],
])('a board from %s is played with the keyboard', async (_, command) => {
  const { box, shell } = await gameInShell(command);
  await shell.type('/a3\r', 'Red to move');
  await shell.type('q');
  await expectGivenBack(box, shell, 0);
});

posixTest('while a code is shown the mouse selects text, also after a suspension', async () => {
  const { shell } = await gameInShell();
  await shell.type('x', 'Send your friend');
  expect(shell.state).toEqual({ ...BORROWED, mouse: 'none' });
  await shell.type('\x1a', 'Stopped');
  await shell.type('fg\r', 'Send your friend');
  expect(shell.state).toEqual({ ...BORROWED, mouse: 'none' });
  await shell.type(KEYS.escape, 'Blue to move');
  expect(shell.state).toEqual(BORROWED);
});
