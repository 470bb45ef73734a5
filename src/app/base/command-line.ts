import fs from 'node:fs';
import path from 'node:path';
import { printable } from '../../core/text/printable.js';

/** A command line as the user would type it. */
export function commandLine(options: readonly string[]): string {
  return (wouldNpxWork() ? 'npx ' : '') + commandForFriend(options);
}

/** Never with `npx`, which on another machine would ask the registry for a package that is not this one. */
export function commandForFriend(options: readonly string[]): string {
  return ['star-duel', ...options.map(shellWord)].join(' ');
}

/** Only if npx started the game, and found it in the project that it was run in, rather than fetching it. */
function wouldNpxWork(): boolean {
  const { npm_command: command, npm_config_local_prefix: project, npm_config_package: fetched } = process.env;
  if (command !== 'exec' || !project || fetched) return false;
  const programs = ['bin/star-duel.js', 'node_modules/.bin/star-duel'];
  return programs.some((program) => fs.existsSync(path.join(project, program)));
}

function shellWord(word: string): string {
  if (/^[\p{L}\p{N}_./:+-]+$/u.test(word)) return word;
  const text = printable(word);
  return process.platform === 'win32'
    ? `"${text.replaceAll('"', '""')}"`
    : `'${text.replaceAll("'", "'\\''")}'`;
}
