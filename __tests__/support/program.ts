import { spawn } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { userFoldersIn } from './user-folders.js';

export const ROOT = path.resolve('.');
export const PROGRAM = path.join(ROOT, 'bin/star-duel.js');

/** Where each platform keeps a user's data, below the home folder. */
const PLATFORM_HOMES = {
  darwin: 'Library/Application Support/star-duel',
  win32: 'AppData/Local/star-duel/Data',
};
export const PLATFORM_HOME = PLATFORM_HOMES[process.platform] ?? '.local/share/star-duel';

const scratch = process.env.TEST_FOLDER;

/** For `NODE_OPTIONS`, where a backslash within quotes escapes the next character. */
export function requireOption(file) {
  return `--require "${file.replace(/[\\"]/g, '\\$&')}"`;
}

export const wordsOf = (args) => (typeof args === 'string' ? args.split(' ').filter(Boolean) : args);
export const linesOf = (input) => input && `${input.replaceAll(' ', '\n')}\n`;

/** A working folder with these files in it, and a data folder of its own. */
export class Sandbox {
  folder = fs.mkdtempSync(path.join(scratch, 'case-'));
  home = path.join(this.folder, 'data');
  env = {
    PATH: process.env.PATH,
    ...userFoldersIn(this.folder),
    TERM: 'xterm-256color',
    TZ: 'UTC',
  };

  constructor(files = {}) {
    for (const [name, content] of Object.entries(files)) this.write(name, content);
    this.env.NODE_OPTIONS = requireOption(path.join(ROOT, '__tests__/support/clock.cjs'));
    // Not a Monday, so that no result depends on the day of the test.
    this.setClock('2026-03-04T12:00:00Z');
  }

  setClock(time) {
    this.env.TEST_NOW = time;
  }

  /** Has this CommonJS run first in each program that is started from now on. */
  preload(source) {
    const file = path.join(fs.mkdtempSync(path.join(scratch, 'preload-')), 'preload.cjs');
    fs.writeFileSync(file, source);
    this.env.NODE_OPTIONS += ` ${requireOption(file)}`;
  }

  path(name) {
    return path.join(this.folder, name);
  }

  write(name, content) {
    fs.mkdirSync(path.dirname(this.path(name)), { recursive: true });
    fs.writeFileSync(this.path(name), content);
  }

  read(name) {
    return fs.readFileSync(this.path(name), 'utf8');
  }

  savedGames() {
    const folder = path.join(this.home, 'games');
    const names = fs.existsSync(folder) ? fs.readdirSync(folder).filter((name) => name.endsWith('.txt')) : [];
    return names.map((name) => fs.readFileSync(path.join(folder, name), 'utf8'));
  }

  /** `args` is a list, or words parted by spaces. `input` is words, sent one to a line. */
  run(args, input = '', env = {}) {
    return this.execute(process.execPath, [PROGRAM, ...wordsOf(args)], input, env);
  }

  /** `star-duel` in the script is the built program. Only for a `posixTest`. */
  shell(script, input = '') {
    const define = `star-duel() { "${process.execPath}" "${PROGRAM}" "$@"; }`;
    return this.execute('bash', ['-c', `${define}; ${script}`], input);
  }

  execute(command, args, input = '', env = {}) {
    const child = spawn(command, args, { cwd: this.folder, env: { ...this.env, ...env } });
    const result = { out: '', err: '' };
    child.stdout.setEncoding('utf8').on('data', (text) => {
      result.out += text;
    });
    child.stderr.setEncoding('utf8').on('data', (text) => {
      result.err += text;
    });
    child.stdin.on('error', () => {}).end(linesOf(input));
    return new Promise((resolve, reject) => {
      child.on('error', reject).on('close', (status, signal) => resolve({ ...result, status, signal }));
    });
  }

  async scores(...flags) {
    const { out } = await this.run(['scores', '--json', ...flags]);
    return Object.fromEntries(JSON.parse(out).map(({ name, score }) => [name, score]));
  }
}
