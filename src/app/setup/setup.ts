import { isDeepStrictEqual } from 'node:util';
import { BUILT_IN_NAMES, builtInBoard } from '../../core/boards/built-in.js';
import { generateBoard } from '../../core/boards/generate.js';
import { chooseSeed } from '../../core/boards/seed.js';
import { DEFAULT_SIZE, otherSide, SIDES } from '../../core/engine/board.js';
import { type Players, personOn, playersOf, swapped } from '../../core/engine/players.js';
import type { GameRecord } from '../../core/engine/record.js';
import { endingOf } from '../../core/engine/record.js';
import { startOf, usualStart } from '../../core/engine/start.js';
import { readCode } from '../../core/notation/code.js';
import { looksLikeCode } from '../../core/notation/code-text.js';
import { holdsCode, readRecord } from '../../core/notation/read.js';
import { checkTwoPlayers } from '../../core/scores/names.js';
import { dataFolder } from '../../storage/data-folder.js';
import { FileError, STANDARD_INPUT, withFile } from '../../storage/files.js';
import { fileExists, readText } from '../../storage/game-files.js';
import { ownBoardFile } from '../../storage/own-boards.js';
import type { GameInFile, Source } from '../../storage/saved-games.js';
import type { Sharing } from '../../storage/shared-games.js';

/** Where a board came from. */
export type Origin =
  /** `isDefault` if nobody chose the size. */
  | { readonly kind: 'generated'; readonly size: number; readonly seed: string; readonly isDefault: boolean }
  | { readonly kind: 'built-in'; readonly name: string }
  | { readonly kind: 'code' | 'file' };

/** A game ready to be played. */
export interface GameSetup {
  readonly record: GameRecord;
  readonly origin: Origin;
  readonly source?: Source;
  readonly news?: CodeNews;
  /** Set where a code or a rematch makes this a game by message. */
  readonly sharing?: Sharing;
  readonly doubt?: Doubt;
}

/** A code that may belong to a saved game or be another friend's, with no name to tell. */
export interface Doubt {
  readonly saved: GameRecord;
  /** The answer to take where nobody can be asked. */
  readonly isLikelySame: boolean;
  readonly ifSame: GameSetup;
  /** This may be in doubt about a further saved game. */
  readonly ifNot: GameSetup;
}

/** How a code compares with the save of its game, where the player needs to be told. */
export type CodeNews =
  | { readonly kind: 'older' | 'after-end' | 'reopened' | 'own-game' | 'for-review' }
  | { readonly kind: 'another-way' | 'overruled'; readonly atMove: number };

export function generatedSetup(chosenSize?: number, seed: string = chooseSeed()): GameSetup {
  const size = chosenSize ?? DEFAULT_SIZE;
  return {
    record: { ...usualStart(generateBoard(size, seed)), moves: [], seed },
    origin: { kind: 'generated', size, seed, isDefault: chosenSize === undefined },
  };
}

export function builtInSetup(name: string): GameSetup | undefined {
  const record = builtInBoard(name);
  return record && { record, origin: { kind: 'built-in', name } };
}

export function fileSetup({ file, record }: GameInFile, resumed: boolean): GameSetup {
  return { record, source: { file, resumed }, origin: { kind: 'file' } };
}

/** Throws an `InputError` for a code that is cut or mistyped. */
export function codeSetup(code: string): GameSetup {
  return { record: readCode(code), origin: { kind: 'code' } };
}

/** The file that a name stands for, or else the built-in board or the code; undefined if it is none of them. */
export function lookUp(name: string, home: string): string | GameSetup | undefined {
  if (name === STANDARD_INPUT || fileExists(name)) return name;
  const found = builtInSetup(name.toLowerCase()) ?? ownBoardFile(home, name);
  if (found || !looksLikeCode(name)) return found;
  const word = name.replace(/\s/g, '');
  return withFile(word.length > 24 ? `${word.slice(0, 20)}...` : word, () => codeSetup(name));
}

/** Standard input for `-`; otherwise a file, a built-in board, a board of one's own or a code, in that order. */
export function namedSetup(name: string, home: string = dataFolder()): GameSetup {
  const found = lookUp(name, home);
  if (typeof found === 'object') return found;
  if (found === undefined && /^[\w-]*$/.test(name))
    throw new FileError(name, `no such file or built-in board (${BUILT_IN_NAMES.join(', ')})`);
  const file = found ?? name;
  return withFile(file, () => {
    const text = readText(file);
    const record = readRecord(text);
    return holdsCode(text) ? { record, origin: { kind: 'code' } } : fileSetup({ file, record }, false);
  });
}

/** A built-in board, or one's own by its file. Unlike `namedSetup`, no file in the working folder comes first. */
export function listedSetup({ name, file }: { name: string; file?: string }): GameSetup {
  return (file === undefined && builtInSetup(name)) || namedSetup(file ?? name);
}

export function withChanges(setup: GameSetup, changes: Partial<GameRecord>): GameSetup {
  return { ...setup, record: { ...setup.record, ...changes } };
}

/**
 * A game that is opened after its end does not count: anyone can type one. The exception is a code that ends
 * a saved game, since that is how a friend's last move arrives.
 */
export function uncountedIfOver(setup: GameSetup): GameSetup {
  const isFriendsGame = setup.origin.kind === 'code' && setup.source !== undefined;
  return endingOf(setup.record) && !isFriendsGame ? withChanges(setup, { counts: false }) : setup;
}

/**
 * Throws an `InputError` if one person would be on both sides. A game that changes its computer midway can no
 * longer be won unaided.
 */
export function withPlayers(setup: GameSetup, players: Players): GameSetup {
  const { moves, computer, helped } = setup.record;
  const [blue, red] = SIDES.map((side) => personOn(players, side));
  checkTwoPlayers(blue, red);
  const isTakenOver = moves.length > 0 && players.computer && !isDeepStrictEqual(computer, players.computer);
  return withChanges(setup, { blue, red, computer: players.computer, helped: isTakenOver || helped });
}

/** The board of one setup, with the players and rules of another game. */
export function playedLike(game: GameRecord, { record, origin }: GameSetup): GameSetup {
  const { board, title, seed } = record;
  return {
    record: { ...startOf(game), ...playersOf(game), board, title, seed, moves: [] },
    origin,
  };
}

/** A new game on the same board, with the same players and rules. */
export function fromStart(setup: GameSetup): GameSetup {
  return playedLike(setup.record, setup);
}

/** A head start goes with its person. */
export function withSidesSwapped(setup: GameSetup): GameSetup {
  const { headStart } = setup.record;
  return withChanges(setup, {
    ...swapped(setup.record),
    headStart: headStart && { ...headStart, side: otherSide(headStart.side) },
  });
}
