import type { Keystroke } from './runtime/input.js';
import type { Theme } from './theme.js';

interface Binding {
  /** As `keysOf` gives them. The first is the one shown. */
  readonly keys: readonly string[];
  readonly label: string;
  /** Shown in place of a group of keys. Such a group takes no click. */
  readonly cap?: 'arrows' | 'upDown' | 'leftRight';
  /** Its claim to a place in the key bar: 1 is the last to give way. Without one it is never there. */
  readonly bar?: number;
  /** What the help says of it. */
  readonly help?: string;
}

const ARROWS = ['left', 'right', 'up', 'down'];
const PAGING = ['home', 'end', 'page-up', 'page-down'];

/** Everything that a player can do, once. The handlers, the key bar, the menu and the help all read this. */
const BINDINGS = {
  cursor: { keys: [...ARROWS, ...PAGING], cap: 'arrows', label: 'Move', bar: 3, help: 'cursor (or hjkl)' },
  choose: { keys: ['up', 'down', 'tab', 'shift-tab'], cap: 'upDown', label: 'Choose', bar: 3 },
  change: { keys: ['left', 'right'], cap: 'leftRight', label: 'Change', bar: 3 },
  cross: { keys: ['left', 'right'], label: 'Other column' },
  scroll: {
    keys: ['up', 'down', 'wheel-up', 'wheel-down', ...PAGING],
    cap: 'upDown',
    label: 'Scroll',
    bar: 4,
  },
  previous: { keys: ['left', 'up'], label: 'Prev', bar: 2, help: 'a move back' },
  next: { keys: ['right', 'down', 'enter'], label: 'Next', bar: 2, help: 'a move on' },
  leap: { keys: PAGING, label: 'Leap', help: 'start (end: the end)' },
  go: { keys: ['enter'], label: 'Go', bar: 2, help: 'go (or space)' },
  put: { keys: ['enter'], label: 'Put', help: 'put the same again' },
  onward: { keys: ['enter'], label: 'Next', bar: 1 },
  retry: { keys: ['enter', 'u', ...ARROWS], label: 'Try again', bar: 1 },
  confirm: { keys: ['enter'], label: 'Confirm' },
  yes: { keys: ['y'], label: 'Yes', bar: 2 },
  no: { keys: ['n', 'escape'], label: 'No', bar: 2 },
  goTo: { keys: ['/'], label: 'Go to', help: 'go to, as in /c3' },

  finish: { keys: ['f'], label: 'Finish', bar: 2 },
  resume: { keys: ['g'], label: 'Resume game', bar: 2 },
  better: { keys: ['t'], label: 'Better line', bar: 3, help: 'the better line' },
  mistakes: { keys: ['tab', 'shift-tab'], label: 'Mistakes', bar: 3, help: 'the mistakes' },
  tryOut: { keys: ['p'], label: 'Play from here', bar: 3, help: 'play from here' },
  opponent: { keys: ['c'], label: 'Computer or friend', bar: 3 },
  save: { keys: ['s'], label: 'Save', bar: 2, help: 'save' },
  saveCopy: { keys: [], label: 'Save a copy' },
  undo: { keys: ['u'], label: 'Undo', bar: 4, help: 'undo' },
  redo: { keys: ['r'], label: 'Redo', help: 'redo' },
  hint: { keys: ['t'], label: 'Hint', bar: 4, help: 'hint' },
  gains: { keys: ['tab', 'shift-tab'], label: 'Stars', bar: 5, help: 'moves that gain' },
  resign: { keys: [], label: 'Resign' },
  rematch: { keys: ['m'], label: 'Rematch' },
  evenUp: { keys: ['='], label: 'Even it up' },
  newBoard: { keys: ['b'], label: 'New board' },
  nextLevel: { keys: ['+'], label: 'Next level' },
  review: { keys: ['v'], label: 'Review' },
  otherBoard: { keys: ['tab', 'shift-tab', 'left', 'right'], label: 'Next board', bar: 3 },
  browse: { keys: ['>', '<'], label: 'Skip', bar: 5, help: 'skip on (<: back)' },

  star: { keys: ['1', '2', '3', '4', '5'], label: 'Star', help: 'to 5: a star' },
  mine: { keys: ['-'], label: 'Mine', help: 'a mine; again: more' },
  wall: { keys: ['#'], label: 'Wall', help: 'a wall' },
  bluePiece: { keys: ['B', 'b'], label: 'Blue', help: "Blue's piece" },
  redPiece: { keys: ['R'], label: 'Red', help: "Red's (with Shift)" },
  erase: { keys: ['.', 'backspace', 'delete'], label: 'Nothing', help: 'nothing' },
  resize: { keys: ['>', '<'], label: 'Size', help: 'larger (<: smaller)' },
  details: { keys: ['"'], label: 'Title, size', bar: 5, help: 'title and size' },
  closeEditor: { keys: [], label: 'Close editor' },

  newGame: { keys: ['n'], label: 'New game', bar: 7, help: 'new game' },
  ladder: { keys: ['c'], label: 'Computer', help: 'play the computer' },
  lessons: { keys: ['i'], label: 'Lessons' },
  puzzles: { keys: ['z'], label: 'Puzzles' },
  daily: { keys: ['d'], label: 'Daily' },
  editor: { keys: ['e'], label: 'Make board' },
  scores: { keys: ['s'], label: 'High scores', bar: 7, help: 'high scores' },
  help: { keys: ['?'], label: 'Help', bar: 3 },
  menu: { keys: ['escape'], label: 'Menu', bar: 1, help: 'the menu' },
  skip: { keys: ['escape'], label: 'Skip', bar: 1 },
  back: { keys: ['escape'], label: 'Back', bar: 1, help: 'back' },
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

/**
 * What a keystroke can mean outside a text field, the likeliest first. A capital that is no key of its own
 * stands for its small letter, so that Caps Lock does no harm. A paste means nothing.
 */
export function keysOf(keystroke: Keystroke): string[] {
  if (keystroke.kind === 'key') return [keystroke.name];
  const letter = keystroke.text.toLowerCase();
  return keystroke.kind === 'paste' ? [] : [keystroke.text, VI_KEYS[letter] ?? letter];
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
