import type { Actions } from '../app/base/action.js';
import type { ControllerAction } from '../app/screens/screen-stack.js';
import type { TellingCommand } from './commands.js';

export interface PlainStyle {
  /** A person is asked again after a mistake; a script is stopped. */
  readonly interactive: boolean;
  readonly ascii: boolean;
  /** Whether the lines are to be heard through a screen reader: few words, what matters first, and no grid. */
  readonly byEar: boolean;
}

/** Puts one controller's state into lines of text. */
export interface Narrator {
  /** Said each time that the screen comes to the front. */
  opening(): readonly string[];
  /** What has changed since it last spoke. */
  news(): readonly string[];
  /** Said again after a mistake. */
  state(): string;
  readonly commands: readonly TellingCommand[];
  /** For an action whose effect a screen shows a step at a time: all of it, in words. */
  readonly insteadOf?: Partial<Record<ControllerAction, () => readonly string[]>>;
  /** Whether the commands of the screen behind are known here too. */
  readonly sharesCommands?: boolean;
  /** Set while the next line is a name, unless it is a command. */
  readonly takeName?: (line: string) => readonly string[];
  /** Meanwhile, the actions that come back once the names are given or skipped. */
  readonly waitingActions?: Partial<Actions<string>>;
  /** Nothing more is to be typed. */
  readonly isOver?: boolean;
}
