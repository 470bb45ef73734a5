import { InputError } from '../core/engine/error.js';
import { alternatives } from '../core/notation/values.js';
import { quoted } from '../core/text/printable.js';
import type { Command } from './commands.js';
import { GROUPS } from './commands.js';

const TO_MOVE = 'Type a square, such as c3, to move there.';
export const HOW_TO_START = `${TO_MOVE} Type help for the commands.`;

/** Every command that is known here, in groups. */
export function fullHelp(commands: readonly Command[]): string[] {
  return [
    `${TO_MOVE} Type again to repeat an answer, or quit to leave.`,
    ...groupsOf(commands).flatMap((group) => [
      '',
      `${group}:`,
      ...commandsIn(group, commands).map(
        ({ word, takes = '', help }) => `  ${`${word} ${takes}`.padEnd(13)}${help}`,
      ),
    ]),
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

/** Throws an `InputError` if no group has that name. */
export function helpOn(topic: string, commands: readonly Command[]): string[] {
  const group = groupsOf(commands).find((each) => each.toLowerCase() === topic);
  const wanted = group
    ? commandsIn(group, commands)
    : commands.filter(({ word }) => word === topic).slice(0, 1);
  if (wanted.length === 0)
    throw new InputError(`there is no help on ${quoted(topic)}; try ${topicsOf(commands)}`);
  return wanted.map(({ word, takes, help }) => `${takes ? `${word} ${takes}` : word}: ${help}.`);
}

function topicsOf(commands: readonly Command[]): string {
  return alternatives(groupsOf(commands).map((group) => group.toLowerCase()));
}

function groupsOf(commands: readonly Command[]): Command['group'][] {
  return GROUPS.filter((group) => commands.some((command) => command.group === group));
}

function commandsIn(group: Command['group'], commands: readonly Command[]): Command[] {
  return commands.filter(
    (command) => command.group === group && commands.find(({ word }) => word === command.word) === command,
  );
}
