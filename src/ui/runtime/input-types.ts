export type KeyName =
  | 'up'
  | 'down'
  | 'left'
  | 'right'
  | 'home'
  | 'end'
  | 'page-up'
  | 'page-down'
  | 'enter'
  | 'escape'
  | 'tab'
  | 'shift-tab'
  | 'backspace'
  | 'delete'
  | 'delete-word'
  | 'ctrl-a'
  | 'ctrl-c'
  | 'ctrl-e'
  | 'ctrl-k'
  | 'ctrl-l'
  | 'ctrl-u'
  | 'ctrl-w'
  | 'ctrl-z'
  | 'wheel-up'
  | 'wheel-down'
  | 'wheel-left'
  | 'wheel-right';

export type Keystroke =
  /** `byWord` is set when Ctrl or Alt is held. Outside a text field, the key then does as it would alone. */
  | { readonly kind: 'key'; readonly name: KeyName; readonly byWord?: boolean }
  | { readonly kind: 'character' | 'paste'; readonly text: string };

/** Columns and rows count from 0. */
export interface Pointer {
  readonly kind: 'click' | 'hover';
  readonly x: number;
  readonly y: number;
  /** On a hover: the button is down, as in a drag. */
  readonly held?: boolean;
}

export type Input = Keystroke | Pointer;
