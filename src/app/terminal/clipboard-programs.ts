import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Environment } from './multiplexers.js';

export type Program = readonly [command: string, ...args: string[]];

/** WSL needs the `.exe`. PowerShell would read its input in the system's old code page. */
const POWERSHELL: Program = [
  'powershell.exe',
  '-NoProfile',
  '-Command',
  '[Console]::InputEncoding = [Text.UTF8Encoding]::new($false); [Console]::In.ReadToEnd() | Set-Clipboard',
];
/** pbcopy reads its input in the encoding of the locale. */
const PBCOPY: Program = ['/usr/bin/env', 'LC_ALL=en_US.UTF-8', 'pbcopy'];
const X11: readonly Program[] = [
  ['xclip', '-selection', 'clipboard'],
  ['xsel', '--clipboard', '--input'],
];
/** With `-w`, tmux also passes the text on to the terminal that it runs in. */
export const TMUX: Program = ['tmux', 'load-buffer', '-w', '-'];

/** The programs that may reach the clipboard in front of the player, the likeliest first. */
export function clipboardPrograms(env: Environment, platform: NodeJS.Platform): readonly Program[] {
  // The far machine's clipboard is not the player's, and a program that holds a forwarded display keeps ssh open.
  if (env.SSH_CONNECTION) return [];
  if (platform === 'darwin') return [PBCOPY];
  if (platform === 'android') return [['termux-clipboard-set']];
  return [
    ...(platform === 'win32' || env.WSL_DISTRO_NAME ? [POWERSHELL] : []),
    ...(env.WAYLAND_DISPLAY ? [['wl-copy', '--type', 'text/plain'] as const] : []),
    ...(env.DISPLAY ? X11 : []),
  ];
}

/** Gives the text to each program in turn, until one takes it or `signal` says to stop. */
export async function giveToAny(
  programs: readonly Program[],
  text: string,
  options: { readonly env: Environment; readonly signal: AbortSignal },
): Promise<boolean> {
  for (const [command, ...args] of programs) {
    if (options.signal.aborted) break;
    try {
      const child = spawn(command, args, {
        ...options,
        killSignal: 'SIGKILL',
        // Otherwise PowerShell shares the game's console, and changes its title and code page.
        windowsHide: true,
        stdio: ['pipe', 'ignore', 'ignore'],
        // xclip and wl-copy stay behind to hold the text. In the game's process group they would stop with it at
        // Ctrl+Z, and end with it. On Windows this would open a console window.
        detached: process.platform !== 'win32',
      });
      // A program that does not read its input fails by its status as well.
      child.stdin.on('error', () => {}).end(text);
      const [status] = await once(child, 'exit');
      if (status === 0) return true;
    } catch {
      // It is not installed, or was stopped.
    }
  }
  return false;
}
