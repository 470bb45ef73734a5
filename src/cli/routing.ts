// Getting each word and option on the command line to its command, or a clear refusal.
import type { Command } from 'commander';
import { InputError } from '../core/engine/error.js';
import { alternatives } from '../core/notation/values.js';
import { quoted } from '../core/text/printable.js';
import { displayOptions } from './options.js';

/** Loads a command's code when it is asked for. Each group splits the bundle further, and a start pays for every file. */
function onDemand<Group extends Record<keyof Group, (...args: never[]) => unknown>>(
  load: () => Promise<Group>,
): <Name extends keyof Group>(name: Name) => (...args: Parameters<Group[Name]>) => Promise<void> {
  return (name) =>
    async (...args) => {
      await (await load())[name](...args);
    };
}

export const appCommand = onDemand(() => import('./commands/app-commands.js'));
export const fileCommand = onDemand(() => import('./commands/file-commands.js'));
export const scoresCommand = onDemand(() => import('./commands/scores.js'));

/** Commander's own answers a mistyped name with the whole help and no cause. */
export function addHelp(program: Command): void {
  program
    .command('help [command...]', { hidden: true })
    .description('display help for a command')
    .action((names: string[]) => {
      let command = program;
      for (const name of names) {
        const next = command.commands.find((each) => each.name() === name);
        if (!next) throw unknownCommand(command, name);
        command = next;
      }
      command.outputHelp();
    });
}

export function unknownCommand(parent: Command, word: string, advice = ''): InputError {
  const names = parent.commands.map((command) => command.name());
  const known = names.length > 0 ? `; try ${alternatives(names)}` : '';
  return new InputError(`unknown command ${quoted(word)}${known}${advice}`);
}

/** So that an alias with `--no-color`, say, works for every command. Their output is plain already. */
export function acceptDisplayOptions(parent: Command): void {
  for (const command of parent.commands) {
    const missing = displayOptions().filter(({ long }) => !command.options.some((own) => own.long === long));
    for (const option of missing) command.addOption(option.hideHelp());
    acceptDisplayOptions(command);
  }
}

/** An option given before a command belongs to that command, or is refused; it is never just ignored. */
export function passOptionsDown(command: Command): void {
  for (let parent = command.parent; parent; parent = parent.parent) {
    for (const option of parent.options) {
      const name = option.attributeName();
      if (parent.getOptionValueSource(name) !== 'cli') continue;
      if (!command.options.some((own) => own.long === option.long)) {
        throw new InputError(`${option.long} cannot be used with the command ${command.name()}`);
      }
      if (command.getOptionValueSource(name) !== 'cli')
        command.setOptionValue(name, parent.getOptionValue(name));
    }
  }
}
