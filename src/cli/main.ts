import { InputError } from '../core/engine/error.js';
import { fail } from './output.js';
import { createProgram } from './program.js';

function crash(error: unknown): void {
  const message = error instanceof Error ? error.message : String(error);
  fail(error instanceof InputError ? message : `unexpected error: ${message}`);
  process.exit();
}

// A reader that has had enough, as `| head -1` has, is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) =>
  error.code === 'EPIPE' ? process.exit() : crash(error),
);
process.stderr.on('error', () => {});
process.on('uncaughtException', crash);

createProgram()
  .parseAsync()
  // Not `exit`, which could cut off output that is still on its way down a pipe.
  .catch((error) => (error instanceof InputError ? fail(error.message) : Promise.reject(error)));
