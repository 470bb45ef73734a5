import os from 'node:os';
import type { Display } from '../ui/run.js';

export interface DisplayOptions {
  readonly plain?: boolean;
  readonly ascii?: boolean;
  readonly color: boolean;
  readonly mouse: boolean;
}

export function wantsPlain({ plain }: DisplayOptions): boolean {
  const { env, stdin, stdout } = process;
  return (
    plain === true || !stdin.isTTY || !stdout.isTTY || env.TERM === 'dumb' || env.INK_SCREEN_READER === 'true'
  );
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
