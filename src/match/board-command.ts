import { isDeepStrictEqual } from 'node:util';
import { BUILT_IN_NAMES } from '../boards/built-in.js';
import { DEFAULT_STALL_LIMIT } from '../engine/rules.js';
import { peekGameFile } from '../storage/game-files.js';
import { printable } from '../text/printable.js';
import { builtInSetup, generatedSetup, type Setup } from './setup.js';

/** A command line as the user would type it. */
export function commandLine(options: readonly string[]): string {
  const program = process.env.npm_command === 'exec' ? 'npx star-duel' : 'star-duel';
  return [program, ...options.map(shellWord)].join(' ');
}

function shellWord(word: string): string {
  if (/^[\p{L}\p{N}_./:+-]+$/u.test(word)) return word;
  const text = printable(word);
  return process.platform === 'win32'
    ? `"${text.replaceAll('"', '""')}"`
    : `'${text.replaceAll("'", "'\\''")}'`;
}

/** The command that plays the setup's board, by the same stall limit. */
export function boardCommand(setup: Setup): string {
  const { stallLimit } = setup.record;
  const file = setup.boardOptions[0] === '--board' ? peekGameFile(setup.boardOptions[1]) : null;
  const isGame = file && (file.moves.length > 0 || file.id !== undefined);
  // A seed or a name is shorter than a saved game's path, and can be told to a friend.
  const origin = isGame ? findOrigin(setup) : undefined;
  const startOptions = isGame && !origin ? ['--from-start'] : [];
  const usualLimit = (origin?.record ?? file)?.stallLimit ?? DEFAULT_STALL_LIMIT;
  const limitOptions = stallLimit === usualLimit ? [] : ['--stall-limit', String(stallLimit)];
  return commandLine([...(origin ?? setup).boardOptions, ...startOptions, ...limitOptions]);
}

/** A file's seed and title are only notes, so the grids are compared. */
function findOrigin({ record: { board, seed } }: Setup): Setup | undefined {
  const candidates = seed ? [generatedSetup(board.grid.length, seed)] : BUILT_IN_NAMES.map(builtInSetup);
  return candidates.find((candidate) => isDeepStrictEqual(candidate?.record.board, board));
}
