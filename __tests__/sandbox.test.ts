import os from 'node:os';
import { expect, test } from '@jest/globals';
import envPaths from 'env-paths';
import { dataFolder } from '../src/storage/data-folder.js';
import { requireOption, Sandbox } from './support/program.js';

test("a test's own process cannot find the user's data folder", () => {
  const folders = [dataFolder(), envPaths('star-duel').data, os.homedir()];
  expect(folders).toEqual(Array(3).fill(expect.stringContaining(process.env.TEST_FOLDER)));
});

test('a preloaded file may have backslashes and spaces in its path', async () => {
  const box = new Sandbox({ 'a b\\c.cjs': "console.log('preloaded')" });
  const env = { NODE_OPTIONS: requireOption(box.path('a b\\c.cjs')) };
  expect((await box.execute(process.execPath, ['-e', '0'], '', env)).out).toBe('preloaded\n');
});

test('a program that cannot be started is an error', async () => {
  const box = new Sandbox();
  await expect(box.execute(box.path('missing'), [])).rejects.toMatchObject({ code: 'ENOENT' });
});
