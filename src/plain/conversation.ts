import { commandLine } from '../app/command-line.js';
import { COPIED } from '../app/play/code-messages.js';
import { describeRefusal } from '../app/play/messages.js';
import { InputError } from '../core/engine/error.js';
import { isSquare, type Square } from '../core/engine/square.js';
import { findCode } from '../core/notation/code-text.js';
import { quoted } from '../core/text/printable.js';

export type Lines = Iterable<string>;

export interface Command {
  readonly help: string;
  /** An example of the word that follows it. */
  readonly takes?: string;
  /** Whether that word may be left out. */
  readonly isWordOptional?: boolean;
  readonly run: (word: string) => Lines;
}

export type Commands = Readonly<Record<string, Command>>;

/** Something asked, which the next line answers. */
export interface Question {
  /** `line` is as it was typed, less the space around it. */
  answer(line: string): Lines;
  /** If given, a command or a square is obeyed rather than taken as the answer, and this is called first. */
  readonly onCommand?: () => void;
}

/** Something played in lines of text: one square or command in, sentences out. */
export interface Activity {
  /** By the headings that `help` lists them under. */
  readonly commands: Readonly<Record<string, Commands>>;
  opening(): Lines;
  play(to: Square): Lines;
  /** Opens a code that was typed or pasted. */
  openCode?(code: string): Lines;
  /** Said again after a mistake. */
  state(): string;
  /** What happens next without being asked, such as the computer's move; undefined once a person is wanted. */
  carryOn?(): Lines | undefined;
  readonly question?: Question;
  /** Nothing more is to be typed. */
  readonly isOver?: boolean;
  /** Set once another activity takes over. */
  readonly successor?: Activity;
}

export interface PlainOptions {
  /** A person is asked again after a mistake; a script is stopped. */
  readonly interactive: boolean;
  readonly ascii: boolean;
  readonly print: (line: string) => void;
  /** Asks the terminal to put the text on the clipboard. Undefined if the output goes elsewhere. */
  readonly copy?: (text: string) => void;
  /** Called after each thing said, for the warnings that came of it. */
  readonly afterSaying: () => void;
}

/** Goes on until `quit` or the end of the input. */
export async function converse(
  first: Activity,
  openInput: () => AsyncIterable<string>,
  options: PlainOptions,
): Promise<void> {
  let activity = first;
  const say = async (reply: Lines): Promise<void> => {
    for (let lines: Lines | undefined = reply; lines; lines = activity.carryOn?.()) {
      for (const line of lines) options.print(line);
      options.afterSaying();
      // Gives a closed pipe the chance to be noticed.
      await new Promise(setImmediate);
    }
  };
  await say(activity.opening());
  if (activity.isOver) return;
  for await (const typed of openInput()) {
    if (['quit', 'q', 'exit'].includes(typed.trim().toLowerCase())) return;
    try {
      await say(replyTo(activity, typed.trim()));
    } catch (error) {
      if (!options.interactive || !(error instanceof InputError)) throw error;
      await say([describeRefusal(error), activity.state()]);
    }
    if (activity.successor) {
      activity = activity.successor;
      await say(activity.opening());
    }
    if (activity.isOver) return;
  }
}

function replyTo(activity: Activity, typed: string): Lines {
  const { question } = activity;
  const line = typed.toLowerCase();
  const obey = meaningOf(activity, line);
  if (question && !(obey && question.onCommand)) return question.answer(typed);
  question?.onCommand?.();
  if (obey) return obey();
  if (line === '') return [];
  const [name] = line.split(/\s+/);
  const takes = commandNamed(activity, name)?.takes;
  if (takes) throw new InputError(`${name} takes one word after it, as in "${name} ${takes}"`);
  if (findCode(line))
    throw new InputError(`to open a code, leave and run ${commandLine(['--board', 'CODE'])}`);
  throw new InputError(`unknown square or command ${quoted(line)}; help lists the commands`);
}

/** What the line asks for, if it is a square, a whole command, or holds a code. */
function meaningOf(activity: Activity, line: string): (() => Lines) | undefined {
  if (isSquare(line)) return () => activity.play(line);
  if (line === 'help' || line === '?') return () => help(activity);
  const code = findCode(line);
  if (code && activity.openCode) return () => activity.openCode?.(code) ?? [];
  const [name, ...words] = line.split(/\s+/);
  const command = commandNamed(activity, name);
  const isWhole =
    words.length === Number(Boolean(command?.takes)) || (words.length === 0 && command?.isWordOptional);
  return command && isWhole ? () => command.run(words[0] ?? '') : undefined;
}

function commandNamed({ commands }: Activity, name: string): Command | undefined {
  return Object.values(commands).find((group) => Object.hasOwn(group, name))?.[name];
}

function help({ commands }: Activity): string[] {
  const groups = Object.entries(commands).flatMap(([heading, group]) => [
    '',
    `${heading}:`,
    ...Object.entries(group).map(
      ([name, { help, takes = '' }]) => `  ${`${name} ${takes}`.padEnd(13)}${help}`,
    ),
  ]);
  return [
    'Type a square, such as c3, to move there. Type quit to leave.',
    ...groups,
    '',
    'In the grid, B and R are the pieces, # is a wall, 1 to 5 are stars and -5 to -20 are mines.',
  ];
}

/** The command that copies whatever `text` gives, and prints it too, since a terminal may not obey. */
export function copyCommand(help: string, { copy }: PlainOptions, text: () => readonly string[]): Command {
  return {
    help,
    run: () => {
      const lines = text();
      copy?.(lines.join('\n'));
      return copy ? [...lines, COPIED] : lines;
    },
  };
}
