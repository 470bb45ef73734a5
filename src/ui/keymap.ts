import type { Keystroke } from './runtime/input.js';
import type { Theme } from './theme.js';

interface Binding {
  /** As `keysOf` gives them. The first is the one shown. */
  readonly keys: readonly string[];
  readonly label: string;
  /** Shown in place of a group of keys. Such a group takes no click. */
  readonly cap?: 'arrows' | 'upDown' | 'leftRight';
  /** Its priority in the key bar: 1 is the last to be left out. Without one it is never there. */
  readonly bar?: number;
  /** What the help says of it. */
  readonly help?: string;
  /** Its group in the menu, where a screen offers it. */
  readonly menu?: MenuGroup;
}

export type MenuGroup = 'This board' | 'Play' | 'More';

const ARROWS = ['left', 'right', 'up', 'down'];
const PAGING = ['home', 'end', 'page-up', 'page-down'];

/** Everything that a player can do, once. The handlers, the key bar, the menu and the help all read this. */
const BINDINGS = {
  cursor: { keys: [...ARROWS, ...PAGING], cap: 'arrows', label: 'Move', bar: 3, help: 'cursor (or hjkl)' },
  choose: { keys: ['up', 'down', 'tab', 'shift-tab'], cap: 'upDown', label: 'Choose', bar: 3 },
  // As `choose`, on a screen where Tab turns the page.
  step: { keys: ['up', 'down'], cap: 'upDown', label: 'Choose', bar: 3 },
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
  put: { keys: ['enter'], label: 'Put', help: 'put the same again' },
  onward: { keys: ['enter'], label: 'Next', bar: 1 },
  retry: { keys: ['enter', 'u', ...ARROWS], label: 'Try again', bar: 1 },
  confirm: { keys: ['enter'], label: 'Confirm' },
  yes: { keys: ['y'], label: 'Yes', bar: 2 },
  no: { keys: ['n', 'escape'], label: 'No', bar: 2 },
  blueResigns: { keys: ['b'], label: 'Blue', bar: 2 },
  redResigns: { keys: ['r'], label: 'Red', bar: 2 },
  pan: { keys: ['wheel-up', 'wheel-down', 'wheel-left', 'wheel-right'], label: 'Scroll the board' },
  goTo: { keys: ['/'], label: 'Go to', help: 'go to, as in /c3' },

  finish: { keys: ['f'], label: 'Finish', bar: 2, menu: 'This board' },
  resume: { keys: ['g'], label: 'Resume game', bar: 2, menu: 'This board' },
  better: { keys: ['t'], label: 'Better line', bar: 3, help: 'the better line' },
  lines: { keys: ['t'], label: 'Show why', bar: 2, help: 'both lines, move by move' },
  copy: { keys: ['y'], label: 'Copy', bar: 2, help: 'copy' },
  mistakes: { keys: ['tab', 'shift-tab'], label: 'Mistakes', bar: 3, help: 'the mistakes' },
  tryOut: { keys: ['p'], label: 'Play from here', bar: 3, help: 'play from here', menu: 'This board' },
  opponent: { keys: ['c'], label: 'Computer or friend', bar: 3 },
  save: { keys: ['s'], label: 'Save', bar: 2, help: 'save', menu: 'This board' },
  saveCopy: { keys: [], label: 'Save a copy', menu: 'This board' },
  undo: { keys: ['u'], label: 'Undo', bar: 4, help: 'undo', menu: 'This board' },
  redo: { keys: ['r'], label: 'Redo', help: 'redo', menu: 'This board' },
  hint: { keys: ['t'], label: 'Hint', bar: 4, help: 'hint', menu: 'This board' },
  gains: { keys: ['tab', 'shift-tab'], label: 'Stars', bar: 5, help: 'moves that gain' },
  resign: { keys: [], label: 'Resign', menu: 'This board' },
  rematch: { keys: ['m'], label: 'Rematch', menu: 'This board' },
  evenUp: { keys: ['='], label: 'Even it up' },
  newBoard: { keys: ['b'], label: 'New board', menu: 'This board' },
  nextLevel: { keys: ['+'], label: 'Next level' },
  review: { keys: ['v'], label: 'Review', menu: 'This board' },
  otherTab: { keys: ['tab', 'shift-tab'], label: 'Next page', bar: 2 },
  month: { keys: ['<', '>'], label: 'Month', bar: 5 },
  otherBoard: { keys: ['tab', 'shift-tab', 'left', 'right'], label: 'Next board', bar: 3 },
  browse: { keys: ['>', '<'], label: 'Skip', bar: 5, help: 'skip on (<: back)' },

  star: { keys: ['1', '2', '3', '4', '5'], label: 'Star', help: 'a star (also 2 to 5)' },
  mine: { keys: ['-'], label: 'Mine', help: 'a mine; again for more' },
  wall: { keys: ['#'], label: 'Wall', help: 'a wall' },
  bluePiece: { keys: ['B', 'b'], label: 'Blue', help: "Blue's piece" },
  redPiece: { keys: ['R'], label: 'Red', help: "Red's (with Shift)" },
  erase: { keys: ['.', 'backspace', 'delete'], label: 'Nothing', help: 'nothing' },
  resize: { keys: ['>', '<'], label: 'Size', help: 'larger (<: smaller)' },
  details: { keys: ['"'], label: 'Title, size', bar: 5, help: 'title and size', menu: 'This board' },
  send: { keys: ['x'], label: 'Send', help: 'send to a friend', menu: 'This board' },
  closeEditor: { keys: [], label: 'Close editor', menu: 'More' },

  newGame: { keys: ['n'], label: 'New game', bar: 7, help: 'new game', menu: 'Play' },
  ladder: { keys: ['c'], label: 'Computer', help: 'play the computer', menu: 'Play' },
  lessons: { keys: ['i'], label: 'Lessons', menu: 'Play' },
  puzzles: { keys: ['z'], label: 'Puzzles', menu: 'Play' },
  daily: { keys: ['d'], label: 'Daily', menu: 'Play' },
  editor: { keys: ['e'], label: 'Make board', menu: 'Play' },
  progress: { keys: ['p'], label: 'Progress', help: 'your progress', menu: 'More' },
  scores: { keys: ['s'], label: 'High scores', bar: 7, help: 'high scores', menu: 'More' },
  help: { keys: ['?'], label: 'Help', bar: 3, menu: 'More' },
  menu: { keys: ['escape'], label: 'Menu', bar: 1, help: 'the menu' },
  skip: { keys: ['escape'], label: 'Skip', bar: 1 },
  back: { keys: ['escape'], label: 'Back', bar: 1, help: 'back', menu: 'This board' },
  close: { keys: ['enter', '?'], label: 'Close' },
  leave: { keys: ['escape'], label: 'Leave' },
  quit: { keys: ['q'], label: 'Quit', bar: 3, help: 'quit', menu: 'More' },
  // Last, so that the other keys keep their places in the bar while it comes and goes.
  go: { keys: ['enter'], label: 'Go', bar: 2, help: 'go (or space)' },
} as const satisfies Record<string, Binding>;

export type Action = keyof typeof BINDINGS;
export const KEYMAP: Readonly<Record<Action, Binding>> = BINDINGS;
export const ACTIONS = Object.keys(KEYMAP) as Action[];

/** A handler for an action that belongs on the screen, but can do nothing just now. The key bar keeps its room. */
export const IDLE = (): void => {};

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
