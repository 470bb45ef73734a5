import type { Actions } from '../app/base/action.js';
import type { ControllerAction } from '../app/screens/screen-stack.js';
import type { Keystroke } from './runtime/input-types.js';
import type { Theme } from './theme.js';

interface Binding {
  /** As `keysOf` gives them. The first is the one shown. */
  readonly keys: readonly string[];
  /** The argument that each of those keys gives to the action. */
  readonly args?: readonly string[];
  readonly label: string;
  /** Shown in place of a group of keys. Such a group takes no click. */
  readonly cap?: 'arrows' | 'upDown' | 'leftRight';
  /** Its priority in the key bar: 1 is the last to be left out. Without one it is never there. */
  readonly bar?: number;
  /** What the help says of it. */
  readonly help?: string;
  /** Its group in the menu, on a screen that has one. */
  readonly menu?: MenuGroup;
  /** Its keys get no refusal, because the screen already shows why they do nothing. */
  readonly isQuiet?: boolean;
}

export type MenuGroup = 'This board' | 'Play' | 'More';

const ARROWS = ['left', 'right', 'up', 'down'];
const PAGING = ['home', 'end', 'page-up', 'page-down'];
const STARS = ['1', '2', '3', '4', '5'];
const eachItsOwnArgument = (keys: readonly string[]): Pick<Binding, 'keys' | 'args'> => ({
  keys,
  args: keys,
});
/** Keys that go back, and keys that go on. */
const backAndOn = (back: readonly string[], on: readonly string[]): Pick<Binding, 'keys' | 'args'> => ({
  keys: [...on, ...back],
  args: [...on.map(() => ''), ...back.map(() => 'backwards')],
});
const TABS = backAndOn(['shift-tab'], ['tab']);
const SIDEWAYS = backAndOn(['left'], ['right']);
const ANGLES = backAndOn(['<'], ['>']);

/** The keys and labels of every action, in the order of the key bar, the menu and the help. */
const BINDINGS = {
  cursor: {
    ...eachItsOwnArgument([...ARROWS, ...PAGING]),
    cap: 'arrows',
    label: 'Move',
    bar: 4,
    help: 'cursor (or hjkl)',
    isQuiet: true,
  },
  choose: { ...backAndOn(['up'], ['down']), cap: 'upDown', label: 'Choose', bar: 4, isQuiet: true },
  otherField: { ...TABS, label: 'Next field', isQuiet: true },
  change: { ...SIDEWAYS, cap: 'leftRight', label: 'Change', bar: 4, isQuiet: true },
  otherAnswer: { ...SIDEWAYS, label: 'Other answer' },
  otherColumn: { ...SIDEWAYS, label: 'Other column' },
  previous: { keys: ['left'], label: 'Prev', bar: 3, help: 'a move back', isQuiet: true },
  next: { keys: ['right', 'enter'], label: 'Next', bar: 3, help: 'a move on', isQuiet: true },
  alongList: { ...backAndOn(['up'], ['down']), label: 'Along the list', isQuiet: true },
  leap: { ...eachItsOwnArgument(PAGING), label: 'Leap', help: 'start (end: the end)' },
  put: { keys: ['enter'], label: 'Put', help: 'put the same again' },
  onward: { keys: ['enter'], label: 'Next', bar: 2, isQuiet: true },
  retry: { keys: ['enter', 'u', ...ARROWS], label: 'Try again', bar: 2, isQuiet: true },
  openGame: { keys: ['enter'], label: 'Open', bar: 2 },
  reviewGame: { keys: ['v'], label: 'Review', bar: 3 },
  putGameAway: { keys: ['delete', 'backspace'], label: 'Put away', bar: 3 },
  confirm: { keys: ['enter'], label: 'Confirm' },
  yes: { keys: ['y'], label: 'Yes', bar: 3 },
  no: { keys: ['n', 'escape'], label: 'No', bar: 3 },
  blue: { keys: ['b'], label: 'Blue', bar: 3 },
  red: { keys: ['r'], label: 'Red', bar: 3 },
  play: { keys: [], label: 'Play' },
  goTo: { keys: ['/'], label: 'Go to', help: 'go to, as in /c3' },
  finish: { keys: ['f'], label: 'Finish', bar: 3, menu: 'This board' },
  finishNow: { keys: ['enter'], label: 'Finish', isQuiet: true },
  findBetter: { keys: ['f'], label: 'Find a better move', bar: 2, help: 'find a better move' },
  showBetter: { keys: ['t'], label: 'Show me', bar: 2, help: 'the better move' },
  lines: {
    ...backAndOn(['up'], ['down', 't']),
    cap: 'upDown',
    label: 'Columns',
    bar: 2,
    help: 'a turn of the columns',
    isQuiet: true,
  },
  otherLine: { ...SIDEWAYS, cap: 'leftRight', label: 'Switch', bar: 3, isQuiet: true },
  copy: { keys: ['y'], label: 'Copy', bar: 3, help: 'copy' },
  copyCode: { keys: ['y'], label: 'Copy code', bar: 3 },
  keepBoard: { keys: ['o'], label: 'Keep board', bar: 3, menu: 'This board' },
  moments: { ...TABS, label: 'Next moment', bar: 4, help: 'the moments that matter' },
  tryOut: { keys: ['p'], label: 'Play from here', bar: 5, help: 'play from here', menu: 'This board' },
  typeName: { keys: [], label: 'Name' },
  tryMove: { keys: [], label: 'Try a move' },
  opponent: { keys: ['c'], label: 'Computer or friend', bar: 4 },
  save: { keys: ['s'], label: 'Save', bar: 3, help: 'save', menu: 'This board' },
  saveCopy: { keys: [], label: 'Save a copy', menu: 'This board' },
  undo: { keys: ['u'], label: 'Undo', bar: 5, help: 'undo', menu: 'This board' },
  redo: { keys: ['r'], label: 'Redo', help: 'redo', menu: 'This board' },
  hint: { keys: ['t'], label: 'Hint', bar: 5, help: 'hint', menu: 'This board' },
  threats: { keys: ['a'], label: 'Danger', bar: 6, help: 'stars in danger', menu: 'This board' },
  gains: { ...TABS, label: 'Stars', bar: 7, help: 'moves that gain' },
  resign: { keys: [], label: 'Resign', menu: 'This board' },
  rematch: { keys: ['m'], label: 'Rematch', menu: 'This board' },
  evenUp: { keys: ['='], label: 'Even it up' },
  newBoard: { keys: ['b'], label: 'New board', menu: 'This board' },
  nextLevel: { keys: ['+'], label: 'Next level' },
  level: { keys: [], label: 'Level' },
  review: { keys: ['v'], label: 'Review', menu: 'This board' },
  otherTab: { ...TABS, label: 'Next page', bar: 3 },
  month: { ...ANGLES, label: 'Month', bar: 6 },
  otherBoard: { ...backAndOn(['shift-tab', 'left'], ['tab', 'right']), label: 'Next board', bar: 4 },
  browse: { ...ANGLES, label: 'Skip', bar: 6, help: 'skip on (<: back)' },
  star: { ...eachItsOwnArgument(STARS), label: 'Star', help: 'a star (also 2 to 5)' },
  mine: { keys: ['-'], label: 'Mine', help: 'a mine; again for more' },
  wall: { keys: ['#'], label: 'Wall', help: 'a wall' },
  bluePiece: { keys: ['B', 'b'], label: 'Blue', help: "Blue's piece" },
  redPiece: { keys: ['R'], label: 'Red', help: "Red's (with Shift)" },
  erase: { keys: ['.', 'backspace', 'delete'], label: 'Nothing', help: 'nothing' },
  resize: { ...ANGLES, label: 'Size', help: 'larger (<: smaller)' },
  details: { keys: ['"'], label: 'Title, size', bar: 6, help: 'title and size', menu: 'This board' },
  names: { keys: ['w'], label: 'Who plays', help: 'who plays', menu: 'This board' },
  send: { keys: ['x'], label: 'Send', help: 'send to a friend', menu: 'This board' },
  closeEditor: { keys: [], label: 'Close editor', menu: 'More' },
  newGame: { keys: ['n'], label: 'New game', bar: 8, help: 'new game', menu: 'Play' },
  pastGames: { keys: ['g'], label: 'Past games', help: 'past games', menu: 'Play' },
  resume: { keys: [], label: 'Waiting game' },
  putAway: { keys: ['delete', 'backspace'], label: 'Put it away', menu: 'Play' },
  ladder: { keys: ['c'], label: 'Computer', help: 'play the computer', menu: 'Play' },
  lessons: { keys: ['i'], label: 'Lessons', menu: 'Play' },
  puzzles: { keys: ['z'], label: 'Puzzles', menu: 'Play' },
  daily: { keys: ['d'], label: 'Daily', menu: 'Play' },
  editor: { keys: ['e'], label: 'Make board', menu: 'Play' },
  progress: { keys: ['p'], label: 'Progress', help: 'your progress', menu: 'More' },
  scores: { keys: ['s'], label: 'High scores', bar: 8, help: 'high scores', menu: 'More' },
  help: { keys: ['?'], label: 'Help', bar: 1, menu: 'More' },
  menu: { keys: ['escape'], label: 'Menu', bar: 2, help: 'the menu' },
  skip: { keys: ['escape'], label: 'Skip', bar: 2 },
  back: { keys: ['escape'], label: 'Back', bar: 2, help: 'back', menu: 'This board' },
  close: { keys: ['enter', '?'], label: 'Close' },
  leave: { keys: ['escape'], label: 'Leave' },
  quit: { keys: ['q'], label: 'Quit', bar: 4, help: 'quit', menu: 'More' },
  // Last, so that the other keys keep their places in the bar while it comes and goes.
  go: { keys: ['enter'], label: 'Go', bar: 3, help: 'go (or space)', isQuiet: true },
} as const satisfies Record<ControllerAction | ViewAction, Binding>;

/** Those that only move a selection about the window. */
type ViewAction = 'otherColumn' | 'month';
export type ActionName = keyof typeof BINDINGS;
/** What a screen's keys do. */
export type Keys = Partial<Actions<ActionName>>;

export const KEYMAP: Readonly<Record<ActionName, Binding>> = BINDINGS;
export const ACTION_NAMES = Object.keys(KEYMAP) as ActionName[];

export function availableIn(keys: Keys): ActionName[] {
  return ACTION_NAMES.filter((name) => keys[name] && !keys[name].whyNot);
}

/** The available action that each key leads to. Throws if two share a key, since one could not be reached. */
export function actionsByKey(keys: Keys): Map<string, ActionName> {
  const byKey = new Map<string, ActionName>();
  for (const name of availableIn(keys)) {
    for (const key of KEYMAP[name].keys) {
      if (byKey.has(key)) throw new Error(`the actions ${byKey.get(key)} and ${name} share the key ${key}`);
      byKey.set(key, name);
    }
  }
  return byKey;
}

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
export function capOf(name: ActionName, { glyphs }: Theme): string {
  const { cap, keys } = KEYMAP[name];
  const names: Partial<Record<string, string>> = {
    escape: 'esc',
    left: glyphs.leftKey,
    right: glyphs.rightKey,
  };
  return cap ? glyphs[cap] : (names[keys[0]] ?? keys[0] ?? '');
}
