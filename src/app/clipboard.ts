import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeText } from 'tinyclip';

/** As long as `tinyclip` gives its programs. */
const TIMEOUT_MS = 3000;
/** Time for a program that works to finish, when the player copies and quits at once. */
const LAST_CHANCE_MS = 300;

let copiesUnderWay = 0;

/** Where a text is known to have got to. tmux passes it on to the terminal, which may or may not take it. */
export type CopiedTo = 'clipboard' | 'tmux' | undefined;

/**
 * Copies in every way that may reach the player. `write` goes to the terminal, which never answers, but is the only
 * way through ssh. Never rejects.
 */
export async function copy(text: string, write: (sequence: string) => void): Promise<CopiedTo> {
  write(`\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`);
  const { SSH_CONNECTION, DISPLAY, TMUX } = process.env;
  // Through ssh the system's clipboard is another machine's, unless the display is forwarded.
  const isRemote = SSH_CONNECTION && !DISPLAY;
  const works = (copying: Promise<void>): Promise<boolean> =>
    copying.then(
      () => true,
      () => false,
    );
  const [toClipboard, toTmux] = [!isRemote && works(writeText(text)), TMUX && works(loadTmuxBuffer(text))];
  copiesUnderWay++;
  Promise.all([toClipboard, toTmux]).then(() => copiesUnderWay--);
  if (await toClipboard) return 'clipboard';
  return (await toTmux) ? 'tmux' : undefined;
}

/** To be called once the last line is printed, so that a clipboard program that hangs cannot hold up the exit. */
export function stopWaitingForCopies(): void {
  if (copiesUnderWay > 0) setTimeout(() => process.exit(), LAST_CHANCE_MS).unref();
}

/** With `-w`, tmux also passes the text on to the terminal that it runs in. */
async function loadTmuxBuffer(text: string): Promise<void> {
  const tmux = spawn('tmux', ['load-buffer', '-w', '-'], {
    stdio: ['pipe', 'ignore', 'ignore'],
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  // A program that does not read its input fails by its status as well.
  tmux.stdin.on('error', () => {}).end(text);
  const [status] = await once(tmux, 'exit');
  if (status !== 0) throw new Error(`tmux ended with status ${status}`);
}
