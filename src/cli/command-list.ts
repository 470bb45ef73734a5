// Every command, as the help lists them.
import type { Command } from 'commander';
import { InputError } from '../core/engine/error.js';
import { LEVEL_CHOICES, parseLevel } from '../core/engine/levels.js';
import { parseName } from '../core/scores/names.js';
import { displayOptions, parsedOption, seedOption, sizeOption, wholeNumber } from './options.js';
import { appCommand, fileCommand, scoresCommand, unknownCommand } from './routing.js';

const JSON_LINES = 'one line of JSON for each file';
const PRINT_POSITION = 'print the position as a game file';

export function addCommands(program: Command): void {
  addAlone(program.commandsGroup('On your own:'));
  addBoards(program.commandsGroup('Boards:'));
  addGames(program.commandsGroup('Games:'));
  addScores(program);
}

/** For a command that has a screen of its own. */
function withDisplayOptions(command: Command): Command {
  for (const option of displayOptions()) command.addOption(option);
  return command;
}

function addAlone(program: Command): void {
  const course = (usage: string, description: string): Command =>
    withDisplayOptions(
      program.command(usage).description(description).option('--practice', 'keep no progress'),
    );
  course('learn [n]', 'learn the game in three minutes').action(appCommand('learn'));
  course('puzzle [n|idea]', 'find the one move that wins')
    .option('--print', PRINT_POSITION)
    .action(appCommand('puzzle'));
  course('daily', "today's puzzle, the same for everyone")
    .option('--date <date>', "another day's, as YYYY-MM-DD")
    .option('--print', PRINT_POSITION)
    .action(appCommand('daily'));
  withDisplayOptions(program.command('progress'))
    .description('how you are doing in games and puzzles')
    .option('--json', 'as one JSON object')
    .action(appCommand('progress'));
}

function addBoards(program: Command): void {
  program.command('boards').description('list the built-in boards and your own').action(appCommand('boards'));
  withDisplayOptions(program.command('edit [file]'))
    .description('make or change a board')
    .action(appCommand('edit'));
  program
    .command('generate')
    .description('print a board file')
    .addOption(sizeOption())
    .addOption(seedOption())
    .option('-o, --output <file>', 'write it to a new or empty file')
    .option('--force', 'overwrite a file that holds something else')
    .action(fileCommand('generate'));
  program
    .command('show <file...>')
    .description('check a file, and print its position')
    .option('--json', JSON_LINES)
    .action(fileCommand('show'));
  program
    .command('share [file]')
    .description('print a code to send to a friend')
    .option('--anonymous', "without the game's names, title and id")
    .action(appCommand('share'));
  program
    .command('solve <file...>')
    .description('prove who wins with perfect play')
    .addOption(parsedOption('--time <ms>', 'how long to try each file (default: 60000)', milliseconds))
    .option('--margin', 'also by how many points')
    .option('--moves', 'also the outcome of every legal move')
    .option('--json', JSON_LINES)
    .action(fileCommand('solve'));
}

function addGames(program: Command): void {
  program
    .command('games')
    .description('list saved games, newest first')
    .option('--json', 'as a JSON array')
    .action(appCommand('games'));
  withDisplayOptions(program.command('replay [file]'))
    .description('step through a game; the last, with no file')
    .action(appCommand('replay'));
  program
    .command('review [file]')
    .description("print a game's mistakes, and where it turned")
    .option('--json', 'as one JSON object')
    .action(appCommand('review'));
  program
    .command('hint <file...>')
    .description('print the best move')
    .addOption(parsedOption('--level <level>', `that level's move: ${LEVEL_CHOICES}`, parseLevel))
    .addOption(parsedOption('--time <ms>', 'how long to think about each file', milliseconds))
    .option('--json', JSON_LINES)
    .action(fileCommand('hint'));
}

function addScores(program: Command): void {
  const command = program
    .command('scores')
    .description('print or edit the high-score board')
    .option('--monday', "today's board on a Monday, otherwise the latest Monday's")
    .option('--wins', 'rank by games won')
    .option('--json', 'as a JSON array');
  const edit = scoresCommand('edit');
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
    await scoresCommand('scores')(options);
  });
}

function milliseconds(text: string): number {
  const time = wholeNumber(text);
  if (time < 1) throw new InputError('the time must be at least 1 millisecond');
  return time;
}
