import os from 'node:os';
import type { Voice } from '../plain/narrator.js';
import type { Display } from '../ui/run.js';

export interface DisplayOptions {
  readonly plain?: boolean;
  readonly screenReader?: boolean;
  readonly ascii?: boolean;
  readonly color: boolean;
  readonly mouse: boolean;
}

export function wantsPlain(options: DisplayOptions): boolean {
  const { env, stdin, stdout } = process;
  return (
    options.plain === true ||
    voiceOf(options) === 'spoken' ||
    !stdin.isTTY ||
    !stdout.isTTY ||
    env.TERM === 'dumb'
  );
}

/** `--plain` overrules the environment. */
export function voiceOf({ plain, screenReader }: DisplayOptions): Voice {
  return screenReader || (!plain && process.env.INK_SCREEN_READER === 'true') ? 'spoken' : 'written';
}

export function displayOf({ ascii = false, color, mouse }: DisplayOptions): Display {
  return { ascii, mouse, color: color && !process.env.NO_COLOR };
}

/** Loaded only when needed, so that no other command pays for Ink. */
export function loadFullScreen(): Promise<typeof import('../ui/run.js')> {
  // Ink and chalk read these as they load, and would drop colours or look for a debugger.
  for (const name of ['CI', 'CONTINUOUS_INTEGRATION', 'DEV']) delete process.env[name];
  try {
    process.cwd();
  } catch {
    // The working folder has been deleted, and Ink and worker threads both ask for it.
    process.chdir(os.tmpdir());
  }
  return import('../ui/run.js');
}
