import { type Command, Option } from 'commander';
import { DEFAULT_LEVEL, LEVEL_CHOICES, nameOf, parseLevel } from '../core/engine/levels.js';
import { COMPUTER_SIDES } from '../core/engine/record.js';
import { DEFAULT_STALL_LIMIT } from '../core/engine/start.js';
import { oneOf, parseHeadStart, parseStallLimit } from '../core/notation/values.js';
import { parseName } from '../core/scores/names.js';
import { displayOptions, parsedOption, seedOption, sizeOption } from './options.js';

/** The options of a game, which `star-duel` starts when it is given no command. */
export function addPlayOptions(program: Command): void {
  const board = [
    sizeOption(),
    seedOption(),
    new Option('--board <file|name>', "a file, a board's name or a friend's code").conflicts([
      'size',
      'seed',
    ]),
    new Option('--from-start', "play a saved game's board anew"),
    parsedOption(
      '--stall-limit <n>',
      `end after n turns with nothing taken (usually ${DEFAULT_STALL_LIMIT})`,
      parseStallLimit,
    ),
  ];
  const players = [
    parsedOption('--blue <name>', "Blue's name", parseName),
    parsedOption('--red <name>', "Red's name", parseName),
    parsedOption('--computer [level]', LEVEL_CHOICES, parseLevel).preset(nameOf(DEFAULT_LEVEL)),
    parsedOption(
      '--computer-side <side>',
      'red (the default), blue or both',
      oneOf('the side', COMPUTER_SIDES),
    ),
    parsedOption('--head-start <side:n>', 'points to start with, such as red:10', parseHeadStart),
    new Option('--strict', 'no hints and no undo'),
  ];
  const choices = [...board, ...players].map((option) => option.attributeName());
  const saving = [
    new Option('--resume [id]', 'go on with the last unfinished game, or that one').conflicts(choices),
    new Option('--save <file>', 'also keep this game in a file'),
    new Option('--force', 'let --save overwrite something else'),
    new Option('--practice', 'neither save nor count').conflicts('save'),
  ];
  const groups = {
    'The board:': board,
    'The players:': players,
    'Saving:': saving,
    'Display:': displayOptions(),
  };
  for (const [heading, options] of Object.entries(groups)) {
    for (const option of options) program.addOption(option.helpGroup(heading));
  }
}
