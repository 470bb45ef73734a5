// Each copy runs in a process of its own, whose PATH holds only stand-ins for the clipboard programs.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { build } from 'esbuild';
import { clipboardPrograms } from '../../../src/app/terminal/clipboard-programs.js';
import { FIRST_STEPS } from '../../support/games.js';
import { posixTest } from '../../support/posix.js';
import { ROOT, Sandbox } from '../../support/program.js';
import { eventually, Terminal } from '../../support/terminal.js';

const TEXT = '$(echo no) `echo no`; "é" ★\n-w';
const requestFor = (text) => `\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`;
const SCRIPT = path.join(process.env.TEST_FOLDER, 'copy.mjs');
const IN_TMUX = { TMUX: 'stand-in' };
const THROUGH_SSH = { SSH_CONNECTION: 'stand-in' };

const KEEPS = '/bin/cat > "$0.got"';
const FAILS = 'exit 1';
const HANGS = 'exec /bin/sleep 60';
const tmuxAttachedWith = (variable) =>
  `if [ $1 = show-environment ]; then echo '${variable}'; else ${KEEPS}; fi`;

beforeAll(() => {
  const contents = `
    import { copy } from './src/app/terminal/clipboard.ts';
    copy(process.argv[2]).then((known) => process.stderr.write(String(known)));`;
  return build({
    stdin: { contents, resolveDir: ROOT },
    outfile: SCRIPT,
    bundle: true,
    format: 'esm',
    platform: 'node',
  });
});

function machineWith({ system, tmux, env }) {
  const box = new Sandbox({ 'first.txt': FIRST_STEPS });
  const programs = Object.entries({ xclip: system, pbcopy: system, tmux }).filter(([, script]) => script);
  for (const [name, script] of programs)
    fs.writeFileSync(box.path(name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  Object.assign(box.env, { PATH: box.folder, DISPLAY: 'stand-in' }, env);
  return box;
}

const copiesIn = (box) =>
  fs
    .readdirSync(box.folder)
    .filter((name) => name.endsWith('.got'))
    .map((name) => box.read(name));

async function copyOn(machine, text = TEXT) {
  const box = machineWith(machine);
  // A program that hangs is waited for only as long as the timer runs.
  if (machine.system === HANGS)
    box.preload('globalThis.setTimeout = (act) => require("node:timers").setTimeout(act, 50);');
  const { out, err } = await box.execute(process.execPath, [SCRIPT, text]);
  return { sent: out, known: err, copies: copiesIn(box) };
}

posixTest.each([
  ['the system has a clipboard', 'clipboard', 1, { system: KEEPS, tmux: KEEPS }],
  ['Wayland has only xclip', 'clipboard', 1, { system: KEEPS, env: { WAYLAND_DISPLAY: 'stand-in' } }],
  ['there is no program', 'unknown', 0, { env: IN_TMUX }],
  ['the programs fail', 'unknown', 0, { system: FAILS, tmux: FAILS, env: IN_TMUX }],
  ['the programs hang', 'unknown', 0, { system: HANGS, tmux: HANGS, env: IN_TMUX }],
  ['tmux has a clipboard around it', 'clipboard', 2, { system: KEEPS, tmux: KEEPS, env: IN_TMUX }],
  ['tmux is alone', 'tmux', 1, { system: FAILS, tmux: KEEPS, env: IN_TMUX }],
  ['the player has come through ssh', 'unknown', 0, { system: KEEPS, env: THROUGH_SSH }],
  [
    'tmux was attached through ssh later',
    'tmux',
    1,
    { system: KEEPS, tmux: tmuxAttachedWith('SSH_CONNECTION=far'), env: IN_TMUX },
  ],
  [
    'tmux was attached at the desk later',
    'clipboard',
    2,
    { system: KEEPS, tmux: tmuxAttachedWith('-SSH_CONNECTION'), env: { ...IN_TMUX, ...THROUGH_SSH } },
  ],
])(
  'when %s, the terminal is asked, and the text is known to have reached %s',
  async (_, known, copies, machine) => {
    expect(await copyOn(machine)).toEqual({
      sent: requestFor(TEXT),
      known,
      copies: Array(copies).fill(TEXT),
    });
  },
);

test.each([
  ['linux', { DISPLAY: ':0', ...THROUGH_SSH }, ''],
  ['linux', { DISPLAY: 'unix:0', WAYLAND_DISPLAY: 'wayland-0', ...THROUGH_SSH }, ''],
  ['linux', { DISPLAY: 'localhost:10.0', WAYLAND_DISPLAY: 'wayland-0', ...THROUGH_SSH }, ''],
  ['linux', { DISPLAY: ':0', WAYLAND_DISPLAY: 'wayland-0' }, 'wl-copy xclip xsel'],
  ['linux', { WSL_DISTRO_NAME: 'Debian' }, 'powershell.exe'],
  ['linux', {}, ''],
  ['win32', {}, 'powershell.exe'],
  ['darwin', THROUGH_SSH, ''],
])('on %s with %j, the programs are "%s"', (platform, env, names) => {
  expect(
    clipboardPrograms(env, platform)
      .map(([name]) => name)
      .join(' '),
  ).toBe(names);
});

posixTest.each([
  [800, { TERM: 'screen.xterm-256color' }],
  [20, { TERM: 'screen-256color' }],
])('GNU screen through ssh is passed a text of %i with %j', async (length, env) => {
  const code = 'x'.repeat(length);
  const { sent } = await copyOn({ env: { ...env, ...THROUGH_SSH } }, code);
  expect(
    sent
      .split('\x1b\\')
      .map((piece) => piece.slice(2))
      .join(''),
  ).toBe(requestFor(code));
});

posixTest('GNU screen gets a long request in short pieces, and the copy is not called certain', async () => {
  const code = 'x'.repeat(800);
  const { sent, known, copies } = await copyOn({ system: KEEPS, env: { STY: 'stand-in' } }, code);
  const pieces = sent.split('\x1b\\').slice(0, -1);
  expect(pieces.filter((piece) => !piece.startsWith('\x1bP') || piece.length > 250)).toEqual([]);
  expect([pieces.map((piece) => piece.slice(2)).join(''), known, copies]).toEqual([
    requestFor(code),
    'unknown',
    [code],
  ]);
});

posixTest.each([{}, IN_TMUX, THROUGH_SSH])(
  'a terminal that is only named screen gets a long request whole, with %j',
  async (env) => {
    const code = 'x'.repeat(800);
    const { sent } = await copyOn({ env: { TERM: 'screen-256color', ...env } }, code);
    expect(sent).toBe(requestFor(code));
  },
);

posixTest.each([
  ['q', '', 'Star Duel', ['x', 'y', 'y'], 'q'],
  ['Ctrl+C', '', 'Star Duel', ['x', 'y'], '\x03'],
  ['Ctrl+C in plain mode', '--plain', 'to move', ['', 'copy\r'], '\x03'],
])('a program that hangs ends with the game, after %s', async (_, flag, ready, [open, ...copies], quit) => {
  const box = machineWith({ system: `echo $$ >> "$0.got"; ${HANGS}` });
  const terminal = Terminal.program(box, `--board first.txt --blue Ada --red Lin ${flag}`);
  const started = () => copiesIn(box).join('').match(/\d+/g) ?? [];
  await terminal.sees(ready);
  await terminal.type(open, open && /sd\d-/);
  for (const [before, keys] of copies.entries()) {
    await terminal.type(keys);
    await eventually(() => started().length > before);
  }
  await terminal.type(quit);
  await terminal.exited;
  // One that has been killed may stay listed for a while, in state Z.
  const states = () => spawnSync('ps', ['-o', 'stat=', '-p', started().join()], { encoding: 'utf8' }).stdout;
  await eventually(() => !/^ *[^Z\s]/m.test(states()));
});

posixTest('a program is started hidden, so that on Windows it cannot change the console', async () => {
  const box = machineWith({ system: KEEPS });
  box.preload(`
    const processes = require('node:child_process');
    const { spawn } = processes;
    processes.spawn = (command, args, options) => spawn(options.windowsHide ? command : 'shown', args, options);`);
  await box.execute(process.execPath, [SCRIPT, TEXT]);
  expect(copiesIn(box)).toEqual([TEXT]);
});

posixTest('a dumb terminal is sent no request', async () => {
  expect(await copyOn({ system: KEEPS, env: { TERM: 'dumb' } })).toMatchObject({
    sent: '',
    known: 'clipboard',
  });
});

posixTest(
  'what stays behind to hold the text outlives Ctrl+C, and by ear a slow program is waited for',
  async () => {
    // As xclip does, it leaves a process behind. That one hands the text over once the test asks for it.
    const holds = `text=$(/bin/cat); /bin/sleep 0.8
    (for _ in $(/usr/bin/seq 300); do [ -e paste ] && echo "$text" > "$0.got" && break; /bin/sleep 0.1; done) &`;
    const box = machineWith({ system: holds });
    const terminal = Terminal.program(box, '--board first.txt --screen-reader --blue Ada --red Lin');
    await terminal.type('a3\rcopy\r', 'Copied.');
    await terminal.type('\x03');
    await terminal.exited;
    box.write('paste', '');
    await eventually(() => /^sd4-\w+\n$/.test(copiesIn(box).join('')));
  },
);
