import type { TellingCommand } from './commands.js';

/** Plain mode is either read, or heard through a screen reader: few words, what matters first, and no grid. */
export type Voice = 'written' | 'spoken';

export interface PlainStyle {
  /** A person is asked again after a mistake; a script is stopped. */
  readonly interactive: boolean;
  readonly ascii: boolean;
  readonly voice: Voice;
}

/** Puts one controller's state into lines of text. */
export interface Narrator {
  /** Said each time that the screen comes to the front. */
  opening(): readonly string[];
  /** What has changed since it last spoke. */
  news(): readonly string[];
  /** What has become known while the player was free to type. Each thing is said once. */
  laterNews?(): readonly string[];
  /** Said again after a mistake. */
  state(): string;
  readonly commands: readonly TellingCommand[];
  /** What is being asked for, said at the end of every reply. */
  readonly prompt?: string;
  /** Nothing more is to be typed. */
  readonly isOver?: boolean;
}
