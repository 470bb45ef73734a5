// tmux and GNU screen stand between the game and the player's terminal, and outlive the terminal that started them.
import { spawnSync } from 'node:child_process';

export type Environment = Readonly<Partial<Record<string, string>>>;

const TMUX_TIMEOUT_MS = 1000;
const WHERE_THE_PLAYER_IS = ['SSH_CONNECTION', 'DISPLAY', 'XAUTHORITY', 'WAYLAND_DISPLAY'];

/** Older versions of tmux call themselves screen too. */
export function isGnuScreen({ STY, TERM = '', TMUX }: Environment): boolean {
  return STY !== undefined || (TERM.startsWith('screen') && TMUX === undefined);
}

/** A program in tmux keeps the variables that it started with, but tmux knows those of the terminal attached last. */
export function playersEnvironment(env: Environment): Environment {
  if (!env.TMUX) return env;
  const { stdout } = spawnSync('tmux', ['show-environment'], {
    env,
    encoding: 'utf8',
    timeout: TMUX_TIMEOUT_MS,
  });
  // Each line is `NAME=value`, or `-NAME` for a variable that is unset.
  const variables = Array.from((stdout ?? '').matchAll(/^-?(\w+)(?:=(.*))?$/gm), ([, name, value]) => [
    name,
    value,
  ]);
  return { ...env, ...Object.fromEntries(variables.filter(([name]) => WHERE_THE_PLAYER_IS.includes(name))) };
}
