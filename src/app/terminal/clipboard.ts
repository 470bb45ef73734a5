import { clipboardPrograms, giveToAny, TMUX } from './clipboard-programs.js';
import { type Environment, isGnuScreen, playersEnvironment } from './multiplexers.js';

/** PowerShell can take seconds to start. */
const TIMEOUT_MS = 5000;
/** GNU screen prints whatever passes its limit for one sequence, which is 256 bytes in old versions. */
const SCREEN_PIECE = /.{1,200}/gs;
const ENDINGS = ['exit', 'SIGINT', 'SIGTERM', 'SIGHUP'] as const;

let stopLastCopy: (() => void) | undefined;

/** Where a text is known to have got to. tmux passes it on to the terminal, which may or may not take it. */
export type CopiedTo = 'clipboard' | 'tmux' | 'unknown';

/**
 * Copies in every way that may reach the player. The terminal is asked too: it never answers, but is the only way
 * through ssh. Never rejects.
 */
export async function copy(text: string): Promise<CopiedTo> {
  process.stdout.write(requestToCopy(text, process.env));
  const env = playersEnvironment(process.env);
  stopLastCopy?.();
  const { signal, stop } = untilTimeoutOrEnd();
  stopLastCopy = stop;
  const [isInClipboard, isInTmux] = await Promise.all([
    giveToAny(clipboardPrograms(env, process.platform), text, { env, signal }),
    giveToAny(env.TMUX ? [TMUX] : [], text, { env, signal }),
  ]);
  stop();
  // GNU screen does not tell whether the player is still at this machine's clipboard.
  if (isInClipboard && !env.STY) return 'clipboard';
  return isInTmux ? 'tmux' : 'unknown';
}

/** The programs are outside the game's process group, so one that hangs would outlive it. */
function untilTimeoutOrEnd(): { signal: AbortSignal; stop: () => void } {
  const controller = new AbortController();
  const stop = (ending?: unknown): void => {
    clearTimeout(timer);
    for (const each of ENDINGS) process.off(each, stop);
    controller.abort();
    // Listening for a signal must not keep it from ending the game.
    if (typeof ending === 'string' && process.listenerCount(ending) === 0) process.kill(process.pid, ending);
  };
  const timer = setTimeout(stop, TIMEOUT_MS);
  for (const each of ENDINGS) process.on(each, stop);
  return { signal: controller.signal, stop };
}

/** The escape sequence OSC 52. GNU screen does not know it, but passes on pieces that are wrapped for that. */
function requestToCopy(text: string, env: Environment): string {
  if (env.TERM === 'dumb') return '';
  const request = `\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`;
  const pieces = request.match(SCREEN_PIECE) ?? [];
  // tmux and others may be named screen too. They understand one piece, but not several.
  const isSurelyScreen = env.STY !== undefined || env.TERM?.startsWith('screen.');
  if (!isGnuScreen(env) || (pieces.length > 1 && !isSurelyScreen)) return request;
  return pieces.map((piece) => `\x1bP${piece}\x1b\\`).join('');
}
