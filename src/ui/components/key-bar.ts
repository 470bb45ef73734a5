import { type Command, keyCap } from '../keys.js';
import type { Theme } from '../theme.js';
import type { Part, Row } from './rows.js';

/** A key to show. One with nothing to run, such as the arrows, takes no click. */
export type KeyHint = Omit<Command, 'run'> & { readonly run?: () => void; readonly minor?: boolean };

const GAP = '  ';

/** As many of the keys as fit: the minor ones go first, then those on the left. */
export function keyBar(hints: readonly KeyHint[], width: number, theme: Theme): Row {
  const shown = [...hints];
  const widthOf = ({ key, label }: KeyHint): number => keyCap(key).length + 1 + label.length + GAP.length;
  while (shown.reduce((sum, hint) => sum + widthOf(hint), -GAP.length) > width) {
    shown.splice(
      Math.max(
        0,
        shown.findLastIndex((hint) => hint.minor),
      ),
      1,
    );
  }
  return shown.flatMap(({ key, label, run }, index): Part[] => {
    const text = `${theme.strong(keyCap(key))} ${theme.muted(label.toLowerCase())}`;
    return [index === 0 ? '' : GAP, run ? { text, target: { id: `key ${label}`, click: run } } : text];
  });
}
