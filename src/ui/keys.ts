import type { Keystroke } from '../terminal/input.js';

const VI_KEYS: Partial<Record<string, string>> = { h: 'left', j: 'down', k: 'up', l: 'right', ' ': 'enter' };

/** What a keystroke means outside a text field: a key's name or a lower-case letter. A paste means nothing. */
export function shortcutOf(keystroke: Keystroke): string {
  if (keystroke.kind === 'key') return keystroke.name;
  const letter = keystroke.kind === 'paste' ? '' : keystroke.text.toLowerCase();
  return VI_KEYS[letter] ?? letter;
}

/** Something the player can do, by its key, from a menu or with a click. */
export interface Command {
  /** As `shortcutOf` gives it. */
  readonly key: string;
  readonly label: string;
  readonly run: () => void;
}

export function runCommand(commands: readonly Command[], key: string): void {
  commands.find((command) => command.key === key)?.run();
}

export function keyCap(key: string): string {
  return key === 'escape' ? 'esc' : key;
}
