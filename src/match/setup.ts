import { BUILT_IN_NAMES, builtInBoard } from '../boards/built-in.js';
import { generateBoard } from '../boards/generate.js';
import { chooseSeed } from '../boards/seed.js';
import { otherSide } from '../engine/board.js';
import { startOf, usualStart } from '../engine/start.js';
import type { GameRecord } from '../notation/record.js';
import { FileError } from '../storage/files.js';
import { fileExists, readGameFile } from '../storage/game-files.js';
import type { GameInFile, Source } from '../storage/saved-games.js';
import { seatsOf, swapped } from './seats.js';

/** Where a board came from. */
export type Origin =
  | { readonly kind: 'generated'; readonly size: number; readonly seed: string }
  | { readonly kind: 'built-in'; readonly name: string }
  | ({ readonly kind: 'file' } & GameInFile);

/** A game ready to be played. */
export interface Setup {
  readonly record: GameRecord;
  readonly origin: Origin;
  readonly source?: Source;
}

export function generatedSetup(size: number, seed: string = chooseSeed()): Setup {
  return {
    record: { ...usualStart(generateBoard(size, seed)), moves: [], seed },
    origin: { kind: 'generated', size, seed },
  };
}

export function builtInSetup(name: string): Setup | undefined {
  const record = builtInBoard(name);
  return record && { record, origin: { kind: 'built-in', name } };
}

export function fileSetup({ file, record }: GameInFile, resumed: boolean): Setup {
  return { record, source: { file, resumed }, origin: { kind: 'file', file, record } };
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

/** The board of one setup, with the players and rules of another game. */
export function playedLike(game: GameRecord, { record, origin }: Setup): Setup {
  const { board, title, seed } = record;
  return {
    record: { ...startOf(game), ...seatsOf(game), strict: game.strict, board, title, seed, moves: [] },
    origin,
  };
}

/** A new game on the same board, with the same players and rules. */
export function fromStart(setup: Setup): Setup {
  return playedLike(setup.record, setup);
}

/** A head start goes with its person. */
export function withSidesSwapped(setup: Setup): Setup {
  const { headStart } = setup.record;
  return withChanges(setup, {
    ...swapped(setup.record),
    headStart: headStart && { ...headStart, side: otherSide(headStart.side) },
  });
}
