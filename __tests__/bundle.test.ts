import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { ROOT } from './support/program.js';

const DIST = path.join(ROOT, 'dist');
const textOf = (file) => fs.readFileSync(path.join(DIST, file), 'utf8');
const named = (start) => fs.readdirSync(DIST).find((file) => file.startsWith(start));

/** These files, and all that they import as they load. */
function loadedWith(...files) {
  const loaded = new Set(files);
  for (const file of loaded)
    for (const [, next] of textOf(file).matchAll(/(?:from|import)"\.\/([^"]+)"/g)) loaded.add(next);
  return [...loaded];
}

test('a game starts without the puzzles', () => {
  const data = fs.readFileSync(path.join(ROOT, 'src/core/training/puzzles/data.ts'), 'utf8');
  const [sample] = /\w{30,}/.exec(data);
  const hasPuzzles = (files) => files.some((file) => textOf(file).includes(sample));
  expect(hasPuzzles(loadedWith(named('exercises-')))).toBe(true);
  expect(hasPuzzles(loadedWith('cli.js', named('play-'), named('run-')))).toBe(false);
});
