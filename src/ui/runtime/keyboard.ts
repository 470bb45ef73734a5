import type { Controller } from '../../app/base/controller.js';
import { findCode } from '../../core/notation/code-text.js';
import { ACTION_NAMES, type ActionName, actionsByKey, KEYMAP, type Keys, keysOf } from '../keymap.js';
import type { Keystroke } from './input-types.js';

/** The keys of the screen in front. */
export interface ScreenKeys {
  readonly controller: Pick<Controller, 'run' | 'paste'>;
  readonly keys: Keys;
  /** Whether letters are text just now, rather than keys. */
  readonly takesText: boolean;
}

/** Returns true if it has used the keystroke. */
export type KeyListener = (keystroke: Keystroke) => boolean;

/** `any` hears every keystroke. `text` is offered it before the screen's actions are, and `scroll` after. */
export type ListenerKind = 'any' | 'text' | 'scroll';

/** Takes each keystroke to whatever has a use for it. */
export class Keyboard {
  lastPress: { readonly keystroke: Keystroke; readonly at: number } | undefined;
  screen: ScreenKeys | undefined;
  private readonly listeners: Record<ListenerKind, Set<KeyListener>> = {
    any: new Set(),
    text: new Set(),
    scroll: new Set(),
  };

  /** Returns the function that stops listening. */
  listen(kind: ListenerKind, listener: KeyListener): () => void {
    this.listeners[kind].add(listener);
    return () => this.listeners[kind].delete(listener);
  }

  press(keystroke: Keystroke): void {
    const { screen } = this;
    this.lastPress = { keystroke, at: performance.now() };
    for (const listener of this.listeners.any) listener(keystroke);
    if (!screen) return;
    if (keystroke.kind === 'paste' && (!screen.takesText || findCode(keystroke.text))) {
      screen.controller.paste(keystroke.text);
      return;
    }
    if (this.isUsedBy('text', keystroke)) return;
    const meanings = keysOf(keystroke);
    const byKey = actionsByKey(screen.keys);
    const key = meanings.find((each) => byKey.has(each));
    const name = key && byKey.get(key);
    if (name) this.run(name, KEYMAP[name].args?.[KEYMAP[name].keys.indexOf(key)]);
    else if (!this.isUsedBy('scroll', keystroke)) this.refuse(meanings);
  }

  /** Does what the action's key would. */
  run(name: ActionName, argument?: string): void {
    const chosen = this.screen?.keys[name];
    if (chosen) this.screen?.controller.run(chosen, argument);
  }

  private isUsedBy(kind: ListenerKind, keystroke: Keystroke): boolean {
    return [...this.listeners[kind]].some((listener) => listener(keystroke));
  }

  /** Running an unavailable action tells the player why it is. */
  private refuse(meanings: readonly string[]): void {
    const isMeant = (name: ActionName): boolean =>
      !KEYMAP[name].isQuiet && KEYMAP[name].keys.some((key) => meanings.includes(key));
    const name = ACTION_NAMES.find((each) => this.screen?.keys[each] && isMeant(each));
    if (name) this.run(name);
  }
}
