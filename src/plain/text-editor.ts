// Runs the person's own text editor on a file.
import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { InputError } from '../core/engine/error.js';
import { causeOf } from '../storage/files.js';

/** Ctrl+C and Ctrl+\ reach every process on the terminal, but are meant for the editor alone. */
const KEYBOARD_SIGNALS = ['SIGINT', 'SIGQUIT'] as const;

/** A shell command, which may come with options, as in `code --wait`. */
export function textEditorCommand(env: NodeJS.ProcessEnv, platform: string = process.platform): string {
  const command = env.VISUAL || env.EDITOR || (platform === 'win32' ? 'notepad' : undefined);
  if (!command) throw new InputError('set VISUAL or EDITOR to your text editor, such as EDITOR=nano');
  return command;
}

/** Waits for the editor, which reads the descriptor `input`. Returns what went wrong, if anything did. */
export function runTextEditor(
  command: string,
  file: string,
  env: NodeJS.ProcessEnv,
  input: number = 0,
): string | undefined {
  const options = { stdio: [input, 1, 2], env };
  const { status, signal, error } = ignoringKeyboardSignals(() =>
    process.platform === 'win32'
      ? spawnSync(`${command} "${path.resolve(file)}"`, { ...options, shell: true })
      : // The shell has to survive them too. An empty trap would make the editor ignore them as well.
        spawnSync('/bin/sh', ['-c', `trap : INT QUIT; ${command} "$1"`, 'sh', path.resolve(file)], options),
  );
  if (status === 0) return undefined;
  return `the editor (${command}) failed: ${error ? causeOf(error) : (signal ?? `status ${status}`)}`;
}

function ignoringKeyboardSignals<T>(work: () => T): T {
  const ignore = (): void => {};
  for (const signal of KEYBOARD_SIGNALS) process.on(signal, ignore);
  try {
    return work();
  } finally {
    for (const signal of KEYBOARD_SIGNALS) process.off(signal, ignore);
  }
}
