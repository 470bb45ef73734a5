import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { afterEach, expect, jest, test } from '@jest/globals';
import { replaceFile } from '../../src/storage/files.js';
import { OutputFile, readGameFile } from '../../src/storage/game-files.js';
import { FIRST_STEPS, gameOf } from '../support/games.js';
import { Sandbox } from '../support/program.js';

const game = (moves, id = 'one') => gameOf(FIRST_STEPS, moves, `id: ${id}`);
const { platform } = process;
afterEach(() => {
  jest.restoreAllMocks();
  Object.defineProperty(process, 'platform', { value: platform });
});

test("--save keeps another person's move, in this run and in the next", () => {
  const box = new Sandbox();
  const file = box.path('shared.txt');
  const mine = new OutputFile(file, undefined, true);
  mine.write(game('a3'));
  new OutputFile(file, 'one', false).write(game('a3 d1'));
  expect(() => mine.write(game('a3 d3'))).toThrow('something else has changed the file');
  expect(() => new OutputFile(file, 'one', false).write(game('a3'))).toThrow('moves that this game lacks');
  expect(box.read('shared.txt')).toContain('moves: a3 d1\n');
});

test('UTF-16 with a byte-order mark is read, and Latin-1 refused', () => {
  const text = `\ufefftitle: Zoë\r\n${FIRST_STEPS}`;
  const box = new Sandbox({
    little: Buffer.from(text, 'utf16le'),
    big: Buffer.from(text, 'utf16le').swap16(),
    latin: Buffer.from(text.slice(1), 'latin1'),
    marked: text.replace('ë', '\ufffd'),
  });
  const titles = ['little', 'big', 'marked'].map((name) => readGameFile(box.path(name)).title);
  expect(titles).toEqual(['Zoë', 'Zoë', 'Zo\ufffd']);
  expect(() => readGameFile(box.path('latin'))).toThrow('not UTF-8');
});

test("a save removes what a killed program left, and not a running one's", () => {
  const [dead, live] = [spawnSync(process.execPath, ['--version']).pid, process.ppid].map(
    (pid) => `.star-duel-${pid}.tmp`,
  );
  const box = new Sandbox({ [dead]: '', [live]: '' });
  replaceFile(box.path('saved.txt'), '');
  expect(fs.readdirSync(box.folder).sort()).toEqual([live, 'saved.txt']);
});

test('on Windows a rename is tried again', () => {
  const box = new Sandbox();
  Object.defineProperty(process, 'platform', { value: 'win32' });
  jest.spyOn(fs, 'renameSync').mockImplementationOnce(() => {
    throw Object.assign(new Error('held'), { code: 'EPERM' });
  });
  replaceFile(box.path('saved.txt'), 'whole');
  expect(box.read('saved.txt')).toBe('whole');
});
