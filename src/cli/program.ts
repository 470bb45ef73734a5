import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { InputError } from '../engine/error.js';
import { DEFAULT_STALL_LIMIT } from '../engine/start.js';
import { DEFAULT_LEVEL, LEVEL_CHOICES, parseLevel } from '../notation/levels.js';
import { COMPUTER_SIDES } from '../notation/record.js';
import { oneOf, parseHeadStart, parseStallLimit } from '../notation/values.js';
import { parseName } from '../scores/names.js';
import { asciiOption, displayOptions, parsedOption, seedOption, sizeOption, wholeNumber } from './options.js';
import { fail } from './output.js';
import { acceptDisplayOptions, addHelp, onDemand, passOptionsDown, unknownCommand } from './routing.js';

export function createProgram(): Command {
  const program = new Command('star-duel')
    .description(`${manifest.description}\nWith no command, it starts a game.`)
    .version(manifest.version)
    .enablePositionalOptions()
    .helpCommand(false)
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
  addCommands(program);
  addScores(program);
  addHelp(program);
  addPlay(program);
  acceptDisplayOptions(program);
  return program;
}

function addPlay(program: Command): void {
  const gameChoices = [
    'size',
    'seed',
    'board',
    'blue',
    'red',
    'computer',
    'computerSide',
    'stallLimit',
    'headStart',
    'strict',
  ];
  program
    .addOption(sizeOption())
    .addOption(seedOption())
    .addOption(
      program
        .createOption('--board <file|name>', "a file, a board's name or a code; - for standard input")
        .conflicts(['size', 'seed']),
    )
    .addOption(program.createOption('--from-start', "play a saved game's board anew").conflicts('resume'))
    .addOption(parsedOption('--blue <name>', "Blue's name", parseName))
    .addOption(parsedOption('--red <name>', "Red's name", parseName))
    .addOption(
      parsedOption('--computer [level]', `the computer plays: ${LEVEL_CHOICES}`, parseLevel).preset(
        String(DEFAULT_LEVEL),
      ),
    )
    .addOption(
      parsedOption(
        '--computer-side <side>',
        'red (the default), blue or both',
        oneOf('the side', COMPUTER_SIDES),
      ),
    )
    .addOption(
      parsedOption(
        '--stall-limit <n>',
        `end after n turns with nothing taken; 0 for never (default: ${DEFAULT_STALL_LIMIT})`,
        parseStallLimit,
      ),
    )
    .addOption(parsedOption('--head-start <side:n>', 'points in hand, such as red:10', parseHeadStart))
    .option('--strict', 'no hints and no undo')
    .addOption(program.createOption('--resume', 'go on with the last unfinished game').conflicts(gameChoices))
    .option('--save <file>', 'also keep this game in a file')
    .option('--force', 'let --save overwrite a file that holds something else')
    .addOption(program.createOption('--practice', 'neither save nor count').conflicts('save'));
  for (const option of displayOptions()) program.addOption(option);
  program.allowExcessArguments().action(async (options) => {
    if (program.args.length > 0) throw unknownCommand(program, program.args[0], '; --board opens a file');
    await (await import('./play.js')).play(options);
  });
}

function addCommands(program: Command): void {
  const learn = program
    .command('learn [n]')
    .description('learn the game in three minutes')
    .option('--practice', 'keep no progress')
    .action(onDemand(async () => (await import('./exercises.js')).learn));
  const edit = program
    .command('edit [file]')
    .description('make or change a board')
    .action(onDemand(async () => (await import('./edit.js')).edit));
  for (const command of [learn, edit]) for (const option of displayOptions()) command.addOption(option);
  program
    .command('generate')
    .description('print a board file')
    .addOption(sizeOption())
    .addOption(seedOption())
    .option('-o, --output <file>', 'write it to a new or empty file')
    .option('--force', 'overwrite a file that holds something else')
    .action(onDemand(async () => (await import('./generate.js')).generate));
  program
    .command('show <file...>')
    .description('check files, and print the position after their moves')
    .option('--json', 'one line of JSON for each file')
    .action(onDemand(async () => (await import('./show.js')).show));
  program
    .command('share [file]')
    .description('print a code for a board or a game, which --board opens')
    .action(onDemand(async () => (await import('./share.js')).share));
  program
    .command('boards')
    .description('list the built-in boards and your own')
    .action(onDemand(async () => (await import('./boards.js')).boards));
  program
    .command('games')
    .description('list saved games, newest first')
    .option('--json', 'as a JSON array')
    .action(onDemand(async () => (await import('./games.js')).games));
  const replayCommand = program
    .command('replay [file]')
    .description('step through a game (the last one by default)')
    .action(onDemand(async () => (await import('./replay.js')).replay));
  for (const option of displayOptions()) replayCommand.addOption(option);
  program
    .command('hint <file...>')
    .description("print the computer's move")
    .addOption(parsedOption('--level <level>', `${LEVEL_CHOICES}`, parseLevel))
    .addOption(parsedOption('--time <ms>', 'how long to think about each file (default: 1000)', milliseconds))
    .option('--json', 'one line of JSON for each file')
    .action(onDemand(async () => (await import('./hint.js')).hint));
  program
    .command('solve <file...>')
    .description('prove who wins with perfect play')
    .addOption(parsedOption('--time <ms>', 'how long to try each file (default: 60000)', milliseconds))
    .option('--moves', 'also the outcome of every legal move')
    .option('--json', 'one line of JSON for each file')
    .action(onDemand(async () => (await import('./solve.js')).solve));
  program
    .command('review [file]')
    .description('set each move of a game against the best one')
    .addOption(asciiOption())
    .option('--json', 'as one JSON object')
    .action(onDemand(async () => (await import('./review.js')).review));
}

function addScores(program: Command): void {
  const command = program
    .command('scores')
    .description('print or edit the high-score board')
    .option('--monday', "today's board on a Monday, otherwise the latest Monday's")
    .option('--wins', 'rank by games won')
    .option('--json', 'as a JSON array');
  const edit = onDemand(async () => (await import('./scores.js')).edit);
  const descriptions = {
    add: 'put a new player on the all-time board',
    update: "add to a player's total (negative to subtract)",
  };
  for (const type of ['add', 'update'] as const) {
    command
      .command(`${type} <name> <points>`)
      .description(descriptions[type])
      .action((name, points) => edit({ type, name: parseName(name), points: wholeNumber(points) }));
  }
  command
    .command('rename <name> <new>')
    .description('mend a name; joins two entries if the new name is taken')
    .action((name, newName) => edit({ type: 'rename', name: parseName(name), newName: parseName(newName) }));
  command
    .command('remove <name>')
    .description('take a player off every board')
    .action((name) => edit({ type: 'remove', name: parseName(name) }));
  // Last, since commands inherit the setting.
  command.allowExcessArguments().action(async (options) => {
    if (command.args.length > 0) throw unknownCommand(command, command.args[0]);
    (await import('./scores.js')).scores(options);
  });
}

function milliseconds(text: string): number {
  const time = wholeNumber(text);
  if (time < 1) throw new InputError('the time must be at least 1 millisecond');
  return time;
}
