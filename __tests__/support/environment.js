import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import vm from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';
import { userFoldersIn } from './user-folders.js';

/** Gives each test file a folder, TEST_FOLDER, which also stands in for the user's own. */
export default class extends TestEnvironment {
  constructor(...args) {
    const folder = fs.realpathSync.native(fs.mkdtempSync(path.join(os.tmpdir(), 'star-duel-test-')));
    // In the real environment, before Jest copies it: `os.homedir` and child processes never see the copy.
    Object.assign(process.env, userFoldersIn(folder), { TEST_FOLDER: folder, TZ: 'UTC' });
    // The React that is shipped. The other takes a stack trace for each element, and `test:random` asks for it.
    if (process.env.NODE_ENV === 'test') process.env.NODE_ENV = 'production';
    super(...args);
    this.folder = folder;
    // In Jest's sandbox each use of a global is a slow call, which makes the search and Ink many times slower.
    vm.runInContext(
      'const { Array, Boolean, Map, Math, Number, Object, Set, String, Symbol } = globalThis;',
      this.context,
    );
  }

  async teardown() {
    await super.teardown();
    fs.rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
