import { afterEach, expect, jest, test } from '@jest/globals';
import { commandForFriend, commandLine } from '../../src/app/base/command-line.js';
import { Sandbox } from '../support/program.js';

afterEach(() => void jest.restoreAllMocks());

/** Sets what npm tells a program that it starts in a project with this file. */
function startedIn(file, env) {
  const project = new Sandbox({ [file]: '' }).folder;
  jest.replaceProperty(process, 'env', { npm_config_local_prefix: project, ...env });
}

const NPX = { npm_command: 'exec' };

test.each([
  ['in a clone', 'bin/star-duel.js'],
  ['in a project that has installed the game', 'node_modules/.bin/star-duel'],
])('npx is printed after npx %s, but never for a friend', (_, file) => {
  startedIn(file, NPX);
  expect(commandLine(['--resume'])).toBe('npx star-duel --resume');
  expect(commandForFriend(['--resume'])).toBe('star-duel --resume');
});

test.each([
  ['a start without npm', 'bin/star-duel.js', {}],
  ['an npm script', 'bin/star-duel.js', { npm_command: 'run' }],
  ['npx with a package to fetch', 'bin/star-duel.js', { ...NPX, npm_config_package: 'git+file:///game' }],
  ['npx in a project without the game', 'package.json', NPX],
  ['npx that names no project', 'bin/star-duel.js', { ...NPX, npm_config_local_prefix: undefined }],
])('npx is not printed after %s', (_, file, env) => {
  startedIn(file, env);
  expect(commandLine(['--resume'])).toBe('star-duel --resume');
});
