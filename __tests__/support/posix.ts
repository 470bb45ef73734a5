import { test } from '@jest/globals';

/** For a test that needs a POSIX shell, pseudo-terminal, signal or file system, such as its links. */
export const posixTest = process.platform === 'win32' ? test.skip : test;
