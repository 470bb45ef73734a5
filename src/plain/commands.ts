import type { ControllerAction } from '../app/screens/screen-stack.js';

export const GROUPS = ['Looking', 'Playing', 'Solving', 'Learning', 'Games', 'Friends', 'Results'] as const;

interface CommandHelp {
  readonly word: string;
  readonly help: string;
  readonly group: (typeof GROUPS)[number];
  /** An example of the word that follows it. */
  readonly takes?: string;
  /** Whether that word may be left out. */
  readonly isWordOptional?: boolean;
  /** Whether a player's name, which may be several words, can follow instead. */
  readonly takesName?: boolean;
}

/** A command that runs a controller's action. It is known wherever that action is. */
export interface ActionCommand extends CommandHelp {
  readonly action: ControllerAction;
  /** The argument that the action is given, if none is typed. */
  readonly gives?: string;
}

/** A command that only puts into words what a screen would show. */
export interface TellingCommand extends CommandHelp {
  readonly tell: (word: string) => readonly string[];
}

export type Command = ActionCommand | TellingCommand;

/** Where a word stands twice, it means the first of its actions that is available. */
export const COMMANDS: readonly ActionCommand[] = [
  { word: 'hint', action: 'hint', group: 'Playing', help: 'some help with this move' },
  { word: 'undo', action: 'undo', group: 'Playing', help: 'take back a move' },
  { word: 'redo', action: 'redo', group: 'Playing', help: 'play it again' },
  {
    word: 'finish',
    action: 'finish',
    group: 'Playing',
    help: 'play out the rest, once a side has enough to win',
  },
  {
    word: 'resign',
    action: 'resign',
    group: 'Playing',
    help: 'give up',
    takes: 'blue',
    takesName: true,
    isWordOptional: true,
  },
  { word: 'names', action: 'names', gives: 'blue', group: 'Playing', help: 'say who is playing' },
  {
    word: 'opponent',
    action: 'opponent',
    group: 'Playing',
    help: 'change between the computer and a friend',
  },
  { word: 'next', action: 'onward', group: 'Solving', help: 'go on, or skip this one' },
  { word: 'next', action: 'browse', group: 'Solving', help: 'go on, or skip this one' },
  { word: 'next', action: 'moments', group: 'Learning', help: 'the next moment that matters' },
  { word: 'find', action: 'findBetter', group: 'Learning', help: 'look for a better move, with hints' },
  { word: 'show', action: 'showBetter', group: 'Learning', help: 'the better move, and why' },
  { word: 'review', action: 'review', group: 'Learning', help: 'where the game turned' },
  {
    word: 'try',
    action: 'tryMove',
    group: 'Learning',
    help: 'play from just before that move, without changing the game',
    takes: '3',
  },
  { word: 'back', action: 'back', group: 'Games', help: 'go back to the game' },
  {
    word: 'rematch',
    action: 'rematch',
    group: 'Games',
    help: 'this board again, with sides swapped; in a trial, the trial again',
  },
  {
    word: 'even',
    action: 'evenUp',
    group: 'Games',
    help: 'after a lopsided game, a rematch with a head start',
  },
  { word: 'new', action: 'newBoard', group: 'Games', help: 'a new board of this size' },
  {
    word: 'level',
    action: 'level',
    group: 'Games',
    help: 'a new board against that level of the computer',
    takes: '1',
  },
  { word: 'resume', action: 'resume', group: 'Games', help: 'go to another game that is waiting' },
  { word: 'drop', action: 'putAway', group: 'Games', help: 'stop being reminded of that game' },
  { word: 'games', action: 'pastGames', group: 'Games', help: 'your past games, by number' },
  {
    word: 'resume',
    action: 'openGame',
    group: 'Games',
    help: 'open that game',
    takes: '2',
  },
  { word: 'review', action: 'reviewGame', group: 'Games', help: 'where that game turned', takes: '2' },
  { word: 'drop', action: 'putGameAway', group: 'Games', help: 'put that game away', takes: '2' },
  { word: 'lessons', action: 'lessons', group: 'Games', help: 'the lessons' },
  {
    word: 'puzzles',
    action: 'puzzles',
    group: 'Games',
    help: 'the puzzles, or only those with that idea',
    takes: 'stop',
    isWordOptional: true,
  },
  { word: 'daily', action: 'daily', group: 'Games', help: "today's puzzle" },
  { word: 'share', action: 'send', group: 'Friends', help: 'the code of this game, to send' },
  { word: 'copy', action: 'send', gives: 'copy', group: 'Friends', help: 'the same, put on the clipboard' },
  { word: 'copy', action: 'copy', group: 'Friends', help: "put a daily's result on the clipboard" },
  { word: 'keep', action: 'keepBoard', group: 'Friends', help: "keep a friend's board among your own" },
];

/** Whether these words, after the command's own, are all that it needs. */
export function isWhole({ takes, isWordOptional, takesName }: Command, words: readonly string[]): boolean {
  if (takesName && words.length > 0) return true;
  return words.length === Number(Boolean(takes)) || (words.length === 0 && isWordOptional === true);
}
