import { printable } from '../text/printable.js';

export function print(line: string): void {
  printAll([line]);
}

export function printAll(lines: readonly string[]): void {
  process.stdout.write(lines.map((line) => `${printable(line)}\n`).join(''));
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value));
}

export function warn(message: string): void {
  process.stderr.write(`star-duel: warning: ${printable(message)}\n`);
}

export function fail(message: string): void {
  process.stderr.write(`star-duel: ${printable(message)}\n`);
  process.exitCode = 1;
}
