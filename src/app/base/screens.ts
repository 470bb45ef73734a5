import type { Dialogue } from './dialogue.js';
import type { FrontEnd } from './front-end.js';
import type { Warnings } from './warnings.js';

/**
 * What a controller sees of the open screens. Each controller names the routes that it opens and the stores that it
 * reads, so it need not import the stack, and the compiler checks that the stack has them.
 */
export interface Screens<Route = never, Stores = unknown> {
  readonly app: Stores & { readonly warnings: Warnings };
  readonly frontEnd: FrontEnd;
  readonly dialogue: Dialogue;
  readonly hasScreenBehind: boolean;
  readonly open: (route: Route) => void;
  /** In place of the front screen. */
  readonly replace: (route: Route) => void;
  /** From the first screen, this quits. */
  back(): void;
  quit(): void;
  /** If the game that is shown has gone on in another window, opens it afresh, says so and returns true. */
  reopenChangedGame(): boolean;
  /** Throws an `InputError` if the text is of no use. */
  paste(text: string): void;
  send(text: TextToSend, andCopy: boolean): unknown;
}

export interface TextToSend {
  readonly kind: 'code' | 'result';
  readonly text: string;
  /** The words after `star-duel share` that print it. Undefined if no command does. */
  readonly shareArguments?: readonly string[];
}

export interface HelpRoute {
  readonly screen: 'help';
  readonly stallLimit: number;
  readonly boardSize: number;
  /** Someone who makes boards knows the rules, and is shown the keys first. */
  readonly isEditor?: boolean;
}
