import { BUILT_IN_NAMES, builtInBoard } from '../boards/built-in.js';
import { generateBoard } from '../boards/generate.js';
import { chooseSeed } from '../boards/seed.js';
import { DEFAULT_STALL_LIMIT } from '../engine/rules.js';
import type { GameRecord } from '../notation/record.js';
import { FileError } from '../storage/files.js';
import { fileExists, readGameFile } from '../storage/game-files.js';
import type { GameInFile, Source } from '../storage/saved-games.js';
import { seatsOf } from './seats.js';

/** A game ready to be played, and where its board came from. */
export interface Setup {
  readonly record: GameRecord;
  readonly source?: Source;
  /** The options that give this board. */
  readonly boardOptions: readonly string[];
}

export function generatedSetup(size: number, seed: string = chooseSeed()): Setup {
  return {
    record: { board: generateBoard(size, seed), stallLimit: DEFAULT_STALL_LIMIT, moves: [], seed },
    boardOptions: ['--size', String(size), '--seed', seed],
  };
}

export function builtInSetup(name: string): Setup | undefined {
  const record = builtInBoard(name);
  return record && { record, boardOptions: ['--board', name] };
}

export function fileSetup({ file, record }: GameInFile, resumed: boolean): Setup {
  return { record, source: { file, resumed }, boardOptions: ['--board', file] };
}

/** A file, or failing that a built-in board. */
export function namedSetup(name: string): Setup {
  if (!fileExists(name)) {
    const builtIn = builtInSetup(name.toLowerCase());
    if (builtIn) return builtIn;
    if (/^[\w-]*$/.test(name))
      throw new FileError(name, `no such file or built-in board (${BUILT_IN_NAMES.join(', ')})`);
  }
  return fileSetup({ file: name, record: readGameFile(name) }, false);
}

export function withChanges(setup: Setup, changes: Partial<GameRecord>): Setup {
  return { ...setup, record: { ...setup.record, ...changes } };
}

/** A new game on the same board, with the same players and rules. */
export function fromStart({ record, boardOptions }: Setup): Setup {
  const { board, stallLimit, title, seed } = record;
  return { record: { board, stallLimit, title, seed, moves: [], ...seatsOf(record) }, boardOptions };
}

/** The same players and rules on a fresh board of the same size. */
export function newBoardSetup(record: GameRecord): Setup {
  return withChanges(generatedSetup(record.board.grid.length), {
    ...seatsOf(record),
    stallLimit: record.stallLimit,
  });
}
