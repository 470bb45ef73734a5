import { sentence } from '../app/play/messages.js';
import { InputError } from '../core/engine/error.js';
import { isSquare, type Square } from '../core/engine/square.js';
import { table } from '../core/text/columns.js';
import { quoted } from '../core/text/printable.js';

export type Lines = Iterable<string>;

export interface Command {
  readonly help: string;
  /** An example of the word that has to follow it. */
  readonly takes?: string;
  readonly run: (argument: string) => Lines;
}

export type Commands = Readonly<Record<string, Command>>;

/** Something played in lines of text: one square or command in, sentences out. */
export interface Subject {
  readonly commands: Commands;
  opening(): Lines;
  play(to: Square): Lines;
  /** Said again after a mistake. */
  state(): string;
  /** What happens next without being asked, such as the computer's move; undefined once a person is wanted. */
  carryOn?(): Lines | undefined;
  /** Set while a question is open: takes the next line in place of the commands. */
  readonly onAnswer?: (line: string) => Lines;
  /** Nothing more is to be typed. */
  readonly isOver?: boolean;
}

export interface PlainOptions {
  /** A person is asked again after a mistake; a script is stopped. */
  readonly interactive: boolean;
  readonly ascii: boolean;
  readonly print: (line: string) => void;
  /** Called after each thing said, for the warnings that came of it. */
  readonly afterSaying: () => void;
}

/** Goes on until `quit` or the end of the input. */
export async function converse(
  subject: Subject,
  openInput: () => AsyncIterable<string>,
  options: PlainOptions,
): Promise<void> {
  const say = async (first: Lines): Promise<void> => {
    for (let lines: Lines | undefined = first; lines; lines = subject.carryOn?.()) {
      for (const line of lines) options.print(line);
      options.afterSaying();
      // Gives a closed pipe the chance to be noticed.
      await new Promise(setImmediate);
    }
  };
  await say(subject.opening());
  if (subject.isOver) return;
  for await (const typed of openInput()) {
    const line = typed.trim().toLowerCase();
    if (['quit', 'q', 'exit'].includes(line)) return;
    try {
      if (subject.onAnswer) await say(subject.onAnswer(line));
      else if (line !== '') await say(obey(subject, line));
    } catch (error) {
      if (!options.interactive || !(error instanceof InputError)) throw error;
      await say([sentence(error.message), subject.state()]);
    }
    if (subject.isOver) return;
  }
}

function obey(subject: Subject, line: string): Lines {
  if (isSquare(line)) return subject.play(line);
  if (line === 'help' || line === '?') return help(subject.commands);
  const [name, ...rest] = line.split(/\s+/);
  const command = Object.hasOwn(subject.commands, name) ? subject.commands[name] : undefined;
  if (command && rest.length === (command.takes ? 1 : 0)) return command.run(rest[0]);
  if (command?.takes)
    throw new InputError(`${name} takes one word after it, as in "${name} ${command.takes}"`);
  throw new InputError(`unknown square or command ${quoted(line)}; help lists the commands`);
}

function help(commands: Commands): string[] {
  const rows = Object.entries(commands).map(([name, { help, takes = '' }]) => [
    `${name} ${takes}`.trim(),
    help,
  ]);
  return [
    ...table(
      [['c3', 'move to that square'], ...rows, ['help', 'this list'], ['quit', 'leave']],
      ['left', 'left'],
    ),
    'In the grid, B and R are the pieces, # is a wall, 1 to 5 are stars and -5 to -20 are mines.',
  ];
}
