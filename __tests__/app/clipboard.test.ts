// Each copy runs in a process of its own, whose PATH holds only stand-ins for the clipboard programs.
import fs from 'node:fs';
import path from 'node:path';
import { beforeAll, expect } from '@jest/globals';
import { build } from 'esbuild';
import { posixTest } from '../support/posix.js';
import { ROOT, Sandbox } from '../support/program.js';

const TEXT = '$(echo no) `echo no`; "é" ★\n-w';
const OSC_52 = `\x1b]52;c;${Buffer.from(TEXT).toString('base64')}\x07`;
const SCRIPT = path.join(process.env.TEST_FOLDER, 'copy.mjs');
const IN_TMUX = { TMUX: 'stand-in' };

const KEEPS = '/bin/cat > "$0.got"';
const FAILS = 'exit 1';
/** Until the process that started it has gone. */
const HANGS = 'while kill -0 $PPID; do /bin/sleep 0.1; done';

beforeAll(() => {
  const contents = `
    import { copy, stopWaitingForCopies } from './src/app/clipboard.ts';
    copy(process.argv[2], (text) => process.stdout.write(text)).then((known) => process.stdout.write(String(known)));
    if (process.env.QUITS) stopWaitingForCopies();`;
  return build({
    stdin: { contents, resolveDir: ROOT },
    outfile: SCRIPT,
    bundle: true,
    format: 'esm',
    platform: 'node',
  });
});

async function copyWith({ system, tmux, env }) {
  const box = new Sandbox();
  const programs = Object.entries({ xclip: system, pbcopy: system, tmux }).filter(([, script]) => script);
  for (const [name, script] of programs)
    fs.writeFileSync(box.path(name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  const { out, err, status } = await box.execute(process.execPath, [SCRIPT, TEXT], '', {
    PATH: box.folder,
    ...env,
  });
  expect({ err, status }).toEqual({ err: '', status: 0 });
  const copies = fs.readdirSync(box.folder).filter((name) => name.endsWith('.got'));
  return { out, copies: copies.map((name) => box.read(name)) };
}

posixTest.each([
  { when: 'the system has a clipboard', system: KEEPS, tmux: KEEPS, known: 'clipboard', copies: 1 },
  { when: 'there is no program', env: IN_TMUX, known: undefined, copies: 0 },
  { when: 'the programs fail', system: FAILS, tmux: FAILS, env: IN_TMUX, known: undefined, copies: 0 },
  { when: 'the programs hang', system: HANGS, tmux: HANGS, env: IN_TMUX, known: undefined, copies: 0 },
  {
    when: 'tmux has a clipboard around it',
    system: KEEPS,
    tmux: KEEPS,
    env: IN_TMUX,
    known: 'clipboard',
    copies: 2,
  },
  { when: 'tmux is alone', system: FAILS, tmux: KEEPS, env: IN_TMUX, known: 'tmux', copies: 1 },
  {
    when: "the clipboard is another machine's",
    system: KEEPS,
    env: { SSH_CONNECTION: 'yes' },
    known: undefined,
    copies: 0,
  },
])(
  'when $when, the terminal is asked, and the text is known to have reached $known',
  async ({ known, copies, ...machine }) => {
    expect(await copyWith(machine)).toEqual({ out: OSC_52 + known, copies: Array(copies).fill(TEXT) });
  },
);

posixTest('the exit does not wait for the answer of a program that hangs', async () => {
  const { out } = await copyWith({ system: HANGS, tmux: HANGS, env: { ...IN_TMUX, QUITS: 'yes' } });
  expect(out).toBe(OSC_52);
});
