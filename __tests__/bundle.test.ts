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

test('a game starts from few files, since each costs more than the code in it', () => {
  expect(loadedWith('cli.js', named('app-commands-'), named('run-')).length).toBeLessThanOrEqual(15);
});

test('only the full screen loads Ink', () => {
  const hasInk = (file) => loadedWith('cli.js', named(file)).some((each) => textOf(each).includes('ink-box'));
  expect(['run-', 'app-commands-', 'file-commands-', 'scores-'].filter(hasInk)).toEqual(['run-']);
});
