import { test } from '@jest/globals';

/** For a test that needs a POSIX shell, pseudo-terminal, signal, permission or symbolic link. */
export const posixTest = process.platform === 'win32' ? test.skip : test;
