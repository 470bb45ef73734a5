import { printable } from '../core/text/printable.js';

/** A command line as the user would type it. */
export function commandLine(options: readonly string[]): string {
  const program = process.env.npm_command === 'exec' ? 'npx star-duel' : 'star-duel';
  return [program, ...options.map(shellWord)].join(' ');
}

function shellWord(word: string): string {
  if (/^[\p{L}\p{N}_./:+-]+$/u.test(word)) return word;
  const text = printable(word);
  return process.platform === 'win32'
    ? `"${text.replaceAll('"', '""')}"`
    : `'${text.replaceAll("'", "'\\''")}'`;
}
