import { type Command, keyCap, runCommand } from '../keys.js';
import { spread } from '../text.js';
import type { Theme } from '../theme.js';
import type { KeyHint } from './key-bar.js';
import type { Row } from './rows.js';

/** The index that an arrow or Tab leads to, round and round; -1 is no selection yet. */
export function stepSelection(index: number, count: number, key: string): number {
  if (key === 'down' || key === 'tab') return (index + 1) % count;
  if (key === 'up' || key === 'shift-tab') return (Math.max(index, 0) + count - 1) % count;
  return index;
}

export function listRow(label: string, note: string, selected: boolean, width: number, theme: Theme): string {
  if (!selected) return spread(`  ${label}`, `${theme.muted(note)} `, width, theme);
  return theme.selected(spread(`${theme.glyphs.turn} ${label}`, `${note} `, width, theme));
}

/** Commands to choose from, by arrows and Enter, by their own keys or by the mouse. */
export class MenuList {
  constructor(
    readonly commands: readonly Command[],
    public index: number,
  ) {}

  press(key: string): void {
    this.index = stepSelection(this.index, this.commands.length, key);
    if (key === 'enter') this.commands[this.index]?.run();
    else runCommand(this.commands, key);
  }

  rows(width: number, theme: Theme): Row[] {
    return this.commands.map(({ key, label, run }, index) => {
      const hover = (): void => {
        this.index = index;
      };
      const text = listRow(label, keyCap(key), index === this.index, width, theme);
      return [{ text, target: { id: `item ${label}`, click: run, hover } }];
    });
  }
}

export function choosingKeys({ glyphs }: Theme): KeyHint[] {
  return [
    { key: glyphs.upDown, label: 'choose' },
    { key: 'enter', label: 'go' },
  ];
}
