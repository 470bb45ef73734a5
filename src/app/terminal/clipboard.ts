import { clipboardPrograms, giveToAny, TMUX } from './clipboard-programs.js';
import { type Environment, isGnuScreen, playersEnvironment } from './multiplexers.js';

/** PowerShell can take seconds to start. */
const TIMEOUT_MS = 5000;
/** GNU screen prints whatever passes its limit for one sequence, which is 256 bytes in old versions. */
const SCREEN_PIECE = /.{1,200}/gs;

/** Where a text is known to have got to. tmux passes it on to the terminal, which may or may not take it. */
export type CopiedTo = 'clipboard' | 'tmux' | 'unknown';

/**
 * Copies in every way that may reach the player. The terminal is asked too: it never answers, but is the only way
 * through ssh. Never rejects.
 */
export async function copy(text: string): Promise<CopiedTo> {
  process.stdout.write(requestToCopy(text, process.env));
  const env = playersEnvironment(process.env);
  const options = { env, signal: AbortSignal.timeout(TIMEOUT_MS) };
  const [isInClipboard, isInTmux] = await Promise.all([
    giveToAny(clipboardPrograms(env, process.platform), text, options),
    giveToAny(env.TMUX ? [TMUX] : [], text, options),
  ]);
  // GNU screen does not tell whether the player is still at this machine's clipboard.
  if (isInClipboard && !env.STY) return 'clipboard';
  return isInTmux ? 'tmux' : 'unknown';
}

/** The escape sequence OSC 52. GNU screen does not know it, but passes on pieces that are wrapped for that. */
function requestToCopy(text: string, env: Environment): string {
  if (env.TERM === 'dumb') return '';
  const request = `\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`;
  return isGnuScreen(env) ? request.replace(SCREEN_PIECE, '\x1bP$&\x1b\\') : request;
}
