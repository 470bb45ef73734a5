import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { InputError } from '../core/engine/error.js';
import { addCommands } from './command-list.js';
import { fail } from './output.js';
import { addPlayOptions } from './play-options.js';
import { acceptDisplayOptions, addHelp, appCommand, passOptionsDown, unknownCommand } from './routing.js';

export async function runProgram(args: readonly string[]): Promise<void> {
  try {
    await createProgram().parseAsync(args, { from: 'user' });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // Not `exit`, which could cut off output that is still on its way down a pipe.
    fail(error.message);
  }
}

export function createProgram(): Command {
  const program = new Command('star-duel')
    .description('Slide, take stars, mind the mines. With no command, it starts a game.')
    .enablePositionalOptions()
    .helpCommand(false)
    .configureHelp({ subcommandTerm })
    .configureOutput({
      outputError: (text) =>
        fail(
          text
            .replace(/^error: /, '')
            .trim()
            .replace('\n(', ' ('),
        ),
    })
    .hook('preAction', (_, command) => passOptionsDown(command));
  // Last, since a screen reader speaks only what is still in the window.
  program.addHelpText('after', '\nWith a screen reader, add the option --screen-reader.');
  addCommands(program);
  addHelp(program);
  addPlayOptions(program);
  program
    .version(manifest.version, undefined, 'the version')
    .helpOption(undefined, 'this help; after a command, its options');
  // Last, since commands inherit the setting.
  program.allowExcessArguments().action(async (options) => {
    if (program.args.length > 0) throw unknownCommand(program, program.args[0], '; --board opens a file');
    await appCommand('play')(options);
  });
  acceptDisplayOptions(program);
  return program;
}

/** Without the "[options]" that every command would have. */
function subcommandTerm(command: Command): string {
  const words = command.registeredArguments.map((each) => {
    const word = each.name() + (each.variadic ? '...' : '');
    return each.required ? `<${word}>` : `[${word}]`;
  });
  return [command.name(), ...words].join(' ');
}
