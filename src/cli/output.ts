import { isolated } from '../core/text/direction.js';
import { printable } from '../core/text/printable.js';

export function print(line: string): void {
  printAll([line]);
}

export function printAll(lines: readonly string[]): void {
  printVerbatim(lines.map(forReading));
}

/** Keeps a right-to-left name from turning its line around on a terminal. A pipe gets the text as it is. */
export function forReading(text: string): string {
  return process.stdout.isTTY ? isolated(text) : text;
}

/** For lines with a file's name or a command, which must be copied without unseen marks. */
export function printVerbatim(lines: readonly string[]): void {
  process.stdout.write(lines.map((line) => `${printable(line)}\n`).join(''));
}

export function printAbout(file: string, text: string): void {
  printVerbatim([`${file}: ${forReading(text)}`]);
}

export function printJson(value: unknown): void {
  printVerbatim([JSON.stringify(value)]);
}

export function warn(message: string): void {
  process.stderr.write(`star-duel: warning: ${printable(message)}\n`);
}

export function fail(message: string): void {
  process.stderr.write(`star-duel: ${printable(message)}\n`);
  process.exitCode = 1;
}
