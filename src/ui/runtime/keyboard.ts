import { Watched } from '../../app/watched.js';
import { ACTIONS, type Action, KEYMAP, keysOf } from '../keymap.js';
import type { Keystroke } from './input.js';

/** Who is offered a key first. */
const RANKS = ['screen', 'page', 'app'] as const;
export type Rank = (typeof RANKS)[number];

export interface Listener {
  readonly rank: Rank;
  readonly actions: readonly Action[];
  /** Those of the actions that can do nothing just now. */
  readonly idle: readonly Action[];
  readonly run: (action: Action, key: string) => void;
}

/** Sees a keystroke before it means anything, and returns true to keep it. */
export type KeyInterceptor = (keystroke: Keystroke) => boolean;

/** Takes each key to the one handler that has a use for it. Watchers hear when the actions on offer change. */
export class Keyboard extends Watched {
  /** In the keymap's order, without those whose key is taken by another action or by typing. */
  offered: readonly Action[] = [];
  lastPress: { readonly keystroke: Keystroke; readonly at: number } | undefined;
  private openFields = 0;
  private listeners: readonly Listener[] = [];
  private readonly actionByKey = new Map<string, Action>();
  private interceptors: readonly KeyInterceptor[] = [];

  /** Returns the function that stops listening. */
  listen(listener: Listener): () => void {
    this.setListeners([...this.listeners, listener]);
    return () => this.setListeners(this.listeners.filter((each) => each !== listener));
  }

  /** Whether letters are text just now, rather than keys. */
  get isTyping(): boolean {
    return this.openFields > 0;
  }

  isIdle(action: Action): boolean {
    return this.listeners.find(({ actions }) => actions.includes(action))?.idle.includes(action) === true;
  }

  /** Notes that letters are text from now on. Returns the function that ends that. */
  startTyping(): () => void {
    const count = (change: number): void => {
      this.openFields += change;
      this.setListeners(this.listeners);
    };
    count(1);
    return () => count(-1);
  }

  /** One that comes `early` sees each keystroke before the text fields do. */
  intercept(interceptor: KeyInterceptor, early: boolean): () => void {
    this.interceptors = early ? [interceptor, ...this.interceptors] : [...this.interceptors, interceptor];
    return () => {
      this.interceptors = this.interceptors.filter((each) => each !== interceptor);
    };
  }

  press(keystroke: Keystroke): void {
    this.lastPress = { keystroke, at: performance.now() };
    if (this.interceptors.some((interceptor) => interceptor(keystroke))) return;
    const key = keysOf(keystroke).find((each) => this.actionByKey.has(each));
    const action = key && this.actionByKey.get(key);
    if (action) this.run(action, key);
  }

  /** Does what the action's key would. */
  run(action: Action, key: string = KEYMAP[action].keys[0]): void {
    this.listeners.find(({ actions }) => actions.includes(action))?.run(action, key);
  }

  private setListeners(listeners: readonly Listener[]): void {
    this.listeners = listeners.toSorted((a, b) => RANKS.indexOf(a.rank) - RANKS.indexOf(b.rank));
    this.actionByKey.clear();
    for (const { actions } of this.listeners) {
      for (const action of actions) {
        for (const key of KEYMAP[action].keys)
          if (!this.actionByKey.has(key)) this.actionByKey.set(key, action);
      }
    }
    this.offered = ACTIONS.filter((action) => {
      const [key] = KEYMAP[action].keys;
      return this.actionByKey.get(key) === action && !(this.isTyping && key.length === 1);
    });
    this.changed();
  }
}
