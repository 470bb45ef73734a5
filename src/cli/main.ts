import { InputError } from '../core/engine/error.js';
import { fail } from './output.js';
import { runProgram } from './program.js';

function describe(error: unknown): string {
  if (error instanceof InputError) return error.message;
  if (!(error instanceof Error)) return `unexpected error: ${String(error)}`;
  const { code, syscall, message } = error as NodeJS.ErrnoException;
  if (code === 'ENOENT' && syscall === 'uv_cwd') return 'the working folder has been deleted';
  return `unexpected error: ${message}`;
}

function crash(error: unknown): void {
  fail(describe(error));
  process.exit();
}

// A reader that has had enough, as `| head -1` has, is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) =>
  error.code === 'EPIPE' ? process.exit() : crash(error),
);
process.stderr.on('error', () => {});
process.on('uncaughtException', crash);

runProgram(process.argv.slice(2));
