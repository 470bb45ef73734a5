import { explainIdea, IDEAS_HEADING, nameIdea } from '../app/reasons/idea-messages.js';
import { IDEAS } from '../core/computer/reasons/idea.js';
import { InputError } from '../core/engine/error.js';
import { alternatives } from '../core/notation/values.js';
import { quoted } from '../core/text/printable.js';
import { type Command, GROUPS } from './commands.js';

const IDEAS_TOPIC = 'ideas';
const TO_MOVE = 'Type a square, such as c3, to move there.';
export const HOW_TO_START = `${TO_MOVE} Type help for the commands.`;

/** Every command that is known here, in groups, and the ideas. */
export function fullHelp(commands: readonly Command[]): string[] {
  return [
    `${TO_MOVE} Type again to repeat an answer, or quit to leave.`,
    ...groupsOf(commands).flatMap((group) => [
      '',
      `${group}:`,
      ...commandsIn(group, commands).map(({ word, takes = '', help }) => listed(`${word} ${takes}`, help)),
    ]),
    '',
    IDEAS_HEADING,
    ...IDEAS.map((idea) => listed(nameIdea(idea), explainIdea(idea))),
    '',
    'In the grid, B and R are the pieces, # is a wall, 1 to 5 are stars and -5 to -20 are mines.',
  ];
}

/** A few lines that lead to the groups. */
export function shortHelp(commands: readonly Command[]): string[] {
  return [
    `${TO_MOVE} Letters run left to right, and numbers top to bottom.`,
    'Type moves, stars or look for what is around you, rules for the rules, again to repeat, or quit.',
    `For more, type help and then ${topicsOf(commands)}.`,
  ];
}

/** Throws an `InputError` if no group, command or idea has that name. */
export function helpOn(topic: string, commands: readonly Command[]): string[] {
  const ideas = IDEAS.filter((idea) => topic === idea || topic === IDEAS_TOPIC);
  if (ideas.length > 0) return ideas.map((idea) => `${nameIdea(idea)}: ${explainIdea(idea)}`);
  const group = groupsOf(commands).find((each) => each.toLowerCase() === topic);
  const wanted = group
    ? commandsIn(group, commands)
    : commands.filter(({ word }) => word === topic).slice(0, 1);
  if (wanted.length === 0)
    throw new InputError(`there is no help on ${quoted(topic)}; try ${topicsOf(commands)}`);
  return wanted.map(({ word, takes, help }) => `${takes ? `${word} ${takes}` : word}: ${help}.`);
}

function topicsOf(commands: readonly Command[]): string {
  return alternatives([...groupsOf(commands).map((group) => group.toLowerCase()), IDEAS_TOPIC]);
}

function listed(name: string, meaning: string): string {
  return `  ${name.padEnd(13)}${meaning}`;
}

function groupsOf(commands: readonly Command[]): Command['group'][] {
  return GROUPS.filter((group) => commands.some((command) => command.group === group));
}

function commandsIn(group: Command['group'], commands: readonly Command[]): Command[] {
  return commands.filter(
    (command) => command.group === group && commands.find(({ word }) => word === command.word) === command,
  );
}
