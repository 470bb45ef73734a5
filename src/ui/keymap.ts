import type { Keystroke } from '../terminal/input.js';
import type { Theme } from './theme.js';

interface Binding {
  /** As `keyOf` gives them. The first is the one shown. */
  readonly keys: readonly string[];
  readonly label: string;
  /** Shown in place of a group of keys. Such a group takes no click. */
  readonly cap?: 'arrows' | 'upDown' | 'leftRight';
  /** Its claim to a place in the key bar: 1 is the last to give way. Without one it is never there. */
  readonly bar?: number;
  /** What the help says of it. */
  readonly help?: string;
}

const PAGING = ['home', 'end', 'page-up', 'page-down'];

/** Everything that a player can do, once. The handlers, the key bar, the menu and the help all read this. */
const BINDINGS = {
  cursor: {
    keys: ['left', 'right', 'up', 'down', ...PAGING],
    cap: 'arrows',
    label: 'Move',
    bar: 3,
    help: 'cursor (or hjkl)',
  },
  choose: { keys: ['up', 'down', 'tab', 'shift-tab'], cap: 'upDown', label: 'Choose', bar: 3 },
  change: { keys: ['left', 'right'], cap: 'leftRight', label: 'Change', bar: 3 },
  cross: { keys: ['left', 'right'], label: 'Other column' },
  scroll: {
    keys: ['up', 'down', 'wheel-up', 'wheel-down', ...PAGING],
    cap: 'upDown',
    label: 'Scroll',
    bar: 4,
  },
  previous: { keys: ['left', 'up'], label: 'Previous', bar: 2 },
  next: { keys: ['right', 'down', 'enter'], label: 'Next', bar: 2 },
  leap: { keys: PAGING, label: 'First or last' },
  go: { keys: ['enter'], label: 'Go', bar: 2, help: 'go (or space)' },
  confirm: { keys: ['enter'], label: 'Confirm' },
  yes: { keys: ['y'], label: 'Yes', bar: 2 },
  no: { keys: ['n', 'escape'], label: 'No', bar: 2 },
  finish: { keys: ['f'], label: 'Finish', bar: 2 },
  evenUp: { keys: ['='], label: 'Even it up' },
  resign: { keys: [], label: 'Resign' },
  goTo: { keys: ['/'], label: 'Go to', help: 'go to, as in /c3' },
  resume: { keys: ['g'], label: 'Resume game', bar: 2 },
  undo: { keys: ['u'], label: 'Undo', bar: 4, help: 'undo' },
  redo: { keys: ['r'], label: 'Redo', help: 'redo' },
  hint: { keys: ['t'], label: 'Hint', bar: 4, help: 'hint' },
  gains: { keys: ['tab', 'shift-tab'], label: 'Stars', bar: 5, help: 'moves that gain' },
  turningPoint: { keys: ['t'], label: 'Turning point', bar: 4 },
  otherBoard: { keys: ['tab', 'shift-tab', 'left', 'right'], label: 'Next board', bar: 3 },
  rematch: { keys: ['m'], label: 'Rematch' },
  newBoard: { keys: ['b'], label: 'New board' },
  review: { keys: ['v'], label: 'Review' },
  newGame: { keys: ['n'], label: 'New game', bar: 7, help: 'new game' },
  scores: { keys: ['s'], label: 'High scores', bar: 7, help: 'high scores' },
  help: { keys: ['?'], label: 'Help', bar: 3 },
  menu: { keys: ['escape'], label: 'Menu', bar: 1, help: 'menu, or back' },
  skip: { keys: ['escape'], label: 'Skip', bar: 1 },
  back: { keys: ['escape'], label: 'Back', bar: 1 },
  close: { keys: ['enter', '?'], label: 'Close' },
  leave: { keys: ['escape'], label: 'Leave' },
  quit: { keys: ['q'], label: 'Quit', bar: 3, help: 'quit' },
} as const satisfies Record<string, Binding>;

export type Action = keyof typeof BINDINGS;
export const KEYMAP: Readonly<Record<Action, Binding>> = BINDINGS;
export const ACTIONS = Object.keys(KEYMAP) as Action[];

/** What each action does here and now. One that is left out, or false, cannot be done. */
export type Handlers = Partial<Record<Action, ((key: string) => void) | false | null>>;

const VI_KEYS: Partial<Record<string, string>> = { h: 'left', j: 'down', k: 'up', l: 'right', ' ': 'enter' };

/** What a keystroke means outside a text field: a key's name or a lower-case letter. A paste means nothing. */
export function keyOf(keystroke: Keystroke): string {
  if (keystroke.kind === 'key') return keystroke.name;
  const letter = keystroke.kind === 'paste' ? '' : keystroke.text.toLowerCase();
  return VI_KEYS[letter] ?? letter;
}

/** The action's key as the player is shown it. */
export function capOf(action: Action, { glyphs }: Theme): string {
  const { cap, keys } = KEYMAP[action];
  const names: Partial<Record<string, string>> = {
    escape: 'esc',
    left: glyphs.leftKey,
    right: glyphs.rightKey,
  };
  return cap ? glyphs[cap] : (names[keys[0]] ?? keys[0] ?? '');
}
